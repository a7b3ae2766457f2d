package org.merit.pet.events;

import java.util.List;
import org.merit.pet.scanner.Segment;
import org.merit.pet.scanner.SinogramLayout;

/** The bins that a list's addresses count through: radial bins fastest, then views, planes and TOF bins. */
public record Addresses(int rings, int radialBins, int views, List<Segment> segments, int tofBins) {
    public Addresses {
        segments = List.copyOf(segments);
    }

    public static Addresses of(SinogramLayout layout) {
        return new Addresses(layout.rings(), layout.radialBins(), layout.views(), layout.segments(), layout.tofBins());
    }

    public int planes() {
        return segments.stream().mapToInt(Segment::planes).sum();
    }

    public long count() {
        return (long) radialBins * views * planes() * tofBins;
    }

    /** Such as "344 radial bins x 252 views x 4084 planes". */
    public String describe() {
        return radialBins + " radial bins x " + views + " views x " + planes() + " planes"
                + (tofBins > 1 ? " x " + tofBins + " TOF bins" : "");
    }
}
