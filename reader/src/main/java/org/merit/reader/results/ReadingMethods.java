package org.merit.reader.results;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.merit.core.Numbers;
import org.merit.measure.shape.Quantiles;
import org.merit.reader.design.Display;
import org.merit.reader.design.Measurement;
import org.merit.reader.design.Plan;
import org.merit.reader.design.Task;
import org.merit.workflow.comparison.Prose;

/** How the reading was done, in the words of a paper. The analysis adds its own paragraph. */
final class ReadingMethods {
    private ReadingMethods() {}

    static String of(Selection selection) {
        Snapshot snapshot = selection.snapshot();
        String readers = Prose.count(selection.readers().size(), selection.scripted() ? "scripted reader" : "reader");
        long others = snapshot.participants().stream()
                .filter(one -> one.scripted() == selection.scripted()
                        && !one.reads().isEmpty()
                        && !selection.readers().contains(one))
                .count();
        long partWay =
                selection.readers().stream().filter(one -> !one.finished()).count();
        int training = selection.readers().stream()
                .mapToInt(one -> one.training().size())
                .max()
                .orElseThrow();
        return Stream.of(
                        selection.scripted()
                                ? "Reading. The answers were given by " + readers
                                        + ", which were programs and not people, in a study set up as follows."
                                : "Reading. The study was read in a web browser by " + readers + ", who "
                                        + (selection.readers().size() == 1 ? "was" : "were")
                                        + " not told the truth, the method or the patient of any test case.",
                        others == 0
                                ? ""
                                : Prose.count(others, "more reader") + " began but had not finished, and "
                                        + (others == 1 ? "was" : "were") + " left out.",
                        partWay == 0
                                ? ""
                                : "The analysis includes the answers so far of " + Prose.count(partWay, "reader")
                                        + " who had not finished.",
                        display(snapshot.study().design().display()),
                        task(snapshot.task()),
                        training == 0
                                ? "No feedback was given."
                                : "A training block of " + Prose.count(training, "read")
                                        + " of other patients came first, with feedback, and was not analysed; the test block had none.",
                        order(selection),
                        "The median reading time was "
                                + Numbers.rounded(Quantiles.median(Timing.seconds(selection.reads())), 3)
                                + " s a case.")
                .filter(sentence -> !sentence.isEmpty())
                .collect(Collectors.joining(" "));
    }

    private static String display(Display display) {
        String shown = switch (display.mode()) {
            case SLICE -> "one " + Words.of(display.plane()) + " slice";
            case PLANES -> "three fixed orthogonal planes";
            case VOLUME -> "a volume that could be scrolled in three planes";
        };
        List<String> aids = new ArrayList<>();
        if (display.fusion()) {
            aids.add("fusion with the CT");
        }
        if (display.mip()) {
            aids.add("a maximum-intensity projection");
        }
        return "Each image was shown as " + shown + ", in the " + Words.of(display.colourMap())
                + " colour map with a window "
                + (display.windowLocked() ? "locked at " : "that began at ") + Numbers.plain(display.windowLow())
                + " to "
                + (Numbers.plain(display.windowHigh()) + " " + display.unit()).strip() + "."
                + (aids.isEmpty() ? "" : " The viewer offered " + Prose.list(aids) + ".")
                + (display.cue() ? " The place in question was pointed out." : "");
    }

    private static String task(Task task) {
        String scale = " from " + task.scale().lowest() + " to " + task.scale().highest();
        Measurement measurement = task.measurement();
        return "The task was to "
                + switch (task.kind()) {
                    case AFC ->
                        "choose one of " + task.alternatives()
                                + " images, whose places were balanced, and give a confidence" + scale;
                    case ROC -> "rate each case" + scale;
                    case LROC -> "mark the most suspicious place and rate it" + scale;
                    case FROC -> "mark every suspicious place and rate it" + scale;
                }
                + (measurement == null ? "." : ", with a measurement (" + measurement.name() + ").");
    }

    private static String order(Selection selection) {
        Plan plan = selection.snapshot().study().design().plan();
        int sessions = selection.reads().stream()
                .mapToInt(read -> read.slot().session())
                .max()
                .orElseThrow();
        double[] gaps = Timing.gapDays(selection);
        return (plan.groups() > 1
                        ? "Readers and patients were dealt into " + plan.groups() + " groups (a split plot). "
                        : "")
                + "Each reader had a random order of their own, in " + Prose.count(sessions, "session") + "."
                + (gaps.length == 0
                        ? ""
                        : " Reads of one case under different methods lay at least " + Words.span(gaps[0])
                                + " apart (median " + Words.span(Quantiles.median(gaps)) + ").");
    }
}
