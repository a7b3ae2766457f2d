package org.merit.stats.study;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.merit.core.InputException;
import org.merit.core.image.Vec3;

class StudyBuilderTest {
    @Test
    void idsFollowInNaturalOrder() {
        List<String> sorted =
                List.of("0", "2", "007", "07", "7", "7a", "10", "99999999999999999999", "a", "B", "b", "r2", "R10");
        List<String> ids = new ArrayList<>(sorted);
        Collections.shuffle(ids, new Random(1));
        ids.sort(Ids.ORDER);
        assertEquals(sorted, ids);
    }

    @Test
    void theOrderOfIdsIsTotal() {
        Random random = new Random(2);
        List<String> ids = Stream.generate(() -> random.ints(random.nextInt(5), 0, 7)
                        .mapToObj(at -> "0019aA-".substring(at, at + 1))
                        .collect(Collectors.joining()))
                .limit(600)
                .distinct()
                .sorted(Ids.ORDER)
                .toList();
        for (int a = 0; a < ids.size(); a++) {
            for (int b = 0; b < ids.size(); b++) {
                assertEquals(Integer.signum(a - b), Integer.signum(Ids.ORDER.compare(ids.get(a), ids.get(b))));
            }
        }
    }

    @Test
    void aMarkBelongsToTheNearestLesionWhichKeepsItsHighest() {
        Case one = new Case("c", "c", List.of(new Case.Lesion("right", 0), new Case.Lesion("left", 0)));
        PositionedStudy marks = new StudyBuilder(Paradigm.FROC)
                .add(one, List.of(new Vec3(10, 0, 0), Vec3.ZERO))
                .markAt("m", "r", "c", new Vec3(1, 0, 0), 1)
                .markAt("m", "r", "c", new Vec3(5, 0, 0), 4)
                .markAt("m", "r", "c", new Vec3(6, 0, 0), 3)
                .markAt("m", "r", "c", new Vec3(0, 0, 30), 2)
                .positioned();
        Reading narrow = marks.scored(2).reading(0, 0);
        assertEquals(1, narrow.lesionRating(0));
        assertEquals(Reading.UNMARKED, narrow.lesionRating(1));
        assertArrayEquals(new double[] {4, 3, 2}, falseMarks(narrow));
        Reading wide = marks.scored(7).reading(0, 0);
        assertEquals(4, wide.lesionRating(0));
        assertEquals(3, wide.lesionRating(1));
        assertArrayEquals(new double[] {2}, falseMarks(wide));
    }

    @Test
    void aMarkOnTheCircleCountsDespiteRounding() {
        ReaderStudy study = new StudyBuilder(Paradigm.LROC)
                .add(Case.of("c", "c", true), List.of(new Vec3(3.3, 0, 0)))
                .markAt("m", "r", "c", new Vec3(8.3, 0, 0), 1)
                .positioned()
                .scored(5);
        assertEquals(1, study.reading(0, 0).lesionRating(0));
    }

    @Test
    void aStudyPastTheLimitsIsRefusedAsItGrows() {
        StudyBuilder study = new StudyBuilder(Paradigm.ROC).add(Case.of("c", "c", true));
        assertThrows(
                InputException.class,
                () -> IntStream.range(0, 101).forEach(at -> study.rate("m" + at, "r" + at, "c", 1)));
    }

    private static double[] falseMarks(Reading reading) {
        return IntStream.range(0, reading.firstMark(1))
                .mapToDouble(reading::falseMark)
                .toArray();
    }
}
