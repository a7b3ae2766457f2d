package org.merit.pet.events;

/**
 * The 64-bit words of a list of events, in order of time. Bits 62 and 63 give a word's kind, bits 60 and 61 an event's
 * {@link Label}, and the rest its value. An event's value is its bin's address, {@code radial + radialBins (view + views
 * (plane + planes tofBin))}; a time mark's is in milliseconds; any other tag's is kept and never read.
 */
public final class Words {
    public static final int DELAYED = 0;
    public static final int PROMPT = 1;
    public static final int TIME_MARK = 2;
    public static final int OTHER_TAG = 3;

    private static final int KIND_SHIFT = 62;
    private static final int LABEL_SHIFT = 60;

    /** What a prompt really was, which only a simulation can know. */
    public enum Label {
        UNKNOWN(0),
        TRUE(1),
        SCATTERED(2),
        RANDOM(3);

        private final long code;

        Label(long code) {
            this.code = code;
        }
    }

    private Words() {}

    public static long of(int kind, long value) {
        return (long) kind << KIND_SHIFT | value;
    }

    public static long prompt(long address, Label label) {
        return of(PROMPT, label.code << LABEL_SHIFT | address);
    }

    /** The time marks of a simulated list, one for each millisecond that has begun. */
    public static long marks(double durationS) {
        return Math.max(1, (long) Math.ceil(durationS * 1000 - 1e-6));
    }

    public static int kind(long word) {
        return (int) (word >>> KIND_SHIFT);
    }

    /** Whether it is a prompt or a delayed. */
    public static boolean isEvent(long word) {
        return word >= 0;
    }

    public static long value(long word) {
        return word & ((1L << LABEL_SHIFT) - 1);
    }

    public static Label label(long word) {
        return Label.values()[(int) (word >>> LABEL_SHIFT) & 3];
    }
}
