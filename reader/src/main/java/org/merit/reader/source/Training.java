package org.merit.reader.source;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.merit.reader.design.Block;
import org.merit.reader.design.Kind;
import org.merit.workflow.comparison.Prose;

/** Draws the patients to train on, and sees that enough are left for the test. */
final class Training {
    private Training() {}

    /** Takes diseased and normal patients by turns, and leaves the test at least one of each kind. */
    static List<Screen> split(StudyFile study, List<Screen> screens, Function<Screen, String> patient) {
        Map<String, List<Screen>> patients = Groups.by(screens, patient);
        Map<Integer, Deque<String>> kinds = new TreeMap<>();
        for (String name : Groups.shuffled(patients.keySet(), study.seed().derive("training"))) {
            List<Boolean> truths = Groups.distinct(
                    Objects.requireNonNull(patients.get(name)),
                    screen -> screen.first().diseased());
            kinds.computeIfAbsent(truths.size() > 1 ? 0 : truths.get(0) ? 1 : 2, kind -> new ArrayDeque<>())
                    .add(name);
        }
        if (study.training() > patients.size() - kinds.size()) {
            throw study.root()
                    .get("training")
                    .error("leaves too few of the " + Prose.count(patients.size(), "independent patient")
                            + " for the test. Take at most " + (patients.size() - kinds.size()) + ".");
        }
        Set<String> drawn = new HashSet<>();
        while (drawn.size() < study.training()) {
            for (Deque<String> left : kinds.values()) {
                if (left.size() > 1 && drawn.size() < study.training()) {
                    drawn.add(left.remove());
                }
            }
        }
        return screens.stream()
                .map(screen -> drawn.contains(patient.apply(screen)) ? screen.in(Block.TRAINING) : screen)
                .toList();
    }

    /** Each group of readers needs test patients of each truth that the figure of merit needs. */
    static void requireTest(
            StudyFile study,
            CaseTable table,
            List<Screen> screens,
            Function<Screen, String> patient,
            Consumer<String> warnings) {
        Kind kind = study.task().kind();
        int groups = study.plan().groups();
        boolean eroc = study.task().measurement() != null;
        for (boolean diseased : kind == Kind.ROC || kind == Kind.LROC || eroc ? List.of(true, false) : List.of(true)) {
            long count = screens.stream()
                    .filter(screen ->
                            screen.block() == Block.TEST && screen.first().diseased() == diseased)
                    .map(patient)
                    .distinct()
                    .count();
            String truth = diseased ? "diseased" : "normal";
            String has = "the test block has "
                    + Prose.count(count, kind == Kind.AFC ? "independent set" : truth + " patient");
            if (count == 0) {
                throw table.fault(has + ", so " + (eroc ? "EROC" : kind) + " has nothing to measure. Add "
                        + (kind == Kind.AFC ? "test cases." : truth + " test cases.")
                        + (study.isTrial() && !diseased
                                ? " Run the trial with patients who have no lesion, or use 'paradigm: froc' with no measurement."
                                : ""));
            }
            if (count < groups) {
                throw study.root()
                        .get("design")
                        .error("there are " + groups + " groups, but " + has + ". Use fewer groups, or add cases.");
            }
            if (count < 2L * groups) {
                warnings.accept("An interval needs two in each group of readers, but " + has + ". Add cases.");
            }
        }
    }
}
