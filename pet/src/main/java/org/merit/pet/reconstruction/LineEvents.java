package org.merit.pet.reconstruction;

import org.merit.pet.projector.Columns;
import org.merit.pet.projector.EventBins;
import org.merit.pet.projector.Lanes;
import org.merit.pet.projector.LineBins;
import org.merit.pet.projector.LineProjector;
import org.merit.pet.scanner.SinogramLayout;

/** The bins of one line that hold counts. A bin may be named several times, and its counts then add up. */
public final class LineEvents {
    private final EventBins events = new EventBins();
    private final LineBins projection;
    private final LineBins ratios;
    private float[] counts = new float[0];
    private float[] backgrounds = new float[0];

    LineEvents(SinogramLayout layout) {
        projection = new LineBins(layout);
        ratios = new LineBins(layout);
    }

    /** Starts a line of so many events, each of which must then be {@linkplain #set set}. */
    public void resize(int count) {
        events.resize(count);
        if (count > counts.length) {
            counts = new float[2 * count];
            backgrounds = new float[2 * count];
        }
    }

    public void set(int event, int tofBin, int plane, float count, float background) {
        events.set(event, tofBin, plane);
        counts[event] = count;
        backgrounds[event] = background;
    }

    int size() {
        return events.size();
    }

    /** Adds {@code P'[y / (P x + b)]} to the target, an event at a time. */
    void backProjectAsEvents(LineProjector line, Columns image, Columns target) {
        line.forward(image, events);
        float[] values = events.values();
        for (int n = 0; n < size(); n++) {
            values[n] = ratio(n, values[n]);
        }
        line.back(events, target);
    }

    /** Adds the same, through all of the line's bins. */
    void backProjectAsBins(LineProjector line, Columns image, Columns target) {
        line.forward(image, projection);
        float[] projected = projection.data();
        float[] out = ratios.data();
        for (int n = 0; n < size(); n++) {
            int place = events.index(n, ratios);
            out[place] += ratio(n, projected[place]);
        }
        line.back(ratios, target);
        if (size() > out.length / Lanes.COUNT) {
            ratios.clear();
        } else {
            for (int n = 0; n < size(); n++) {
                out[events.index(n, ratios)] = 0;
            }
        }
    }

    /** An event's counts over its expectation, or 0 where nothing is expected. */
    private float ratio(int event, float projected) {
        float mean = projected + backgrounds[event];
        return mean > Osem.NEGLIGIBLE ? counts[event] / mean : 0;
    }
}
