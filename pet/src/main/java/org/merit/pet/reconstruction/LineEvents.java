package org.merit.pet.reconstruction;

import org.merit.pet.projector.Lanes;
import org.merit.pet.projector.LineBins;
import org.merit.pet.scanner.SinogramLayout;

/** The bins of one line that hold counts. A bin may be named several times, and its counts then add up. */
public final class LineEvents {
    private final LineBins ratios;
    private int[] places = new int[0];
    private float[] counts = new float[0];
    private float[] backgrounds = new float[0];
    private int size;

    LineEvents(SinogramLayout layout) {
        ratios = new LineBins(layout);
    }

    /** Starts a line of so many events, each of which must then be {@linkplain #set set}. */
    public void resize(int count) {
        if (count > places.length) {
            places = new int[2 * count];
            counts = new float[2 * count];
            backgrounds = new float[2 * count];
        }
        size = count;
    }

    public void set(int event, int tofBin, int plane, float count, float background) {
        places[event] = ratios.index(tofBin, plane);
        counts[event] = count;
        backgrounds[event] = background;
    }

    boolean isEmpty() {
        return size == 0;
    }

    /** Each bin's counts over its expectation, or 0 where nothing is expected. Valid until {@link #clear}. */
    LineBins ratios(LineBins projection) {
        float[] expected = projection.data();
        float[] out = ratios.data();
        for (int n = 0; n < size; n++) {
            float mean = expected[places[n]] + backgrounds[n];
            out[places[n]] += mean > Osem.NEGLIGIBLE ? counts[n] / mean : 0;
        }
        return ratios;
    }

    void clear() {
        if (size > ratios.data().length / Lanes.COUNT) {
            ratios.clear();
        } else {
            for (int n = 0; n < size; n++) {
                ratios.data()[places[n]] = 0;
            }
        }
        size = 0;
    }
}
