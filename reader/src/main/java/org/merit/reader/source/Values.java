package org.merit.reader.source;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.merit.core.Seed;

/** A sorted sample of the values of one image or of many, and the largest of them all. */
final class Values {
    private static final int MOST_OF_AN_IMAGE = 1 << 14;
    private static final int MOST_OF_A_STUDY = 1 << 23;

    private final float[] sorted;
    private final double max;

    private Values(float[] sample, double max) {
        Arrays.sort(sample);
        sorted = sample;
        this.max = max;
    }

    static int sampleSize(int images) {
        return Math.min(MOST_OF_AN_IMAGE, MOST_OF_A_STUDY / images);
    }

    /** Images of one size are sampled at the same voxels, so that arms are compared place by place. */
    static Values of(float[] values, int size) {
        UniformRandomProvider random = new Seed(1).random();
        float[] sample = new float[Math.min(size, values.length)];
        for (int i = 0; i < sample.length; i++) {
            sample[i] = values[values.length <= size ? i : random.nextInt(values.length)];
        }
        float max = values[0];
        for (float value : values) {
            max = Math.max(max, value);
        }
        return new Values(sample, max);
    }

    static Values pooled(List<Values> images) {
        FloatBuffer all = FloatBuffer.allocate(
                images.stream().mapToInt(image -> image.sorted.length).sum());
        images.forEach(image -> all.put(image.sorted));
        return new Values(
                all.array(), images.stream().mapToDouble(Values::max).max().orElseThrow());
    }

    double max() {
        return max;
    }

    double mean() {
        return IntStream.range(0, sorted.length)
                .mapToDouble(i -> sorted[i])
                .average()
                .orElseThrow();
    }

    /** The value of the nearest rank. */
    double quantile(double share) {
        return sorted[(int) Math.round(share * (sorted.length - 1))];
    }

    Values fromMeanUp() {
        double mean = mean();
        int first = IntStream.range(0, sorted.length)
                .filter(i -> sorted[i] >= mean)
                .findFirst()
                .orElse(0);
        return new Values(Arrays.copyOfRange(sorted, first, sorted.length), max);
    }
}
