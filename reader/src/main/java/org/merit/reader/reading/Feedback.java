package org.merit.reader.reading;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.merit.core.image.Vec3;
import org.merit.reader.design.Answer;
import org.merit.reader.design.Item;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Lesion;
import org.merit.reader.design.Scale;
import org.merit.reader.design.Shown;
import org.merit.reader.design.Slot;
import org.merit.reader.design.Task;

/**
 * The truth of a training case, in the display frame.
 *
 * @param correct a choice is right; a rating is on the right side of the scale's middle; or the marks found every
 *     lesion and nothing else. Null for a rating at the middle, and for the mark that LROC demands on a normal case.
 * @param rightChoice in a forced choice, the place on the screen, to whose image the lesions belong
 * @param marksHit for each mark, whether it counts for a lesion
 */
public record Feedback(
        @Nullable Boolean correct,
        boolean diseased,
        @Nullable Integer rightChoice,
        List<Truth> lesions,
        double radiusMm,
        List<Boolean> marksHit) {
    /** A lesion, and whether a mark found it. */
    public record Truth(
            Vec3 centreMm, boolean found, @Nullable Double trueValue) {}

    static Feedback of(Task task, Item item, Slot slot, Answer answer) {
        Shown shown = item.images().get(0);
        List<Optional<Lesion>> hits = answer.marks().stream()
                .map(mark -> item.lesionAt(shown.toPatient(mark.positionMm()), task.acceptanceRadiusMm()))
                .toList();
        List<Truth> lesions = item.lesions().stream()
                .map(lesion -> new Truth(
                        shown.toDisplay(lesion.centreMm()), hits.contains(Optional.of(lesion)), lesion.trueValue()))
                .toList();
        List<Boolean> marksHit = hits.stream().map(Optional::isPresent).toList();
        Integer rightChoice = task.kind() == Kind.AFC ? slot.order().indexOf(0) : null;
        Boolean correct = switch (task.kind()) {
            case AFC -> Objects.equals(answer.choice(), rightChoice);
            case ROC -> onRightSide(task.scale(), Objects.requireNonNull(answer.rating()), item.diseased());
            case LROC -> item.diseased() ? marksHit.get(0) : null;
            case FROC -> !marksHit.contains(false) && lesions.stream().allMatch(Truth::found);
        };
        return new Feedback(correct, item.diseased(), rightChoice, lesions, task.acceptanceRadiusMm(), marksHit);
    }

    private static @Nullable Boolean onRightSide(Scale scale, int rating, boolean diseased) {
        int aboveMiddle = 2 * rating - scale.lowest() - scale.highest();
        return aboveMiddle == 0 ? null : (aboveMiddle > 0) == diseased;
    }
}
