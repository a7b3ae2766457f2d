package org.merit.pet.scanner;

import java.util.ArrayList;
import java.util.List;
import org.merit.core.Require;

/**
 * The planes of a sinogram that share a band of ring differences. Their mid-heights are evenly spaced and centred on
 * the scanner: a ring pitch apart when the band is one ring difference, otherwise half a pitch.
 */
public record Segment(int minRingDifference, int maxRingDifference, int planes) {
    public Segment {
        Require.between("A segment's number of planes", planes, 1, 10_000);
        Require.between("A segment's maximum ring difference", maxRingDifference, minRingDifference, 10_000);
    }

    /**
     * Every segment of a scanner, most negative first. The middle one holds ring differences up to {@code span / 2}
     * either way and the others hold {@code span} each, which covers Siemens' odd spans and GE's span 2.
     */
    public static List<Segment> of(int rings, int span, int maxRingDifference) {
        Require.between("rings", rings, 1, 1000);
        Require.between("span", span, 1, 2 * rings - 1);
        Require.between("max_ring_difference", maxRingDifference, span >> 1, rings - 1);
        List<Segment> segments = new ArrayList<>(List.of(full(rings, -(span / 2), span / 2)));
        for (int low = span / 2 + 1; low <= maxRingDifference; low += span) {
            int high = Math.min(low + span - 1, maxRingDifference);
            segments.add(0, full(rings, -high, -low));
            segments.add(full(rings, low, high));
        }
        return segments;
    }

    /** The segment with every plane that so many rings allow. */
    public static Segment full(int rings, int low, int high) {
        int least = Math.max(0, Math.max(low, -high));
        return new Segment(low, high, low == high ? rings - least : 2 * rings - 1 - 2 * least);
    }

    public double meanRingDifference() {
        return (minRingDifference + maxRingDifference) / 2.0;
    }

    /** The distance between planes, in half ring pitches. */
    public int planeStep() {
        return minRingDifference == maxRingDifference ? 2 : 1;
    }

    /** A plane's mid-height above the scanner's centre, in half ring pitches. */
    public double height(int plane) {
        return (plane - (planes - 1) / 2.0) * planeStep();
    }
}
