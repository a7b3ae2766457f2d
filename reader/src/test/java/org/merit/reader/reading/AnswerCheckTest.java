package org.merit.reader.reading;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.image.ImageFiles;
import org.merit.reader.design.Answer;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Measurement;
import org.merit.reader.design.Scale;
import org.merit.reader.design.Task;

class AnswerCheckTest {
    private static final Scale SCALE = new Scale(1, 5, "", "");
    private static final Task AFC = new Task(Kind.AFC, "", SCALE, 3, false, 10, null, true);
    private static final Task ROC = new Task(Kind.ROC, "", SCALE, 1, false, 10, null, false);
    private static final Task BOX = new Task(Kind.ROC, "", SCALE, 1, true, 10, null, false);
    private static final Task LROC = new Task(Kind.LROC, "", SCALE, 1, false, 10, null, false);
    private static final Task EROC =
            new Task(Kind.FROC, "", SCALE, 1, false, 10, new Measurement("Size", "gaussian(1)"), false);
    private static final Vec3 FAR = new Vec3(0, 0, 500);
    private static final Answer.Mark MARK = new Answer.Mark(Vec3.ZERO, 5, null);
    private static final Answer.Mark MEASURED = new Answer.Mark(Vec3.ZERO, 1, 4.0);

    @Test
    void aChoiceNeedsAPlaceAndAConfidence() {
        assertThat(fault(AFC, new Answer(2, 5, List.of(), null, "é😀\n" + "x".repeat(1996), 0)))
                .isEmpty();
        for (Integer choice : Arrays.asList(null, -1, 3)) {
            assertThat(fault(AFC, new Answer(choice, 5, List.of(), null, "", 0)))
                    .contains("one of the 3");
        }
        for (Integer rating : Arrays.asList(null, 0, 6)) {
            assertThat(fault(AFC, new Answer(0, rating, List.of(), null, "", 0)))
                    .contains("from 1 to 5");
        }
        assertThat(fault(AFC, new Answer(0, 1, List.of(), null, "x".repeat(2001), 0)))
                .contains("2000");
        assertThat(fault(AFC, new Answer(0, 1, List.of(), null, "\0", 0))).contains("not text");
    }

    @Test
    void aRatingTakesOnlyWhatItsTaskOffers() {
        Answer boxed = new Answer(null, 1, List.of(), new Answer.Box(Vec3.ZERO, new Vec3(1, 2, 3)), "", 0);
        assertThat(fault(BOX, boxed)).isEmpty();
        assertThat(fault(ROC, boxed)).contains("no box");
        assertThat(fault(BOX, new Answer(null, 1, List.of(), new Answer.Box(Vec3.ZERO, FAR), "", 0)))
                .contains("outside");
        assertThat(fault(ROC, new Answer(0, 1, List.of(), null, "", 0))).contains("no choice");
        assertThat(fault(ROC, new Answer(null, 1, List.of(MARK), null, "", 0))).contains("no marks");
        assertThat(fault(ROC, new Answer(null, 1, List.of(), null, "hm", 0))).contains("no comments");
        assertThat(fault(ROC, new Answer(null, 1, List.of(), null, "", -1))).contains("reading time");
        assertThat(fault(ROC, new Answer(null, 1, List.of(), null, "", Long.MAX_VALUE)))
                .contains("reading time");
    }

    @Test
    void marksAreCountedRatedAndMeasured() {
        assertThat(fault(LROC, marks(List.of(MARK)))).isEmpty();
        assertThat(fault(LROC, marks(List.of()))).contains("exactly one");
        assertThat(fault(LROC, marks(List.of(MARK, MARK)))).contains("exactly one");
        assertThat(fault(LROC, marks(List.of(MEASURED)))).contains("no measurements");
        assertThat(fault(LROC, marks(List.of(new Answer.Mark(FAR, 1, null))))).contains("outside");
        assertThat(fault(LROC, marks(List.of(new Answer.Mark(Vec3.ZERO, 0, null)))))
                .contains("from 1 to 5");
        assertThat(fault(LROC, new Answer(null, 1, List.of(MARK), null, "", 0))).contains("each mark");
        assertThat(fault(EROC, marks(List.of()))).isEmpty();
        assertThat(fault(EROC, marks(Collections.nCopies(100, MEASURED)))).isEmpty();
        assertThat(fault(EROC, marks(Collections.nCopies(101, MEASURED)))).contains("at most 100");
        assertThat(fault(EROC, marks(List.of(MEASURED, MARK)))).contains("a measurement");
        assertThat(fault(EROC, marks(List.of(new Answer.Mark(Vec3.ZERO, 1, Double.NaN)))))
                .contains("a measurement");
    }

    @Test
    void theExtentIsThatOfTheGridWhicheverWayItsAxesRun(@TempDir Path folder) {
        // The voxel centres run over x 10 to 2, y -7 to 8 and z 30 alone.
        Grid grid = new Grid(5, 4, 1, new Vec3(10, -7, 30), new Vec3(-2, 0, 0), new Vec3(0, 5, 0), new Vec3(0, 0, 3));
        ImageFiles.write(Volume.zeros(grid, Unit.SUV), folder.resolve("a.nii"));
        Extent extent = Extent.of(folder.resolve("a.nii"));
        assertThat(List.of(new Vec3(1, -8, 29), new Vec3(11, 9, 31))).allMatch(point -> extent.holds(point, 1));
        assertThat(List.of(
                        new Vec3(0.9, 0, 30), new Vec3(5, 9.1, 30), new Vec3(5, 0, 28.9), new Vec3(Double.NaN, 0, 30)))
                .noneMatch(point -> extent.holds(point, 1));
    }

    private static Answer marks(List<Answer.Mark> marks) {
        return new Answer(null, null, marks, null, "", 0);
    }

    private static String fault(Task task, Answer answer) {
        try {
            AnswerCheck.check(task, answer, position -> !position.equals(FAR));
            return "";
        } catch (Refusal refusal) {
            return refusal.getMessage();
        }
    }
}
