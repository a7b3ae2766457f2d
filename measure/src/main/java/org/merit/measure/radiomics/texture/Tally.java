package org.merit.measure.radiomics.texture;

/**
 * Counts the cells of a matrix: in a plain array if that is no larger than the work of filling it, and otherwise in a hash
 * table, so that time and memory follow the number of entries and not the matrix's size. Rows and columns start at 1;
 * row 0 takes what is to be thrown away, which spares the caller a branch.
 */
final class Tally {
    private static final int ALWAYS_DENSE = 1 << 10;
    private static final int NEVER_DENSE = 1 << 22;
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private final int width;
    private final boolean dense;
    private long[] counts;
    private long[] keys;
    private int used;

    /** For about {@code entries} calls of {@link #add}. */
    Tally(int rows, int columns, long entries) {
        width = columns + 1;
        long cells = (rows + 1L) * width;
        dense = cells <= Math.min(NEVER_DENSE, ALWAYS_DENSE + 4 * entries);
        counts = new long[dense ? (int) cells : 256];
        keys = new long[dense ? 0 : counts.length];
    }

    void add(int row, int column, int count) {
        if (dense) {
            counts[row * width + column] += count;
        } else if (row > 0 && count > 0) {
            if (2 * used >= keys.length) {
                grow();
            }
            put((long) row << 32 | column, count);
        }
    }

    private void put(long key, long count) {
        int last = keys.length - 1;
        int slot = (int) ((key * GOLDEN_RATIO) >>> Long.numberOfLeadingZeros(last));
        while (keys[slot] != key) {
            if (keys[slot] == 0) {
                keys[slot] = key;
                used++;
            } else {
                slot = (slot + 1) & last;
            }
        }
        counts[slot] += count;
    }

    private void grow() {
        long[] oldKeys = keys;
        long[] oldCounts = counts;
        keys = new long[2 * oldKeys.length];
        counts = new long[keys.length];
        used = 0;
        for (int slot = 0; slot < oldKeys.length; slot++) {
            if (oldKeys[slot] != 0) {
                put(oldKeys[slot], oldCounts[slot]);
            }
        }
    }

    /** The cells that are not zero. */
    Cells cells() {
        int first = dense ? width : 0;
        int size = 0;
        for (int slot = first; slot < counts.length; slot++) {
            size += Long.signum(counts[slot]);
        }
        Cells cells = new Cells(new int[size], new int[size], new long[size]);
        for (int slot = first, c = 0; c < size; slot++) {
            if (counts[slot] > 0) {
                cells.rows()[c] = dense ? slot / width : (int) (keys[slot] >>> 32);
                cells.columns()[c] = dense ? slot % width : (int) keys[slot];
                cells.counts()[c++] = counts[slot];
            }
        }
        return cells;
    }
}
