package org.merit.stats.mrmc;

import java.util.Arrays;

/**
 * The readings whose figures are averaged: those of a method's readers, or one of an algorithm's.
 *
 * @param cells their places in the study's list of readings, rising
 * @param readers the reader of each
 */
@SuppressWarnings("ArrayRecordComponent") // never compared or changed
record Group(String label, int method, boolean algorithm, int[] cells, int[] readers) {
    int size() {
        return cells.length;
    }

    /** The place of a reader's reading in the study's list, or -1. */
    int cellOf(int reader) {
        int at = Arrays.binarySearch(readers, reader);
        return at < 0 ? -1 : cells[at];
    }

    double mean(double[] figures) {
        double sum = 0;
        for (int cell : cells) {
            sum += figures[cell];
        }
        return sum / cells.length;
    }
}
