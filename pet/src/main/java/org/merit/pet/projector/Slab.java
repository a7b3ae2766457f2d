package org.merit.pet.projector;

import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The image along one line: a row for each step, blended from that step's two columns and padded with zeros, so that
 * every segment can read shifted vectors from it.
 */
final class Slab {
    private static final VectorSpecies<Float> SPECIES = Lanes.SPECIES;

    /** What forward projection reads. */
    final float[] values;

    // Back projection adds to a point and the next one. Two arrays keep those stores from overlapping, which stalls.
    final float[] lowerSums;
    final float[] upperSums;

    final int rowLength;

    /** The place in a row of each lattice point from {@link #firstPoint} on. */
    final int[] placeOfPoint;

    final int firstPoint;

    private final int phases;
    private final int phaseLength;
    private final int paddedLength;
    private final int padding;

    /** A slab from which runs of {@code longestRun} values can be read, starting at any point in the given range. */
    Slab(AxialLattice lattice, int mostSteps, int firstPoint, int lastPoint, int longestRun) {
        this.firstPoint = firstPoint;
        phases = lattice.phases();
        phaseLength = lattice.phaseLength();
        padding = Lanes.roundUp(Math.max(0, lattice.firstIndex() - Math.floorDiv(firstPoint, phases)));
        int end = Math.floorDiv(lastPoint, phases) - lattice.firstIndex() + longestRun;
        paddedLength = padding + Lanes.roundUp(Math.max(phaseLength, end));
        rowLength = phases * paddedLength;
        placeOfPoint = IntStream.rangeClosed(firstPoint, lastPoint)
                .map(point -> Math.floorMod(point, phases) * paddedLength + padding + Math.floorDiv(point, phases) - lattice.firstIndex())
                .toArray();
        values = Lanes.allocate((long) mostSteps * rowLength);
        lowerSums = Lanes.allocate((long) mostSteps * rowLength);
        upperSums = Lanes.allocate((long) mostSteps * rowLength);
    }

    void gather(Trace trace, Columns image) {
        int stride = image.stride();
        for (int phase = 0; phase < phases; phase++) {
            int column = Lanes.START + phase * phaseLength;
            int row = Lanes.START + phase * paddedLength + padding;
            for (int step = 0; step < trace.steps; step++) {
                blend(image.data(), column + trace.first[step] * stride, column + trace.second[step] * stride,
                        trace.firstWeight[step], trace.secondWeight[step], row + step * rowLength);
            }
        }
    }

    /** Adds the sums to the image and empties them. Sums in the padding lie outside the image and are never read. */
    void scatter(Trace trace, Columns image) {
        int stride = image.stride();
        for (int phase = 0; phase < phases; phase++) {
            int column = Lanes.START + phase * phaseLength;
            int row = Lanes.START + phase * paddedLength + padding;
            for (int step = 0; step < trace.steps; step++) {
                spread(image.data(), column + trace.first[step] * stride, column + trace.second[step] * stride,
                        trace.firstWeight[step], trace.secondWeight[step], row + step * rowLength);
            }
        }
    }

    private void blend(float[] image, int first, int second, float firstWeight, float secondWeight, int row) {
        FloatVector a = FloatVector.broadcast(SPECIES, firstWeight);
        FloatVector b = FloatVector.broadcast(SPECIES, secondWeight);
        for (int z = 0; z < phaseLength; z += Lanes.COUNT) {
            FloatVector.fromArray(SPECIES, image, first + z).fma(a, FloatVector.fromArray(SPECIES, image, second + z).mul(b)).intoArray(values, row + z);
        }
    }

    private void spread(float[] image, int first, int second, float firstWeight, float secondWeight, int row) {
        FloatVector a = FloatVector.broadcast(SPECIES, firstWeight);
        FloatVector b = FloatVector.broadcast(SPECIES, secondWeight);
        FloatVector zero = FloatVector.zero(SPECIES);
        for (int z = 0; z < phaseLength; z += Lanes.COUNT) {
            FloatVector sum = FloatVector.fromArray(SPECIES, lowerSums, row + z).add(FloatVector.fromArray(SPECIES, upperSums, row + z));
            zero.intoArray(lowerSums, row + z);
            zero.intoArray(upperSums, row + z);
            sum.fma(a, FloatVector.fromArray(SPECIES, image, first + z)).intoArray(image, first + z);
            sum.fma(b, FloatVector.fromArray(SPECIES, image, second + z)).intoArray(image, second + z);
        }
    }
}
