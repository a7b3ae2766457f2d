package org.merit.stats.concordance;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.merit.stats.Numbers;

/** Lesions measured once by each of two methods. */
public final class Pairs {
    static final String NONE = "no lesion was measured by both methods";

    final List<String> patients;
    final double[] x;
    final double[] y;

    private Pairs(List<String> patients, double[] x, double[] y) {
        this.patients = patients;
        this.x = x;
        this.y = y;
    }

    /** Leaves out the lesions where either value is NaN. The list gives the patient of each lesion. */
    public static Pairs of(List<String> patients, double[] x, double[] y) {
        if (x.length != patients.size() || y.length != x.length) {
            throw new IllegalArgumentException("Each lesion needs a patient and two values");
        }
        int[] kept = IntStream.range(0, x.length)
                .filter(i -> !Double.isNaN(x[i]) && !Double.isNaN(y[i]))
                .toArray();
        // Adding zero turns −0 into 0, so that the two sort as equal.
        return new Pairs(
                Arrays.stream(kept).mapToObj(patients::get).toList(),
                Arrays.stream(kept).mapToDouble(i -> x[i] + 0.0).toArray(),
                Arrays.stream(kept).mapToDouble(i -> y[i] + 0.0).toArray());
    }

    public int size() {
        return x.length;
    }

    public int patients() {
        return Set.copyOf(patients).size();
    }

    public double[] x() {
        return x.clone();
    }

    public double[] y() {
        return y.clone();
    }

    /** Why no correlation or line exists. */
    Optional<String> obstacle() {
        if (size() < 2) {
            return Optional.of(size() == 0 ? NONE : "it needs two or more pairs");
        }
        return Numbers.isConstant(x) || Numbers.isConstant(y)
                ? Optional.of("a method gives the same value for every lesion")
                : Optional.empty();
    }
}
