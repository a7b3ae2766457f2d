package org.merit.pet.events;

import org.merit.pet.scan.PromptView;
import org.merit.pet.scanner.SinogramLayout;

/**
 * Gathers one view's prompts, which come in any order. They wait in a list, which is sorted and merged into the view
 * when it is half as long as that: time is linear in the prompts, and memory about twice the view's.
 */
final class ViewCounts {
    private static final int LEAST_WAITING = 1 << 10;

    /** Three such digits cover the bins of the largest view. */
    private static final int DIGIT_BITS = 10;

    private final SinogramLayout layout;
    private final int tofBins;
    private final int lineBins;
    private PromptView merged;
    private int[] waiting = new int[LEAST_WAITING];
    private int size;

    ViewCounts(SinogramLayout layout) {
        this.layout = layout;
        tofBins = layout.tofBins();
        lineBins = layout.planes() * tofBins;
        merged = PromptView.empty(layout);
    }

    void add(int radial, int plane, int tofBin) {
        waiting[size++] = radial * lineBins + plane * tofBins + tofBin;
        if (size == waiting.length) {
            merge();
            waiting = new int[Math.max(LEAST_WAITING, merged.entries().length / 2)];
        }
    }

    /** The view, after which nothing more may be added. */
    PromptView finish() {
        merge();
        waiting = new int[0];
        return merged;
    }

    private void merge() {
        int[] keys = sorted(waiting, size);
        PromptView.Builder both = new PromptView.Builder(layout);
        int at = 0;
        for (int radial = 0; radial < layout.radialBins(); radial++) {
            int base = radial * lineBins;
            int end = base + lineBins;
            PromptView.Cursor line = merged.line(layout, radial);
            int left = line.size();
            int oldCount = 0;
            int oldKey = -1;
            while (true) {
                for (; oldCount == 0 && left > 0; left--) {
                    oldCount = line.next();
                    oldKey = base + line.plane() * tofBins + line.tofBin();
                }
                int key = Math.min(oldCount > 0 ? oldKey : end, at < size ? keys[at] : end);
                if (key >= end) {
                    break;
                }
                int count = 0;
                if (key == oldKey) {
                    count = oldCount;
                    oldCount = 0;
                }
                for (; at < size && keys[at] == key; at++) {
                    count++;
                }
                both.add((key - base) / tofBins, (key - base) % tofBins, count);
            }
            both.endLine();
        }
        merged = both.build();
        size = 0;
    }

    /** A radix sort, which is several times quicker than the library's on keys without order. */
    private static int[] sorted(int[] keys, int size) {
        int mask = (1 << DIGIT_BITS) - 1;
        int[] from = keys;
        int[] to = new int[size];
        for (int shift = 0; shift < 3 * DIGIT_BITS; shift += DIGIT_BITS) {
            int[] starts = new int[mask + 2];
            for (int n = 0; n < size; n++) {
                starts[(from[n] >> shift & mask) + 1]++;
            }
            for (int digit = 0; digit <= mask; digit++) {
                starts[digit + 1] += starts[digit];
            }
            for (int n = 0; n < size; n++) {
                to[starts[from[n] >> shift & mask]++] = from[n];
            }
            int[] filled = to;
            to = from;
            from = filled;
        }
        return from;
    }
}
