package org.merit.pet.projector;

import java.util.stream.IntStream;
import org.merit.core.Workers;
import org.merit.core.image.Grid;

/**
 * Evenly spaced heights, a whole number of them from one plane of a segment to the next, so that every plane meets the
 * lattice at the same fraction. Point 0 is the first slice. A column is stored as that many <em>phases</em>, each
 * holding every point that one vector of planes reads.
 *
 * <p>When the slices lie on the lattice, interpolating on it is exactly interpolating between slices. Otherwise it is
 * at least eight times finer than the slices.
 */
final class AxialLattice {
    private static final int LEAST_REFINEMENT = 8;

    private final int phases;
    private final double spacingMm;
    private final int slices;
    private final int firstIndex;
    private final int phaseLength;
    private final boolean isSlices;

    // Stored point n is lower[n] slices up plus a fraction, as weights on that slice and the next.
    private final int[] lower;
    private final float[] lowerWeight;
    private final float[] upperWeight;

    AxialLattice(Grid grid, double planeStepMm) {
        double sliceMm = grid.spacingMm(2);
        slices = grid.nz();
        phases = phasesFor(planeStepMm / sliceMm, slices);
        spacingMm = planeStepMm / phases;
        double exact = sliceMm / spacingMm;
        double perSlice = isWhole(exact, slices) ? Math.rint(exact) : exact;
        isSlices = phases == 1 && perSlice == 1;
        // The image falls to zero over one slice beyond each end.
        firstIndex = Math.floorDiv((int) Math.floor(-perSlice) + 1, phases);
        int lastIndex = Math.floorDiv((int) Math.ceil(slices * perSlice) - 1, phases);
        phaseLength = Lanes.roundUp(lastIndex - firstIndex + 1);
        lower = new int[phases * phaseLength];
        lowerWeight = new float[lower.length];
        upperWeight = new float[lower.length];
        for (int n = 0; n < lower.length; n++) {
            int point = (firstIndex + n % phaseLength) * phases + n / phaseLength;
            double slice = point / perSlice;
            lower[n] = (int) Math.max(0, Math.min(slices - 1, Math.floor(slice)));
            lowerWeight[n] = (float) Math.max(0, 1 - Math.abs(slice - lower[n]));
            upperWeight[n] = lower[n] + 1 < slices ? (float) Math.max(0, 1 - Math.abs(slice - lower[n] - 1)) : 0;
        }
    }

    private static int phasesFor(double slicesPerPlane, int slices) {
        int most = (int) Math.ceil(LEAST_REFINEMENT * slicesPerPlane);
        return IntStream.range(1, most)
                .filter(n -> isWhole(n / slicesPerPlane, slices))
                .findFirst()
                .orElse(most);
    }

    /** Whether rounding the points per slice moves no slice by more than 1% of its thickness. */
    private static boolean isWhole(double perSlice, int slices) {
        return Math.abs(perSlice - Math.rint(perSlice)) * slices < 0.01 * perSlice;
    }

    int phases() {
        return phases;
    }

    double spacingMm() {
        return spacingMm;
    }

    /** The first stored entry of each phase is point {@code firstIndex() * phases() + phase}. */
    int firstIndex() {
        return firstIndex;
    }

    int phaseLength() {
        return phaseLength;
    }

    /** Whether an image's columns are already in the lattice's form. */
    boolean isSlices() {
        return isSlices;
    }

    void interpolate(Columns image, Columns lattice, Workers workers) {
        float[] from = image.data();
        float[] to = lattice.data();
        workers.forEach(image.box().ny(), j -> {
            for (int i = 0; i < image.box().nx(); i++) {
                int column = image.start(i, j);
                int at = lattice.start(i, j);
                for (int n = 0; n < lower.length; n++) {
                    to[at + n] = lowerWeight[n] * from[column + lower[n]]
                            + upperWeight[n] * from[column + Math.min(lower[n] + 1, slices - 1)];
                }
            }
        });
    }

    /** Adds the transpose of {@link #interpolate} to the image. */
    void addTransposed(Columns lattice, Columns image, Workers workers) {
        float[] from = lattice.data();
        float[] to = image.data();
        workers.forEach(image.box().ny(), j -> {
            for (int i = 0; i < image.box().nx(); i++) {
                int column = image.start(i, j);
                int at = lattice.start(i, j);
                for (int n = 0; n < lower.length; n++) {
                    to[column + lower[n]] += lowerWeight[n] * from[at + n];
                    to[column + Math.min(lower[n] + 1, slices - 1)] += upperWeight[n] * from[at + n];
                }
            }
        });
    }
}
