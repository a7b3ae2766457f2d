package org.merit.pet.reconstruction;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.pet.scan.Sinogram;
import org.merit.pet.scanner.Segment;
import org.merit.pet.scanner.SinogramLayout;

/** One view of {@link Sinograms}, by line, with only the bins that hold counts and can be detected. */
final class SparseView {
    /** For each radial bin and then plane. */
    final float[] factors;

    /** The first event of each line, and then the number of events. */
    final int[] starts;

    /** The TOF bin in the upper half and the plane in the lower. */
    final int[] addresses;

    final float[] counts;
    final float[] backgrounds;

    private SparseView(float[] factors, int[] starts) {
        this.factors = factors;
        this.starts = starts;
        int size = starts[starts.length - 1];
        addresses = new int[size];
        counts = new float[size];
        backgrounds = new float[size];
    }

    long bytes() {
        return 4L * factors.length + 12L * counts.length;
    }

    /** Holds one thread's dense views. */
    static final class Reader {
        private final Dense prompts;
        private final @Nullable Dense multiplicative;
        private final @Nullable Dense additive;
        private final boolean tof;
        private final int width;
        private final int planes;

        Reader(Sinograms source, boolean tof) {
            SinogramLayout layout = source.prompts().layout();
            this.tof = tof;
            width = layout.radialBins();
            planes = layout.planes();
            prompts = new Dense("prompts", source.prompts(), layout);
            multiplicative = source.multiplicative() == null
                    ? null
                    : new Dense("multiplicative", source.multiplicative(), layout);
            additive = source.additive() == null ? null : new Dense("additive", source.additive(), layout);
        }

        SparseView read(int view) {
            float[] factors = factors(view);
            int bins = prompts.read(view, !tof);
            if (additive != null) {
                additive.read(view, !tof);
            }
            int[] found = new int[width];
            int[] starts = new int[width + 1];
            for (int row = 0; row < bins * planes; row++) {
                for (int n = 0, count = find(row, factors, found); n < count; n++) {
                    starts[found[n] + 1]++;
                }
            }
            Arrays.parallelPrefix(starts, Integer::sum);
            SparseView sparse = new SparseView(factors, starts);
            int[] next = starts.clone();
            for (int row = 0; row < bins * planes; row++) {
                int bin = row / planes;
                int plane = row % planes;
                for (int n = 0, count = find(row, factors, found); n < count; n++) {
                    int event = next[found[n]]++;
                    sparse.addresses[event] = bin << Character.SIZE | plane;
                    sparse.counts[event] = prompts.get(bin, plane, found[n]);
                    sparse.backgrounds[event] = additive == null ? 0 : additive.get(bin, plane, found[n]);
                }
            }
            return sparse;
        }

        /** Lists the radial bins that count in one plane of one TOF bin, and gives their number. */
        private int find(int row, float[] factors, int[] found) {
            float[] values = prompts.values[row / planes];
            int plane = row % planes;
            int count = 0;
            for (int radial = 0; radial < width; radial++) {
                found[count] = radial;
                // Values are not negative, so this is 1 for any but zero, with no branch to mispredict.
                count += -(Float.floatToRawIntBits(values[plane * width + radial]) & Integer.MAX_VALUE) >>> 31;
            }
            int kept = 0;
            for (int n = 0; n < count; n++) {
                found[kept] = found[n];
                kept += factors[found[n] * planes + plane] > 0 ? 1 : 0;
            }
            return kept;
        }

        private float[] factors(int view) {
            float[] factors = new float[width * planes];
            if (multiplicative == null) {
                Arrays.fill(factors, 1);
                return factors;
            }
            multiplicative.read(view, false);
            if (!Arrays.stream(multiplicative.values).allMatch(bin -> Arrays.equals(bin, multiplicative.values[0]))) {
                throw new InputException(
                        "The multiplicative sinogram differs between TOF bins, which Merit does not model. Give one without TOF.");
            }
            for (int plane = 0; plane < planes; plane++) {
                for (int radial = 0; radial < width; radial++) {
                    factors[radial * planes + plane] = multiplicative.get(0, plane, radial);
                }
            }
            return factors;
        }
    }

    /** One sinogram's latest view, with planes numbered as in the prompts. */
    private static final class Dense {
        private final String name;
        private final Sinogram sinogram;
        private final float[][] values;
        private final int[] rowOfPlane;

        Dense(String name, Sinogram sinogram, SinogramLayout prompts) {
            this.name = name;
            this.sinogram = sinogram;
            values = sinogram.newView();
            List<Segment> own = sinogram.layout().segments();
            rowOfPlane = prompts.segments().stream()
                    .flatMapToInt(segment -> {
                        int first = own.subList(0, own.indexOf(segment)).stream()
                                .mapToInt(Segment::planes)
                                .sum();
                        return IntStream.range(first, first + segment.planes());
                    })
                    .map(plane -> plane * prompts.radialBins())
                    .toArray();
        }

        /** Reads a view, adds its TOF bins into the first if asked, and gives the number of bins to use. */
        int read(int view, boolean merge) {
            sinogram.read(view, values);
            for (int bin = 0; bin < values.length; bin++) {
                for (float value : values[bin]) {
                    if (!(value >= 0 && value <= Float.MAX_VALUE)) {
                        throw new InputException("View " + view + " of the " + name + " sinogram holds " + value
                                + ". OSEM needs finite values that are not negative:"
                                + " give uncorrected prompts, and check the header's byte order.");
                    }
                }
                for (int n = 0; merge && bin > 0 && n < values[0].length; n++) {
                    values[0][n] += values[bin][n];
                }
            }
            return merge ? 1 : values.length;
        }

        float get(int bin, int plane, int radial) {
            return values[bin][rowOfPlane[plane] + radial];
        }
    }
}
