package org.merit.learn.iqt;

import java.util.stream.IntStream;

/**
 * What trees split on. In the order that model files number them: the centre voxel; the mean and SD (divisor n) of the
 * central 3³; the length of the gradient, in value per voxel, between that cube's faces; the centre less the patch's
 * mean; the patch's mean and SD; (m − M) / (|m| + |M|) for the means m of the cube and M of the patch; and the
 * {@link SliceNoise}.
 */
final class Features {
    static final int COUNT = 9;

    private final int side;
    private final int size;

    Features(int side) {
        this.side = side;
        this.size = side * side * side;
    }

    /** Those that are tried. A patch of 3 is its own central cube, and the plain method does without the last two. */
    static int[] tried(IqtSettings settings) {
        return IntStream.range(0, settings.preserveSuv() ? COUNT : 7)
                .filter(feature -> settings.patch() > 3 || feature < 5 || feature == 8)
                .toArray();
    }

    void measure(float[] patch, float sliceNoise, float[] features) {
        int middle = size / 2;
        float centre = patch[middle];
        // Sums are about the centre, so that a flat patch has an SD of exactly 0.
        float cubeSum = 0;
        float cubeSquares = 0;
        float alongX = 0;
        float alongY = 0;
        float alongZ = 0;
        for (int z = -1; z <= 1; z++) {
            for (int y = -1; y <= 1; y++) {
                int at = middle + (z * side + y) * side;
                float a = patch[at - 1] - centre;
                float b = patch[at] - centre;
                float c = patch[at + 1] - centre;
                float row = a + b + c;
                cubeSum += row;
                cubeSquares += a * a + b * b + c * c;
                alongX += c - a;
                alongY += y * row;
                alongZ += z * row;
            }
        }
        float sum = patch[size - 1] - centre;
        float squares = sum * sum;
        int quarter = size / 4;
        for (int n = 0; n < quarter; n++) {
            float a = patch[n] - centre;
            float b = patch[n + quarter] - centre;
            float c = patch[n + 2 * quarter] - centre;
            float d = patch[n + 3 * quarter] - centre;
            sum += (a + b) + (c + d);
            squares += (a * a + b * b) + (c * c + d * d);
        }
        for (int n = 4 * quarter; n < size - 1; n++) {
            float a = patch[n] - centre;
            sum += a;
            squares += a * a;
        }
        float cubeMean = centre + cubeSum / 27;
        float mean = centre + sum / size;
        features[0] = centre;
        features[1] = cubeMean;
        features[2] = sd(cubeSum, cubeSquares, 27);
        features[3] = (float) Math.sqrt(alongX * alongX + alongY * alongY + alongZ * alongZ) / 18;
        features[4] = -sum / size;
        features[5] = mean;
        features[6] = sd(sum, squares, size);
        features[7] = (cubeMean - mean) / (Math.abs(cubeMean) + Math.abs(mean) + Float.MIN_NORMAL);
        features[8] = sliceNoise;
    }

    private static float sd(float sum, float squares, int count) {
        float variance = (squares - sum * sum / count) / count;
        return variance > 0 ? (float) Math.sqrt(variance) : 0;
    }
}
