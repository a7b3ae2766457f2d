package org.merit.stats.mrmc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.stats.figure.EmpiricalFigure;
import org.merit.stats.figure.FigureOfMerit;
import org.merit.stats.mrmc.RoeMetz.Reads;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.Reading;

/** Small studies for the tests, and changes to them. */
final class Studies {
    static final FigureOfMerit AUC = EmpiricalFigure.AUC.figure();
    static final RoeMetz MODEL = RoeMetz.of(RoeMetz.Structure.HH, 1.5, 1.1);

    /** A new rating from the old; NaN for unread. */
    interface Change {
        double apply(int method, int reader, int k, double rating);
    }

    private Studies() {}

    static ReaderStudy crossed(long seed) {
        return MODEL.simulate(4, 23, 17, new Seed(seed));
    }

    static ReaderStudy changed(ReaderStudy study, Change change) {
        int readers = study.readers().size();
        List<Reading> readings = new ArrayList<>();
        for (int cell = 0; cell < study.readings().size(); cell++) {
            double[] ratings = new double[study.cases().size()];
            for (int k = 0; k < ratings.length; k++) {
                Reading old = study.readings().get(cell);
                ratings[k] = old.read(k) ? change.apply(cell / readers, cell % readers, k, old.rating(k)) : Double.NaN;
            }
            readings.add(Reading.rated(study.cases(), ratings));
        }
        return new ReaderStudy(Paradigm.ROC, study.methods(), study.readers(), study.cases(), readings);
    }

    static ReaderStudy only(ReaderStudy study, Reads reads) {
        return changed(study, (method, reader, k, rating) -> reads.test(method, reader, k) ? rating : Double.NaN);
    }

    static MrmcResult analyze(ReaderStudy study, MrmcOptions options) {
        return Mrmc.analyze(study, AUC, options, Workers.ONE);
    }

    static Interval difference(ReaderStudy study, MrmcOptions options) {
        return analyze(study, options).differences().get(0).interval();
    }

    static void assertAlike(Interval expected, Interval actual) {
        assertTrue(expected.hasLimits(), expected.note());
        assertEquals(expected.estimate(), actual.estimate(), 1e-12);
        assertEquals(expected.se(), actual.se(), 1e-12);
        assertEquals(expected.lower(), actual.lower(), 1e-9);
        assertEquals(expected.p(), actual.p(), 1e-9);
    }

    static double psi(Reading reading, int normal, int diseased) {
        return (1 + Math.signum(reading.rating(diseased) - reading.rating(normal))) / 2;
    }

    /** The jackknife covariance of two AUCs, each found afresh without one case at a time. */
    static double jackknife(Reading a, Reading b) {
        int n = a.cases().size();
        double[] x = leftOut(a);
        double[] y = leftOut(b);
        double product = IntStream.range(0, n).mapToDouble(k -> x[k] * y[k]).sum();
        return (n - 1.0)
                / n
                * (product - Arrays.stream(x).sum() * Arrays.stream(y).sum() / n);
    }

    private static double[] leftOut(Reading reading) {
        int n = reading.cases().size();
        return IntStream.range(0, n)
                .mapToObj(out -> IntStream.range(0, n)
                        .mapToDouble(k -> k != out && reading.read(k) ? reading.rating(k) : Double.NaN)
                        .toArray())
                .mapToDouble(ratings -> AUC.value(Reading.rated(reading.cases(), ratings)))
                .toArray();
    }
}
