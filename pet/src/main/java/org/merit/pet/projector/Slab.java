package org.merit.pet.projector;

import static org.merit.pet.projector.Lanes.all;
import static org.merit.pet.projector.Lanes.load;

import java.util.Arrays;
import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;

/**
 * The image along one line: a row for each knot, padded with zeros so that every segment can read shifted vectors from
 * it. Each step blends its two columns, and shares the result between the knots on either side by its distance.
 */
final class Slab {
    private static final int CACHE_LINE = 16;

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

    /** Keeps the JIT from dropping the reads of {@link #prefetch}. */
    private int prefetched;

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
                .map(point -> Math.floorMod(point, phases) * paddedLength
                        + padding
                        + Math.floorDiv(point, phases)
                        - lattice.firstIndex())
                .toArray();
        values = Lanes.allocate((mostSteps + 1L) * rowLength);
        lowerSums = Lanes.allocate((long) mostSteps * rowLength);
        upperSums = Lanes.allocate((long) mostSteps * rowLength);
    }

    void gather(Trace trace, Columns image) {
        for (int phase = 0; phase < phases; phase++) {
            int row = Lanes.START + phase * paddedLength + padding;
            Arrays.fill(values, row, row + phaseLength, 0);
            walk(trace, image, phase, true);
        }
    }

    /** Adds the sums to the image and empties them. Sums in the padding lie outside the image and are never read. */
    void scatter(Trace trace, Columns image) {
        for (int phase = 0; phase < phases; phase++) {
            for (int knot = 0; knot < trace.knots; knot++) {
                takeSums(Lanes.START + phase * paddedLength + padding + knot * rowLength);
            }
            walk(trace, image, phase, false);
        }
    }

    private void walk(Trace trace, Columns image, int phase, boolean forward) {
        int stride = image.stride();
        int column = Lanes.START + phase * phaseLength;
        int row = Lanes.START + phase * paddedLength + padding;
        prefetch(trace, image.data(), stride, column);
        float perStep = 1f / trace.knotSteps;
        for (int step = 0, past = 0; step < trace.steps; step++) {
            int first = column + trace.first[step] * stride;
            int second = column + trace.second[step] * stride;
            if (forward) {
                blend(
                        image.data(),
                        first,
                        second,
                        trace.firstWeight[step],
                        trace.secondWeight[step],
                        row,
                        past * perStep);
            } else {
                spread(
                        image.data(),
                        first,
                        second,
                        trace.firstWeight[step],
                        trace.secondWeight[step],
                        row,
                        past * perStep);
            }
            if (++past == trace.knotSteps) {
                past = 0;
                row += rowLength;
            }
        }
    }

    /** A step that is on a knot also empties the next knot's row. */
    private void blend(
            float[] image, int first, int second, float firstWeight, float secondWeight, int row, float onward) {
        FloatVector a = all(firstWeight);
        FloatVector b = all(secondWeight);
        FloatVector here = all(1 - onward);
        FloatVector there = all(onward);
        int next = row + rowLength;
        for (int z = 0; z < phaseLength; z += Lanes.COUNT) {
            FloatVector value =
                    load(image, first + z).fma(a, load(image, second + z).mul(b));
            value.fma(here, load(values, row + z)).intoArray(values, row + z);
            if (onward == 0) {
                there.intoArray(values, next + z);
            } else {
                value.fma(there, load(values, next + z)).intoArray(values, next + z);
            }
        }
    }

    /** Reads a little of each column that the line before did not use. So short a loop keeps many reads in flight. */
    private void prefetch(Trace trace, float[] image, int stride, int column) {
        int[] leading = trace.secondLeads ? trace.second : trace.first;
        int bits = prefetched;
        for (int z = 0; z < phaseLength; z += CACHE_LINE) {
            for (int step = 0; step < trace.steps; step++) {
                bits ^= Float.floatToRawIntBits(image[column + z + leading[step] * stride]);
            }
        }
        prefetched = bits;
    }

    private void takeSums(int row) {
        FloatVector zero = all(0);
        for (int z = row; z < row + phaseLength; z += Lanes.COUNT) {
            load(lowerSums, z).add(load(upperSums, z)).intoArray(values, z);
            zero.intoArray(lowerSums, z);
            zero.intoArray(upperSums, z);
        }
    }

    private void spread(
            float[] image, int first, int second, float firstWeight, float secondWeight, int row, float onward) {
        FloatVector a = all(firstWeight);
        FloatVector b = all(secondWeight);
        FloatVector here = all(1 - onward);
        FloatVector there = all(onward);
        int next = onward == 0 ? row : row + rowLength;
        for (int z = 0; z < phaseLength; z += Lanes.COUNT) {
            FloatVector sum =
                    load(values, row + z).fma(here, load(values, next + z).mul(there));
            sum.fma(a, load(image, first + z)).intoArray(image, first + z);
            sum.fma(b, load(image, second + z)).intoArray(image, second + z);
        }
    }
}
