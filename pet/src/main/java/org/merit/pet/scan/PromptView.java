package org.merit.pet.scan;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.pet.scanner.SinogramLayout;

/**
 * The prompts of one view, without its empty bins. A bin's <em>address</em> in its line is its plane shifted left by
 * {@link #tofBits}, plus its TOF bin. Each 16-bit entry holds, in its upper 12 bits, the rise in address from the
 * entry before (from 0 at the start of a line), and in its lower 4 bits a count. A longer rise or a larger count takes
 * several entries.
 */
public final class PromptView {
    private static final int COUNT_BITS = 4;
    private static final int MAX_COUNT = (1 << COUNT_BITS) - 1;
    private static final int MAX_RISE = Character.MAX_VALUE >> COUNT_BITS;

    private final int[] starts;
    private final char[] entries;

    /** The arrays are shared. {@code starts} has the first entry of each line, and then the number of entries. */
    public PromptView(int[] starts, char[] entries) {
        this.starts = starts;
        this.entries = entries;
    }

    public static PromptView empty(SinogramLayout layout) {
        return new PromptView(new int[layout.radialBins() + 1], new char[0]);
    }

    /** The bits that hold a TOF bin. */
    private static int tofBits(SinogramLayout layout) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(layout.tofBins() - 1);
    }

    public int[] starts() {
        return starts;
    }

    public char[] entries() {
        return entries;
    }

    /**
     * The number of prompts, for a view that comes from outside.
     *
     * @throws InputException if a line or a bin lies beyond the layout
     */
    public long checkedTotal(SinogramLayout layout) {
        int lines = layout.radialBins();
        int planes = layout.planes();
        int tofBins = layout.tofBins();
        boolean fits = starts.length == lines + 1
                && starts[0] == 0
                && starts[lines] == entries.length
                && IntStream.range(0, lines).allMatch(n -> starts[n] <= starts[n + 1]);
        long total = 0;
        for (int radial = 0; fits && radial < lines; radial++) {
            Cursor line = line(layout, radial);
            for (int n = 0; fits && n < line.size(); n++) {
                total += line.next();
                fits = line.tofBin() < tofBins && line.plane() < planes;
            }
        }
        if (!fits) {
            throw new InputException(
                    "The prompts do not fit the scanner's " + layout.describe() + ". Simulate the scan again.");
        }
        return total;
    }

    /** A reader of one line's entries. */
    public Cursor line(SinogramLayout layout, int radial) {
        return new Cursor(entries, starts[radial], starts[radial + 1] - starts[radial], tofBits(layout));
    }

    /** Steps through a line's entries, several of which may name one bin. */
    public static final class Cursor {
        private final char[] entries;
        private final int size;
        private final int bits;
        private int at;
        private int address;

        private Cursor(char[] entries, int first, int size, int bits) {
            this.entries = entries;
            this.size = size;
            this.bits = bits;
            at = first;
        }

        public int size() {
            return size;
        }

        /** Moves to the next entry, and gives its count. */
        public int next() {
            int entry = entries[at++];
            address += entry >> COUNT_BITS;
            return entry & MAX_COUNT;
        }

        public int plane() {
            return address >> bits;
        }

        public int tofBin() {
            return address & ((1 << bits) - 1);
        }
    }

    /** Collects counts in order of line and address. */
    public static final class Builder {
        private final int[] starts;
        private final int bits;
        private char[] entries = new char[1 << 12];
        private int size;
        private int lines;
        private int address;
        private long total;

        public Builder(SinogramLayout layout) {
            starts = new int[layout.radialBins() + 1];
            bits = tofBits(layout);
        }

        public void add(int plane, int tofBin, int count) {
            int rise = (plane << bits) + tofBin - address;
            address += rise;
            total += count;
            // Long rises go in whole planes, so that every entry names a real bin.
            for (int stride = MAX_RISE >> bits << bits; rise > MAX_RISE; rise -= stride) {
                append(stride, 0);
            }
            int left = count;
            for (; left > MAX_COUNT; left -= MAX_COUNT, rise = 0) {
                append(rise, MAX_COUNT);
            }
            append(rise, left);
        }

        public void endLine() {
            starts[++lines] = size;
            address = 0;
        }

        public long total() {
            return total;
        }

        public PromptView build() {
            return new PromptView(starts, Arrays.copyOf(entries, size));
        }

        private void append(int rise, int count) {
            if (size == entries.length) {
                entries = Arrays.copyOf(entries, 2 * size);
            }
            entries[size++] = (char) (rise << COUNT_BITS | count);
        }
    }
}
