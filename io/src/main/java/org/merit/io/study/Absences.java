package org.merit.io.study;

import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.merit.stats.study.Case;
import org.merit.stats.study.Ids;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.StudyBuilder;

/** Says what was assumed of readers and cases that a file leaves out. */
final class Absences {
    /** Independent readers expected to share this many marked cases share none about once in twenty times. */
    private static final double EXPECTED_OVERLAP = 3;

    private static final String MEND =
            " If that is wrong, list each case's readers and methods in the truth: see docs/study-files.md.";

    private static final Pattern DIGIT = Pattern.compile("\\d");

    private Absences() {}

    static void warnOfUnreadCases(StudyBuilder builder, ReaderStudy study, Consumer<String> warnings) {
        int unread = builder.caseCount() - study.cases().size();
        if (unread > 0) {
            warnings.accept(
                    unread + " of the truth's " + builder.caseCount() + " cases have no rating, and are left out.");
        }
    }

    /** A total or a note in a FROC truth would pass for a case. It shows by being among the few ids without a digit. */
    static void warnOfNotes(ReaderStudy study, Consumer<String> warnings) {
        List<String> odd = study.cases().all().stream()
                .map(Case::id)
                .filter(id -> !DIGIT.matcher(id).find())
                .toList();
        if (!odd.isEmpty() && 4 * odd.size() < study.cases().size()) {
            warnings.accept(
                    "the truth's " + Ids.quote(odd.get(0))
                            + " counts as a case, though its id is unlike the others. Remove its row if it is a note or a total.");
        }
    }

    /** For a FROC study that was taken to be fully crossed, as it does not say who read what: signs that it is not. */
    static void warnIfNotCrossed(ReaderStudy study, Consumer<String> warnings) {
        List<BitSet> marked = study.readings().stream().map(Reads::marked).toList();
        List<String> silent = IntStream.range(0, marked.size())
                .filter(at -> marked.get(at).isEmpty())
                .mapToObj(at -> name(study, at))
                .toList();
        if (!silent.isEmpty()) {
            warnings.accept("there are no marks by " + silent.get(0)
                    + (silent.size() > 1 ? ", nor in " + (silent.size() - 1) + " more such pairs" : "")
                    + ". That counts as having read every case and marked nothing." + MEND);
        }
        BitSet diseased = new BitSet();
        IntStream.range(0, study.cases().size()).filter(study.cases()::diseased).forEach(diseased::set);
        double[] found = marked.stream()
                .mapToDouble(cases -> cases.stream().filter(diseased::get).count())
                .toArray();
        int[] all = marked.stream().mapToInt(BitSet::cardinality).toArray();
        for (int a = 0; a < marked.size(); a++) {
            for (int b = a + 1; b < marked.size(); b++) {
                double expected =
                        found[a] * found[b] / Math.max(1, study.cases().diseasedCount())
                                + (all[a] - found[a])
                                        * (all[b] - found[b])
                                        / Math.max(1, study.cases().normalCount());
                if (expected >= EXPECTED_OVERLAP && !marked.get(a).intersects(marked.get(b))) {
                    warnings.accept(name(study, a) + " and " + name(study, b)
                            + " marked no case in common, as in a split-plot study."
                            + " Yet every reader counts as having read every case." + MEND);
                    return;
                }
            }
        }
    }

    private static String name(ReaderStudy study, int reading) {
        int readers = study.readers().size();
        return "reader " + Ids.quote(study.readers().get(reading % readers)) + " under method "
                + Ids.quote(study.methods().get(reading / readers));
    }
}
