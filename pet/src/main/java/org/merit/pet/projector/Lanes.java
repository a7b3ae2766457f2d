package org.merit.pet.projector;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;
import org.merit.core.InputException;

/** The vector shape, and arrays laid out for it. */
public final class Lanes {
    private static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;
    public static final int COUNT = SPECIES.length();

    /**
     * The first index that lies on a cache line when objects do ({@code -XX:ObjectAlignmentInBytes=64}): an array's
     * header is 16 bytes. Only speed depends on it.
     */
    public static final int START = 12;

    private Lanes() {}

    /** The least multiple of the vector length that holds so many values. */
    public static int roundUp(int length) {
        return (length + COUNT - 1) / COUNT * COUNT;
    }

    /** An array with room for so many values from {@link #START} on, and one more for shifted loads. */
    public static float[] allocate(long length) {
        if (length > Integer.MAX_VALUE - 2 * START) {
            throw new InputException(
                    "The image is too large to project. Use larger voxels or a smaller field of view.");
        }
        return new float[START + (int) length + 1];
    }

    public static FloatVector load(float[] array, int at) {
        return FloatVector.fromArray(SPECIES, array, at);
    }

    public static FloatVector all(float value) {
        return FloatVector.broadcast(SPECIES, value);
    }

    /** {@code to[n] = factor a[n] b[n]}, for whole vectors from {@link #START} on. */
    public static void product(float factor, float[] a, float[] b, float[] to, int length) {
        for (int n = START; n < START + length; n += COUNT) {
            load(a, n).mul(load(b, n)).mul(factor).intoArray(to, n);
        }
    }

    /** {@code to[n] = sum over t of weights[t] from[n + t stride]}, for whole vectors. */
    public static void weightedSum(
            float[] from, int start, int stride, float[] weights, float[] to, int at, int length) {
        int n = 0;
        // Four sums at a time, since each waits for its own last term.
        for (; n + 4 * COUNT <= length; n += 4 * COUNT) {
            FloatVector a = all(0);
            FloatVector b = a;
            FloatVector c = a;
            FloatVector d = a;
            for (int t = 0, place = start + n; t < weights.length; t++, place += stride) {
                FloatVector weight = all(weights[t]);
                a = load(from, place).fma(weight, a);
                b = load(from, place + COUNT).fma(weight, b);
                c = load(from, place + 2 * COUNT).fma(weight, c);
                d = load(from, place + 3 * COUNT).fma(weight, d);
            }
            a.intoArray(to, at + n);
            b.intoArray(to, at + n + COUNT);
            c.intoArray(to, at + n + 2 * COUNT);
            d.intoArray(to, at + n + 3 * COUNT);
        }
        for (; n < length; n += COUNT) {
            FloatVector sum = all(0);
            for (int t = 0; t < weights.length; t++) {
                sum = load(from, start + n + t * stride).fma(all(weights[t]), sum);
            }
            sum.intoArray(to, at + n);
        }
    }

    /** {@code to[n] += weight from[n]}, for whole vectors. */
    public static void addScaled(float[] from, int start, float weight, float[] to, int at, int length) {
        FloatVector factor = all(weight);
        for (int n = 0; n < length; n += COUNT) {
            load(from, start + n).fma(factor, load(to, at + n)).intoArray(to, at + n);
        }
    }
}
