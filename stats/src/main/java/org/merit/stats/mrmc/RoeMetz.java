package org.merit.stats.mrmc;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.ContinuousDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.merit.core.Require;
import org.merit.core.Seed;
import org.merit.stats.study.Case;
import org.merit.stats.study.Cases;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.Reading;

/**
 * Simulated ROC studies after Roe and Metz (Acad Radiol 1997; 4:298). A rating is the method's separation, if the case
 * is diseased, plus normal effects of reader, case, method and reader, method and case, reader and case, and error,
 * all drawn apart for the two classes. The effects of a case, and of method and case, are shared by a patient's cases
 * of one class.
 *
 * @param separations for each method, the mean rating of diseased cases less that of normal ones
 * @param readerVariance of the reader effect, and of the effect of method and reader
 * @param caseVariance of the case effect, and of the effect of method and case; at most 0.4. The effect of reader and
 *     case has variance 0.2, and the error takes what is left of 1
 */
public record RoeMetz(List<Double> separations, double readerVariance, double caseVariance) {
    private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);
    private static final double READER_CASE_VARIANCE = 0.2;

    /** The published structures: high or low correlation of the ratings, then high or low variance of the readers. */
    public enum Structure {
        HL,
        LL,
        HH,
        LH
    }

    /** Which readings a design has. */
    @FunctionalInterface
    public interface Reads {
        Reads ALL = (method, reader, k) -> true;

        boolean test(int method, int reader, int k);
    }

    public RoeMetz {
        separations = List.copyOf(separations);
        Require.between("The readers' variance", readerVariance, 0, 100);
        Require.between("The cases' variance", caseVariance, 0, 0.4);
    }

    /**
     * A published structure, with a separation for each method. The published ones are 0.75, 1.5 and 2.5, for a
     * typical reader's AUC of 0.70, 0.86 and 0.96; a high variance of readers is that of the one nearest the first.
     */
    public static RoeMetz of(Structure structure, double... separations) {
        double high = separations[0] < 1.125 ? 0.011 : separations[0] < 2 ? 0.030 : 0.056;
        return new RoeMetz(
                Arrays.stream(separations).boxed().toList(),
                structure == Structure.HH || structure == Structure.LH ? high : 0.0055,
                structure == Structure.HH || structure == Structure.HL ? 0.3 : 0.1);
    }

    /** A method's AUC over the populations of readers and cases. */
    public double auc(int method) {
        return NORMAL.cumulativeProbability(separations.get(method) / Math.sqrt(2 + 4 * readerVariance));
    }

    /** The normal cases and then the diseased, numbered from 1, with so many in a row from each patient. */
    public static Cases cases(int normal, int diseased, int perPatient) {
        return new Cases(IntStream.range(0, normal + diseased)
                .mapToObj(k -> Case.of(Integer.toString(k + 1), Integer.toString(k / perPatient + 1), k >= normal))
                .toList());
    }

    /** A fully crossed study. Methods and readers are numbered from 1. */
    public ReaderStudy simulate(int readers, int normal, int diseased, Seed seed) {
        return simulate(readers, cases(normal, diseased, 1), Reads.ALL, seed);
    }

    public ReaderStudy simulate(int readers, Cases cases, Reads reads, Seed seed) {
        ContinuousDistribution.Sampler normal = NORMAL.createSampler(seed.random());
        int methods = separations.size();
        double[] ofCase = draw(normal, 2 * cases.patientCount(), caseVariance);
        double[][] ofMethodCase = new double[methods][];
        Arrays.setAll(ofMethodCase, i -> draw(normal, ofCase.length, caseVariance));
        Reading[] readings = new Reading[methods * readers];
        for (int j = 0; j < readers; j++) {
            double[] ofReader = draw(normal, 2, readerVariance);
            double[] ofReaderCase = draw(normal, cases.size(), READER_CASE_VARIANCE);
            for (int i = 0; i < methods; i++) {
                double[] ofMethodReader = draw(normal, 2, readerVariance);
                double[] ratings = draw(normal, cases.size(), 1 - READER_CASE_VARIANCE - 2 * caseVariance);
                for (int k = 0; k < ratings.length; k++) {
                    int truth = cases.diseased(k) ? 1 : 0;
                    int unit = 2 * cases.patient(k) + truth;
                    double ofReading = truth * separations.get(i) + ofReader[truth] + ofMethodReader[truth];
                    ratings[k] += reads.test(i, j, k)
                            ? ofReading + ofCase[unit] + ofMethodCase[i][unit] + ofReaderCase[k]
                            : Double.NaN;
                }
                readings[i * readers + j] = Reading.rated(cases, ratings);
            }
        }
        return new ReaderStudy(Paradigm.ROC, numbered(methods), numbered(readers), cases, List.of(readings));
    }

    private static double[] draw(ContinuousDistribution.Sampler normal, int count, double variance) {
        double[] values = new double[count];
        Arrays.setAll(values, k -> Math.sqrt(variance) * normal.sample());
        return values;
    }

    private static List<String> numbered(int count) {
        return IntStream.rangeClosed(1, count).mapToObj(Integer::toString).toList();
    }
}
