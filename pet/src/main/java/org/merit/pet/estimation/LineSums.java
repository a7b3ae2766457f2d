package org.merit.pet.estimation;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import org.jspecify.annotations.Nullable;
import org.merit.pet.projector.Lanes;
import org.merit.pet.projector.LineBins;
import org.merit.pet.scanner.SinogramLayout;

/**
 * Sums over the bins of many lines. Each plane has a sum of its own until {@link #total} adds them in order, so the
 * result does not depend on the length of the machine's vectors.
 */
final class LineSums {
    /** Smaller means count as this, which keeps ratios finite. */
    static final float NEGLIGIBLE = 1e-12f;

    private final int bins;
    private final int planes;
    private final LineBins shape;
    private final float[] @Nullable [] sums;

    LineSums(SinogramLayout layout, int count) {
        bins = layout.tofBins();
        planes = layout.planes();
        shape = new LineBins(layout.withoutTof());
        sums = new float[count][];
    }

    /** Adds {@code a b} in every bin to one of the sums. */
    void addProducts(int which, LineBins a, LineBins b) {
        add(which, a.data(), b.data(), bins);
    }

    /** The same for bins without TOF. */
    void addPlanes(int which, LineBins a, LineBins b) {
        add(which, a.data(), b.data(), 1);
    }

    private void add(int which, float[] a, float[] b, int rows) {
        int stride = shape.stride();
        if (sums[which] == null) {
            sums[which] = Lanes.allocate(stride);
        }
        float[] sum = sums[which];
        for (int n = Lanes.START; n < Lanes.START + stride; n += Lanes.COUNT) {
            FloatVector total = Lanes.all(0);
            for (int row = 0, at = n; row < rows; row++, at += stride) {
                total = Lanes.load(a, at).fma(Lanes.load(b, at), total);
            }
            total.add(Lanes.load(sum, n)).intoArray(sum, n);
        }
    }

    /** One of the sums, which starts again from zero. */
    double total(int which) {
        float[] sum = sums[which];
        double total = 0;
        for (int plane = 0; sum != null && plane < planes; plane++) {
            total += sum[shape.index(0, plane)];
        }
        if (sum != null) {
            Arrays.fill(sum, 0);
        }
        return total;
    }

    /** Turns each bin's mean into its plane's factor over that mean. */
    void invert(LineBins means, LineBins factors) {
        float[] values = means.data();
        int stride = shape.stride();
        for (int n = Lanes.START; n < Lanes.START + stride; n += Lanes.COUNT) {
            FloatVector factor = Lanes.load(factors.data(), n);
            for (int row = 0, at = n; row < bins; row++, at += stride) {
                factor.div(Lanes.load(values, at).max(NEGLIGIBLE)).intoArray(values, at);
            }
        }
    }

    /** {@code to += weight from} in every bin. */
    void addScaled(LineBins from, double weight, LineBins to) {
        Lanes.addScaled(from.data(), Lanes.START, (float) weight, to.data(), Lanes.START, bins * shape.stride());
    }

    /** {@code to = a b} in every bin. */
    void multiply(LineBins a, LineBins b, LineBins to) {
        Lanes.product(1, a.data(), b.data(), to.data(), bins * shape.stride());
    }
}
