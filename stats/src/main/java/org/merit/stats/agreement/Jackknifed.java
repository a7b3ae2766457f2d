package org.merit.stats.agreement;

import java.util.Arrays;
import java.util.BitSet;
import org.merit.stats.Estimate;

/** A kappa, or a weighted sum of kappas, with how far it moves when each patient is left out. */
final class Jackknifed {
    private final double[] shifts;
    private final BitSet patients = new BitSet();
    private double value;
    private boolean steady;

    /** Zero, to which terms are added. */
    Jackknifed(int patientCount) {
        shifts = new double[patientCount];
    }

    /**
     * Fills an empty tally and takes each patient's cases out in turn. Where that leaves kappa undefined, the kappa has
     * no interval of its own, and within a sum it counts as unmoved.
     */
    static Jackknifed of(Tally tally, int[][] casesByPatient) {
        Jackknifed kappa = new Jackknifed(casesByPatient.length);
        for (int patient = 0; patient < casesByPatient.length; patient++) {
            kappa.patients.set(patient, count(tally, casesByPatient[patient], 1));
        }
        kappa.value = tally.kappa();
        kappa.steady = true;
        kappa.patients.stream().forEach(patient -> {
            count(tally, casesByPatient[patient], -1);
            double shift = tally.kappa() - kappa.value;
            count(tally, casesByPatient[patient], 1);
            kappa.steady &= !Double.isNaN(shift);
            kappa.shifts[patient] = Double.isNaN(shift) ? 0 : shift;
        });
        return kappa;
    }

    private static boolean count(Tally tally, int[] cases, int sign) {
        boolean any = false;
        for (int k : cases) {
            if (tally.uses(k)) {
                tally.count(k, sign);
                any = true;
            }
        }
        return any;
    }

    double value() {
        return value;
    }

    void add(Jackknifed term) {
        value += term.value;
        steady |= term.steady;
        patients.or(term.patients);
        Arrays.setAll(shifts, patient -> shifts[patient] + term.shifts[patient]);
    }

    /** Turns a sum into a mean, which is NaN if there were no terms. */
    void divide(int terms) {
        value /= terms;
        Arrays.setAll(shifts, patient -> shifts[patient] / terms);
    }

    /** A kappa's interval is Student's on Fisher's z scale, which keeps it within ±1 and follows its skew. */
    Estimate estimate() {
        Estimate plain = student();
        if (!plain.hasInterval() || Math.abs(value) >= 1) {
            return plain;
        }
        double z = Math.log((1 + value) / (1 - value)) / 2;
        double half = plain.halfWidth() / (1 - value * value);
        return new Estimate(value, plain.se(), Math.tanh(z - half), Math.tanh(z + half), plain.patients(), "");
    }

    /** This less another, paired over the patients that they share. */
    Estimate minus(Jackknifed other) {
        Jackknifed difference = new Jackknifed(shifts.length);
        difference.add(other);
        difference.divide(-1);
        difference.add(this);
        difference.steady = steady && other.steady;
        return difference.student();
    }

    private Estimate student() {
        int n = patients.cardinality();
        if (Double.isNaN(value)) {
            return Estimate.undefined("no case was rated twice, or all ratings are in one category");
        }
        double mean = patients.stream().mapToDouble(patient -> shifts[patient]).sum() / n;
        double squares = patients.stream()
                .mapToDouble(patient -> Math.pow(shifts[patient] - mean, 2))
                .sum();
        double se = Math.sqrt(squares * (n - 1) / n);
        if (steady && se > 1e-12) {
            return Estimate.student(value, se, n);
        }
        String why = steady
                ? "it is the same whichever patient is left out, as when readers always agree"
                : "it rests on a single patient";
        return new Estimate(value, Double.NaN, Double.NaN, Double.NaN, n, why);
    }
}
