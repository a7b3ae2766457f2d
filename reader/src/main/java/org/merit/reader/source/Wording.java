package org.merit.reader.source;

import java.util.List;
import org.merit.reader.design.Display;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Measurement;
import org.merit.reader.design.Scale;
import org.merit.reader.design.Task;

/** What readers are told where the study file does not say. It tells nothing of the methods or of the prevalence. */
final class Wording {
    private Wording() {}

    static String title(boolean realism, boolean ownQuestion) {
        return realism ? "Image realism study" : ownQuestion ? "Reader study" : "Lesion detection study";
    }

    static String question(Kind kind, boolean realism, boolean cue) {
        String where = cue ? " at the indicated place" : "";
        return switch (kind) {
            case AFC -> realism ? "Which image is the real one?" : "Which image has a lesion" + where + "?";
            case ROC ->
                realism
                        ? "How sure are you that this image is real?"
                        : "How sure are you that there is a lesion" + where + "?";
            case LROC -> "Mark the most suspicious place. How sure are you that it is a lesion?";
            case FROC -> "Mark each suspicious place. How sure are you that it is a lesion?";
        };
    }

    /** The words at the low and the high end of the scale. */
    static List<String> labels(Kind kind, boolean realism) {
        return switch (kind) {
            case AFC -> List.of("Guessing", "Certain");
            case ROC ->
                realism
                        ? List.of("Definitely synthetic", "Definitely real")
                        : List.of("Definitely no lesion", "Definitely a lesion");
            case LROC -> List.of("Definitely not a lesion", "Definitely a lesion");
            case FROC -> List.of("Probably not a lesion", "Definitely a lesion");
        };
    }

    /** @param ownQuestion whether the organiser's question is asked, which may be about something else than lesions */
    static String instructions(Task task, Display display, boolean realism, boolean ownQuestion, boolean training) {
        return task(task, realism, ownQuestion) + "\n\n" + view(display) + "\n\n"
                + (training
                        ? "You begin with practice cases, which show you the right answer and do not count. The cases after them give no feedback. "
                        : "")
                + "An answer is final once you send it. You can stop at any time and go on later with the same link."
                + " Please work alone, on one screen in steady, dim light, and do not discuss the cases with other readers.";
    }

    private static String task(Task task, boolean realism, boolean ownQuestion) {
        Scale scale = task.scale();
        String range = "from " + scale.lowest() + " (" + scale.lowLabel() + ") to " + scale.highest() + " ("
                + scale.highLabel() + ")";
        String core = switch (task.kind()) {
            case AFC ->
                "Each case shows " + task.alternatives() + " images in random order. "
                        + (ownQuestion
                                ? "Choose the one that best answers the question"
                                : realism ? "Exactly one is real. Choose it" : "Exactly one has a lesion. Choose it")
                        + ", even if you must guess, and rate your confidence " + range + ".";
            case ROC ->
                (ownQuestion
                                ? "Answer the question for each case"
                                : realism
                                        ? "Each image is either real or synthetic. Rate it"
                                        : "Each case may or may not have a lesion. Rate it")
                        + " " + range + ". Use the whole scale."
                        + (task.box() ? " You may draw a box round the place that decided your rating." : "");
            case LROC ->
                "Each case has one lesion or none. Put one mark at the centre of the most suspicious place, even if the case looks normal, and rate it "
                        + range + ".";
            case FROC ->
                "A case may have no lesion, one or several. Put one mark at the centre of each suspicious place, also of doubtful ones, and rate it "
                        + range + ". If nothing is suspicious, choose \"No lesion\".";
        };
        Measurement measurement = task.measurement();
        return core
                + (measurement == null ? "" : " With each mark, fill in \"" + measurement.name() + "\".")
                + (task.comments() ? " You may add a comment." : "");
    }

    private static String view(Display display) {
        return switch (display.mode()) {
                    case SLICE -> "You see one " + Words.of(display.plane()) + " slice of each image.";
                    case PLANES -> "You see three fixed planes of each image.";
                    case VOLUME -> "You can scroll through the whole of each image in three planes.";
                }
                + (display.cue() ? " The place to judge is indicated on every image." : "")
                + (display.fusion() ? " You can fuse it with the CT." : "")
                + (display.mip() ? " A maximum-intensity projection is available." : "")
                + (display.windowLocked() ? " The window is fixed." : " You can change the window.");
    }
}
