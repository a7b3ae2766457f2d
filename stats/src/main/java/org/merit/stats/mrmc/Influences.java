package org.merit.stats.mrmc;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import org.merit.core.Workers;
import org.merit.stats.figure.FigureOfMerit;
import org.merit.stats.figure.Placements;
import org.merit.stats.study.Cases;
import org.merit.stats.study.Reading;

/**
 * Covariances that are dot products of one vector for each reading, with an entry for each patient. The covariance of
 * two sums is then the product of the summed vectors, and no matrix is needed.
 */
final class Influences implements CaseCovariance {
    private final List<double[]> vectors;

    private Influences(Panel panel, Workers workers, IntFunction<double[]> vector) {
        vectors = workers.map(panel.figures.length, cell -> panel.isRead(cell) ? vector.apply(cell) : new double[0]);
    }

    /**
     * The left-out figures less their mean, times sqrt((K - 1)/K) for K patients. Patients whom a reader did not read
     * get zero, so readings with no patient in common have a covariance of exactly zero.
     */
    static Influences jackknife(Panel panel, Workers workers) {
        int count = patientCount(panel);
        double scale = count < 2 ? Double.NaN : Math.sqrt((count - 1.0) / count);
        return new Influences(panel, workers, cell -> {
            double[] vector = new double[panel.study.cases().patientCount()];
            if (Double.isNaN(panel.figures[cell])) {
                Arrays.fill(vector, Double.NaN);
                return vector;
            }
            double[] leftOut = panel.figure.leftOut(panel.reading(cell));
            BitSet used = patients(panel, cell);
            double shift = 0;
            for (int p = used.nextSetBit(0); p >= 0; p = used.nextSetBit(p + 1)) {
                vector[p] = leftOut[p] - panel.figures[cell];
                shift += vector[p];
            }
            shift /= used.cardinality();
            for (int p = used.nextSetBit(0); p >= 0; p = used.nextSetBit(p + 1)) {
                vector[p] = scale * (vector[p] - shift);
            }
            return vector;
        });
    }

    static Influences delong(Panel panel, Workers workers) {
        return new Influences(panel, workers, cell -> delong(panel.figure, panel.reading(cell)));
    }

    /** How many patients the methods' readers read, of those with a case that the figure uses. */
    static int patientCount(Panel panel) {
        return patients(panel, Panel.cells(panel.methods)).cardinality();
    }

    /**
     * The degrees of freedom of a variance that comes from the cases alone. With several cases a patient it rests on
     * the patients, who may be few however many the cases are; otherwise it is taken as known, as is the custom.
     */
    static double caseDf(Panel panel, int... cells) {
        return panel.study.cases().clustered() ? patients(panel, cells).cardinality() - 1.0 : Variance.KNOWN;
    }

    private static BitSet patients(Panel panel, int... cells) {
        Cases cases = panel.study.cases();
        BitSet read = panel.casesRead(cells);
        BitSet patients = new BitSet(cases.patientCount());
        for (int k = read.nextSetBit(0); k >= 0; k = read.nextSetBit(k + 1)) {
            if (panel.figure.uses(cases.diseased(k))) {
                patients.set(cases.patient(k));
            }
        }
        return patients;
    }

    /**
     * With u and w a patient's sums of centred placements over their normal and their diseased cases, each over its
     * class's size, the variance sums f0 u^2 + f1 w^2 + 2 f u w, where f0, f1 and f are n/(n - 1) for the patients with
     * normal, diseased and any cases. That is f (u + w)^2 + (f0 - f) u^2 + (f1 - f) w^2: three entries a patient.
     */
    private static double[] delong(FigureOfMerit figure, Reading reading) {
        Cases cases = reading.cases();
        Placements placements = Placements.of(figure, reading);
        double[][] sums = new double[2][cases.patientCount()];
        BitSet[] having = {new BitSet(), new BitSet()};
        for (int k = 0; k < cases.size(); k++) {
            if (reading.read(k)) {
                int truth = cases.diseased(k) ? 1 : 0;
                int size = truth == 1 ? placements.diseasedCount() : placements.normalCount();
                sums[truth][cases.patient(k)] += (placements.placement(k) - placements.auc()) / size;
                having[truth].set(cases.patient(k));
            }
        }
        double f0 = bessel(having[0]);
        double f1 = bessel(having[1]);
        having[0].or(having[1]);
        double f = bessel(having[0]);
        double[] vector = new double[3 * cases.patientCount()];
        for (int p = 0; p < cases.patientCount(); p++) {
            vector[3 * p] = Math.sqrt(f) * (sums[0][p] + sums[1][p]);
            vector[3 * p + 1] = Math.sqrt(f0 - f) * sums[0][p];
            vector[3 * p + 2] = Math.sqrt(f1 - f) * sums[1][p];
        }
        return vector;
    }

    private static double bessel(BitSet patients) {
        int n = patients.cardinality();
        return n < 2 ? Double.NaN : n / (n - 1.0);
    }

    @Override
    public double between(int[] first, int[] second) {
        double[] a = sum(first);
        double[] b = Arrays.equals(first, second) ? a : sum(second);
        double product = 0;
        for (int p = 0; p < a.length; p++) {
            product += a[p] * b[p];
        }
        return product;
    }

    private double[] sum(int[] cells) {
        if (cells.length == 1) {
            return vectors.get(cells[0]);
        }
        double[] sum = new double[vectors.get(cells[0]).length];
        for (int cell : cells) {
            double[] vector = vectors.get(cell);
            for (int p = 0; p < sum.length; p++) {
                sum[p] += vector[p];
            }
        }
        return sum;
    }
}
