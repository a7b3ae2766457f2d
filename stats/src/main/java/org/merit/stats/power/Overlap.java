package org.merit.stats.power;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.stats.study.Cases;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.Reading;

/**
 * How far a study's readings share their patients. Two figures that rest on a and b patients, n of them the same, have
 * n/(a b) times the covariance of one patient. These are the means of that factor over the pairs behind Var, Cov1, Cov2
 * and Cov3: all 1/K in a fully crossed study, and 0 where no pair shares a patient.
 */
record Overlap(double var, double cov1, double cov2, double cov3) {
    static Overlap of(ReaderStudy study) {
        List<BitSet> read = study.readings().stream().map(Overlap::patients).toList();
        int readers = study.readers().size();
        double[] sums = new double[4];
        double[] pairs = new double[4];
        for (int a = 0; a < read.size(); a++) {
            for (int b = a; b < read.size(); b++) {
                BitSet both = (BitSet) read.get(a).clone();
                both.and(read.get(b));
                int kind = (a / readers == b / readers ? 0 : 1) + (a % readers == b % readers ? 0 : 2);
                sums[kind] += (double) both.cardinality()
                        / read.get(a).cardinality()
                        / read.get(b).cardinality();
                pairs[kind]++;
            }
        }
        Arrays.setAll(sums, kind -> sums[kind] / Math.max(1, pairs[kind]));
        return new Overlap(sums[0], sums[1], sums[2], sums[3]);
    }

    /** One patient's covariance; 0 if nothing was shared. */
    static double perCase(double covariance, double factor) {
        return factor == 0 ? 0 : covariance / factor;
    }

    static BitSet patients(Reading reading) {
        BitSet patients = new BitSet();
        Cases cases = reading.cases();
        IntStream.range(0, cases.size()).filter(reading::read).forEach(k -> patients.set(cases.patient(k)));
        return patients;
    }
}
