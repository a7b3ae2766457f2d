package org.merit.core.image;

/** Lengths that the FFT handles quickly. */
public final class FourierSize {
    private FourierSize() {}

    /** The least size from n up with no prime factor above 5. */
    public static int from(int n) {
        int rest = n;
        for (int factor : new int[] {2, 3, 5}) {
            while (rest % factor == 0) {
                rest /= factor;
            }
        }
        return rest == 1 ? n : from(n + 1);
    }
}
