package org.merit.reader.reading;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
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
import org.merit.stats.study.Case;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.Reading;
import org.merit.stats.study.StudyBuilder;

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
        List<Optional<String>> hits = answer.marks().stream()
                .map(mark -> lesionAt(shown.toPatient(mark.positionMm()), item.lesions(), task.acceptanceRadiusMm()))
                .toList();
        List<Truth> lesions = item.lesions().stream()
                .map(lesion -> new Truth(
                        shown.toDisplay(lesion.centreMm()),
                        hits.contains(Optional.of(lesion.id())),
                        lesion.trueValue()))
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

    /** Scores a study of this one mark, so that the rule is the analysis's own. */
    private static Optional<String> lesionAt(Vec3 patientMm, List<Lesion> lesions, double radiusMm) {
        Case one = new Case(
                "case",
                "patient",
                lesions.stream().map(lesion -> new Case.Lesion(lesion.id(), 0)).toList());
        Reading scored = new StudyBuilder(Paradigm.FROC)
                .add(one, lesions.stream().map(Lesion::centreMm).toList())
                .markAt("method", "reader", one.id(), patientMm, 1)
                .positioned()
                .scored(radiusMm)
                .reading(0, 0);
        List<Case.Lesion> sorted = scored.cases().all().get(0).lesions();
        return IntStream.range(0, sorted.size())
                .filter(l -> scored.lesionRating(l) != Reading.UNMARKED)
                .mapToObj(l -> sorted.get(l).id())
                .findFirst();
    }
}
