package org.merit.core.image;

/** Lengths that the FFT handles quickly. */
public final class FourierSize {
    private FourierSize() {}

    /** The least size from n up with no prime factor above 5. */
    public static int from(int n) {
        return from(n, Integer.MAX_VALUE);
    }

    /** The same among sizes that are a power of two times an odd number up to this. With 1, a power of two. */
    public static int from(int n, int mostOdd) {
        for (int size = Math.max(1, n); ; size++) {
            int rest = size >> Integer.numberOfTrailingZeros(size);
            if (rest <= mostOdd && without(5, without(3, rest)) == 1) {
                return size;
            }
        }
    }

    private static int without(int factor, int n) {
        return n % factor == 0 ? without(factor, n / factor) : n;
    }
}
