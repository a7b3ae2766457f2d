package org.merit.stats.mrmc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.merit.stats.mrmc.MrmcOptions.DEFAULT;
import static org.merit.stats.mrmc.Studies.analyze;
import static org.merit.stats.mrmc.Studies.assertAlike;
import static org.merit.stats.mrmc.Studies.difference;
import static org.merit.stats.mrmc.Studies.only;

import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.Reading;

/** Readers against an algorithm, in the layouts that files have. Reader 4 is the algorithm. */
class AlgorithmTest {
    private static final ReaderStudy STUDY = Studies.crossed(7);
    private static final MrmcOptions NAMED = DEFAULT.withAlgorithm("4");

    /** Copying the algorithm's ratings to every reader of a second method gives the usual test of two methods. */
    @Test
    void everyLayoutGivesTheTestOfReadersDifferences() {
        ReaderStudy copied = Studies.changed(
                STUDY,
                (i, j, k, rating) ->
                        j == 3 ? Double.NaN : i == 1 ? STUDY.reading(1, 3).rating(k) : rating);
        ReaderStudy ownMethod = only(STUDY, (i, j, k) -> (i == 1) == (j == 3));
        ReaderStudy among = Studies.changed(
                STUDY,
                (i, j, k, rating) ->
                        i == 1 ? Double.NaN : j == 3 ? STUDY.reading(1, 3).rating(k) : rating);
        for (Generalize generalize : Generalize.values()) {
            Interval expected = difference(copied, DEFAULT.with(generalize));
            assertAlike(expected, difference(among, NAMED.with(generalize)));
            assertAlike(expected, difference(ownMethod, NAMED.with(generalize)));
            assertAlike(expected, difference(ownMethod, DEFAULT.with(generalize)));
        }
        ReaderStudy byMethod = new ReaderStudy(
                Paradigm.ROC, List.of("eye", "AI"), STUDY.readers(), STUDY.cases(), ownMethod.readings());
        assertAlike(difference(copied, DEFAULT), difference(byMethod, DEFAULT.withAlgorithm("AI")));
    }

    @Test
    void theAlgorithmStaysOutOfTheReadersMeans() {
        MrmcResult result = analyze(only(STUDY, (i, j, k) -> j < 3 || i == 0), NAMED);
        assertEquals(Design.FULLY_CROSSED, result.design());
        assertEquals(List.of("1-2", "1-4", "2-4"), pairs(result));
        assertAlike(
                difference(only(STUDY, (i, j, k) -> j < 3), DEFAULT),
                result.differences().get(0).interval());
        Reading own = STUDY.reading(0, 3);
        assertEquals(
                Math.sqrt(Studies.jackknife(own, own)),
                result.figures().get(2).interval().se(),
                1e-10);
    }

    @Test
    void underSeveralMethodsItMeetsEachMethodsReaders() {
        MrmcResult result = analyze(STUDY, NAMED.with(new Margin("4", 0.1)));
        assertEquals(List.of("1-2", "1-4 (1)", "2-4 (2)"), pairs(result));
        assertNull(result.differences().get(0).margin());
        assertEquals(
                "2",
                Objects.requireNonNull(result.differences().get(2).margin()).candidate());
    }

    @Test
    void anAlgorithmThatIsNotThereIsRefused() {
        DesignsTest.refused(STUDY, DEFAULT.withAlgorithm("CAD"), "neither a reader nor a method");
        DesignsTest.refused(only(STUDY, (i, j, k) -> j == 3), NAMED, "no reader besides");
        DesignsTest.refused(only(STUDY, (i, j, k) -> j < 3), NAMED, "has no ratings");
    }

    private static List<String> pairs(MrmcResult result) {
        return result.differences().stream()
                .map(d -> d.first() + "-" + d.second())
                .toList();
    }
}
