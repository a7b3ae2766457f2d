package org.merit.reader.reading;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.image.Vec3;
import org.merit.reader.design.Answer;
import org.merit.reader.design.Block;
import org.merit.reader.design.Item;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Lesion;
import org.merit.reader.design.Scale;
import org.merit.reader.design.Shown;
import org.merit.reader.design.Slot;
import org.merit.reader.design.Task;

class FeedbackTest {
    private static final Shown SHOWN = new Shown("image", null, new Vec3(100, -20, 300), Vec3.ZERO);
    private static final Slot SLOT = new Slot(0, 0, 0, List.of(0));

    /** At x = 8 and x = 0 in the display frame, and not in the order of their ids. */
    private static final List<Lesion> TWO = List.of(
            new Lesion("b", new Vec3(108, -20, 300), 0.5, 7.0), new Lesion("a", new Vec3(100, -20, 300), 0.5, null));

    @ParameterizedTest
    @CsvSource({
        "-10, false, true",
        "-10.001, false, false",
        "3.9, false, true",
        "4, false, true",
        "4.1, true, false",
        "18, true, false"
    })
    void aMarkFindsTheNearestLesionWithinTheRadiusAndOfTwoTheFirstById(double xMm, boolean b, boolean a) {
        Feedback feedback = marked(Kind.FROC, TWO, xMm);
        assertThat(feedback.lesions())
                .containsExactly(new Feedback.Truth(new Vec3(8, 0, 0), b, 7.0), new Feedback.Truth(Vec3.ZERO, a, null));
        assertThat(feedback.marksHit()).containsExactly(a || b);
        assertThat(feedback.correct()).isFalse();
    }

    @Test
    void marksAreCorrectIfTheyFindAllAndNothingElse() {
        assertThat(marked(Kind.FROC, TWO, 0, 1, 8).correct()).isTrue();
        assertThat(marked(Kind.FROC, TWO, 0, 8, 50).correct()).isFalse();
        assertThat(marked(Kind.FROC, List.of()).correct()).isTrue();
        assertThat(marked(Kind.FROC, List.of(), 0).correct()).isFalse();
        assertThat(marked(Kind.LROC, TWO.subList(0, 1), 0).correct()).isTrue();
        assertThat(marked(Kind.LROC, TWO.subList(0, 1), -3).correct()).isFalse();
        assertThat(marked(Kind.LROC, List.of(), 0).correct()).isNull();
    }

    @ParameterizedTest
    @CsvSource({"2, true, false", "3, true,", "4, true, true", "2, false, true", "4, false, false"})
    void aRatingIsCorrectOnItsSideOfTheMiddle(int rating, boolean diseased, Boolean correct) {
        Answer answer = new Answer(null, rating, List.of(), null, "", 0);
        assertThat(Feedback.of(task(Kind.ROC), item(diseased, List.of()), SLOT, answer)
                        .correct())
                .isEqualTo(correct);
    }

    @Test
    void theRightChoiceIsWhereTheFirstImageWasShown() {
        for (int choice = 0; choice < 3; choice++) {
            Feedback feedback = Feedback.of(
                    task(Kind.AFC),
                    item(true, TWO),
                    new Slot(0, 0, 0, List.of(1, 2, 0)),
                    new Answer(choice, 1, List.of(), null, "", 0));
            assertThat(feedback.rightChoice()).isEqualTo(2);
            assertThat(feedback.correct()).isEqualTo(choice == 2);
        }
    }

    private static Feedback marked(Kind kind, List<Lesion> lesions, double... xMm) {
        List<Answer.Mark> marks = Arrays.stream(xMm)
                .mapToObj(x -> new Answer.Mark(new Vec3(x, 0, 0), 1, null))
                .toList();
        return Feedback.of(
                task(kind), item(!lesions.isEmpty(), lesions), SLOT, new Answer(null, null, marks, null, "", 0));
    }

    private static Item item(boolean diseased, List<Lesion> lesions) {
        return new Item("case", "method", "patient", Block.TRAINING, List.of(SHOWN), diseased, lesions);
    }

    private static Task task(Kind kind) {
        return new Task(kind, "", new Scale(1, 5, "", ""), kind == Kind.AFC ? 3 : 1, false, 10, null, false);
    }
}
