package org.merit.pet.reconstruction;

import static org.merit.pet.projector.Lanes.all;
import static org.merit.pet.projector.Lanes.load;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.pet.projector.Columns;
import org.merit.pet.projector.Footprint;
import org.merit.pet.projector.Lanes;

/**
 * The relative difference prior's terms in an {@link ImageUpdate}. For a voxel {@code a} and a neighbour {@code b} in
 * the field, {@code omega = beta w (D + 2 b) / D^2} with {@code D = a + b + gamma |a - b|}.
 */
final class Neighbourhood {
    private final Footprint support;
    private final boolean[] inField;
    private final Columns curvature;
    private final double beta;
    private final float gamma;

    /** 1 at {@code START + z} for each real slice, and 0 around. */
    private final float[] slices;

    /** The field is where {@code start} is not zero. */
    Neighbourhood(Columns start, Footprint support, double beta, double gamma) {
        this.support = support;
        this.beta = beta;
        this.gamma = (float) gamma;
        Grid box = support.box();
        curvature = Columns.zeros(support);
        inField = new boolean[box.nx() * box.ny()];
        for (int c = 0; c < inField.length; c++) {
            inField[c] = start.data()[start.start(c, 0)] > 0;
        }
        slices = Lanes.allocate(start.stride());
        Arrays.fill(slices, Lanes.START, Lanes.START + box.nz(), 1);
    }

    /** {@code 2 a} times the sum of {@code omega}, from the last {@link #add}. */
    Columns curvature() {
        return curvature;
    }

    /** Adds the sum of {@code omega (a + b)} to the numerator. */
    void add(Columns image, Columns numerator, Workers workers) {
        Grid box = support.box();
        float[] weights = new float[27];
        for (int n = 0; n < weights.length; n++) {
            int row = n / 3 % 3;
            int slice = n / 9;
            double distance = box.position(n % 3 - 1, row - 1, slice - 1)
                    .minus(box.origin())
                    .length();
            weights[n] = n == 13 ? 0 : (float) (beta * box.spacingMm(0) / distance);
        }
        curvature.clear(workers);
        workers.forEach(box.ny(), j -> {
            for (int i = 0; i < box.nx(); i++) {
                for (int n = 0; isInField(i, j) && n < weights.length; n++) {
                    int x = i + n % 3 - 1;
                    int y = j + n / 3 % 3 - 1;
                    if (weights[n] > 0 && isInField(x, y)) {
                        addColumn(image, numerator.data(), image.start(i, j), image.start(x, y), n / 9 - 1, weights[n]);
                    }
                }
            }
        });
    }

    private boolean isInField(int i, int j) {
        Grid box = support.box();
        return i >= 0 && j >= 0 && i < box.nx() && j < box.ny() && inField[i + box.nx() * j];
    }

    private void addColumn(Columns image, float[] numerator, int at, int other, int shift, float weight) {
        float[] values = image.data();
        float[] sums = curvature.data();
        for (int z = 0; z < image.stride(); z += Lanes.COUNT) {
            FloatVector a = load(values, at + z);
            FloatVector b = load(values, other + z + shift);
            FloatVector inverse =
                    all(1).div(a.add(b).add(a.sub(b).abs().mul(gamma)).add(Osem.NEGLIGIBLE));
            FloatVector scaled = b.add(b)
                    .mul(inverse)
                    .add(1)
                    .mul(load(slices, Lanes.START + z + shift).mul(weight));
            a.add(b).mul(inverse).fma(scaled, load(numerator, at + z)).intoArray(numerator, at + z);
            a.add(a).mul(inverse).fma(scaled, load(sums, at + z)).intoArray(sums, at + z);
        }
    }
}
