package org.merit.reader.results;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.merit.core.image.Vec3;
import org.merit.reader.design.Answer;
import org.merit.reader.design.Block;
import org.merit.reader.design.Item;
import org.merit.reader.design.Lesion;
import org.merit.reader.design.Slot;
import org.merit.reader.store.Reader;
import org.merit.reader.store.Recorded;

/** One answer with the reader's view undone: marks are in patient LPS millimetres, and a choice is an image. */
record Read(Reader reader, Slot slot, Item item, Answer answer, Instant at) {
    static Read of(Recorded one) {
        return new Read(one.reader(), one.slot(), one.item(), one.answer(), one.at());
    }

    boolean test() {
        return item.block() == Block.TEST;
    }

    /** Of a forced choice: the index among the item's images, of which 0 is the right one. */
    int chosenImage() {
        return slot.order().get(chosenPlace());
    }

    /** Of a forced choice, from 0 at the left. */
    int chosenPlace() {
        return Objects.requireNonNull(answer.choice());
    }

    int rightPlace() {
        return slot.order().indexOf(0);
    }

    boolean correct() {
        return chosenImage() == 0;
    }

    List<Answer.Mark> marks() {
        return answer.marks().stream()
                .map(mark -> new Answer.Mark(inPatient(mark.positionMm()), mark.rating(), mark.measurement()))
                .toList();
    }

    Vec3 inPatient(Vec3 displayMm) {
        return item.images().get(0).toPatient(displayMm);
    }

    /** The lesion that a mark of {@link #marks} belongs to. */
    Optional<Lesion> hit(Answer.Mark mark, double radiusMm) {
        return item.lesionAt(mark.positionMm(), radiusMm);
    }

    /** A lesion's highest mark, and of equally high ones the nearest. */
    Optional<Answer.Mark> markOf(Lesion lesion, double radiusMm) {
        return marks().stream()
                .filter(mark -> hit(mark, radiusMm).equals(Optional.of(lesion)))
                .min(Comparator.<Answer.Mark>comparingInt(mark -> -mark.rating())
                        .thenComparingDouble(mark -> distanceMm(lesion, mark)));
    }

    private static double distanceMm(Lesion lesion, Answer.Mark mark) {
        return lesion.centreMm().minus(mark.positionMm()).length();
    }
}
