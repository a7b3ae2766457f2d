package org.merit.stats.mrmc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.merit.stats.mrmc.MrmcOptions.DEFAULT;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.InputException;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.stats.Verdict;
import org.merit.stats.figure.EmpiricalFigure;
import org.merit.stats.study.Cases;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.Reading;

/** Non-inferiority and equivalence. */
class MarginTestTest {
    /** From tables of t on 10 df: 2.228 at 0.025; upper tails 0.036694 at 2, 0.006672 at 3 and 0.001259 at 4. */
    @ParameterizedTest
    @CsvSource({
        "0.00, 0.03, NON_INFERIOR, 0.006672, true",
        "0.01, 0.03, NON_INFERIOR, 0.001259, false",
        "0.00, 0.02, INCONCLUSIVE, 0.036694, false",
        "-0.06, 0.03, INFERIOR, 0.993328, false"
    })
    void eachSideIsTestedAtTwoAndAHalfPercent(
            double gain, double margin, Verdict verdict, double p, boolean equivalent) {
        for (int sign : new int[] {1, -1}) {
            Interval difference = Interval.tested(sign * gain, Variance.of(1e-4, 10), 0);
            MarginTest test = MarginTest.of("new", "old", margin, difference, sign > 0);
            assertEquals(verdict, test.verdict());
            assertEquals(p, test.pNonInferior(), 1e-6);
            assertEquals(equivalent, test.equivalent());
        }
    }

    /** The second method rates everything lower: it finds less, and makes fewer false marks. */
    @Test
    void theReferenceAndTheFiguresDirectionDecideWhatALossIs() {
        ReaderStudy study = Studies.changed(
                Studies.MODEL.simulate(5, 100, 100, new Seed(1)),
                (i, j, k, rating) -> rating > 2.5 * i - 0.5 ? rating : Reading.UNMARKED);
        List<Reading> readings =
                study.readings().stream().map(MarginTestTest::withoutUnmarked).toList();
        ReaderStudy marks = new ReaderStudy(Paradigm.FROC, study.methods(), study.readers(), study.cases(), readings);
        assertEquals(Verdict.INFERIOR, verdict(marks, EmpiricalFigure.MAX_LLF, "1"));
        assertEquals(Verdict.NON_INFERIOR, verdict(marks, EmpiricalFigure.MAX_LLF, "2"));
        assertEquals(Verdict.NON_INFERIOR, verdict(marks, EmpiricalFigure.MAX_NLF, "1"));
        assertEquals(Verdict.INFERIOR, verdict(marks, EmpiricalFigure.MAX_NLF, "2"));
    }

    private static Reading withoutUnmarked(Reading reading) {
        Cases cases = reading.cases();
        int[] first = new int[cases.size() + 1];
        double[] marks = new double[cases.size()];
        for (int k = 0; k < cases.size(); k++) {
            marks[first[k]] = reading.highestFalseMark(k);
            first[k + 1] = first[k] + (reading.highestFalseMark(k) > Reading.UNMARKED ? 1 : 0);
        }
        BitSet all = new BitSet();
        all.set(0, cases.size());
        double[] lesions = IntStream.range(0, cases.lesionCount())
                .mapToDouble(reading::lesionRating)
                .toArray();
        return new Reading(cases, all, first, Arrays.copyOf(marks, first[cases.size()]), lesions);
    }

    private static Verdict verdict(ReaderStudy study, EmpiricalFigure figure, String reference) {
        MrmcResult result =
                Mrmc.analyze(study, figure.figure(), DEFAULT.with(new Margin(reference, 0.05)), Workers.ONE);
        return Objects.requireNonNull(result.differences().get(0).margin()).verdict();
    }

    @Test
    void aMarginNeedsItsReferenceAndARival() {
        DesignsTest.refused(Studies.crossed(1), DEFAULT.with(new Margin("full", 0.05)), "'full' is not a method");
        ReaderStudy one = Studies.only(Studies.crossed(1), (i, j, k) -> i == 0);
        DesignsTest.refused(one, DEFAULT.with(new Margin("1", 0.05)), "two methods");
        assertThrows(InputException.class, () -> new Margin("1", -0.05));
    }
}
