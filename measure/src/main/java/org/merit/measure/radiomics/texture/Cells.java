package org.merit.measure.radiomics.texture;

/** The cells of a texture matrix that are not zero, in no particular order. Rows and columns start at 1. */
@SuppressWarnings("ArrayRecordComponent")
record Cells(int[] rows, int[] columns, long[] counts) {
    int size() {
        return counts.length;
    }

    int lastRow() {
        return largest(rows, 0, rows.length);
    }

    int lastColumn() {
        return largest(columns, 0, columns.length);
    }

    /** The largest value in a range, or 0. */
    static int largest(int[] values, int from, int to) {
        int largest = 0;
        for (int v = from; v < to; v++) {
            largest = Math.max(largest, values[v]);
        }
        return largest;
    }
}
