package org.merit.pet.scanner;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Require;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;

/**
 * The bins of a sinogram without arc correction, in STIR's conventions and the scanner's frame.
 *
 * <p>A <em>line</em> is one (view, radial) pair. With normal {@code n = (cos phi, sin phi)} and direction
 * {@code u = (sin phi, -cos phi)}, its bin in a plane at mid-height {@code z0} of a segment with mean ring difference
 * {@code d} follows {@code (s n + a u, z0 - (a / h) d pitch / 2)} for {@code a} from {@code -h} to {@code h}, where
 * {@code h} is the half chord. TOF bins rise with {@code a}. Planes are numbered through the segments in order.
 *
 * @param radiusMm the inner radius plus the mean depth of interaction
 */
public record SinogramLayout(
        int rings,
        int detectorsPerRing,
        double radiusMm,
        double ringPitchMm,
        double viewOffsetDegrees,
        int views,
        int radialBins,
        List<Segment> segments,
        @Nullable TofBins tof) {
    /** The most bins in one view: four times those of the Discovery MI with unmashed timing. */
    private static final double MAX_VIEW_BINS = 8e8;

    public SinogramLayout {
        segments = List.copyOf(segments);
        Require.between("The number of rings", rings, 1, 1000);
        Require.between("The number of detectors in a ring", detectorsPerRing, 16, 4096);
        Require.between("The ring radius in mm", radiusMm, 20, 1000);
        Require.between("The ring pitch in mm", ringPitchMm, 0.3, 50);
        Require.between("The view offset in degrees", viewOffsetDegrees, -360, 360);
        Require.between("The number of views", views, 1, detectorsPerRing >> 1);
        Require.between("The number of radial bins", radialBins, 1, detectorsPerRing - 1);
        int planes = segments.stream().mapToInt(Segment::planes).sum();
        Require.between("The number of planes", planes, 1, 65_535);
        Require.between(
                "The number of bins in a view",
                (double) planes * radialBins * (tof == null ? 1 : tof.count()),
                1,
                MAX_VIEW_BINS);
        for (Segment segment : segments) {
            int low = segment.minRingDifference();
            int high = segment.maxRingDifference();
            if (Math.max(-low, high) >= rings
                    || segment.planes() > Segment.full(rings, low, high).planes()) {
                throw new InputException(
                        rings + " rings cannot give a segment of " + segment.planes() + " planes with ring differences "
                                + low + " to " + high + ". Check the number of rings and the segments' sizes.");
            }
        }
    }

    public boolean hasTof() {
        return tof != null;
    }

    /** The number of TOF bins, which is 1 without TOF. */
    public int tofBins() {
        return tof == null ? 1 : tof.count();
    }

    public SinogramLayout withoutTof() {
        return withTof(null);
    }

    public SinogramLayout withTof(@Nullable TofBins bins) {
        return new SinogramLayout(
                rings, detectorsPerRing, radiusMm, ringPitchMm, viewOffsetDegrees, views, radialBins, segments, bins);
    }

    public int planes() {
        return segments.stream().mapToInt(Segment::planes).sum();
    }

    public long bins() {
        return (long) views * radialBins * planes() * tofBins();
    }

    /** How many of the ring's views are added into one. */
    public double viewMashing() {
        return detectorsPerRing / 2.0 / views;
    }

    /** The angle {@code phi} of a view's normal, in radians. */
    public double angle(int view) {
        double mashing = viewMashing();
        return 2 * Math.PI / detectorsPerRing * (view * mashing + (mashing - 1) / 2)
                + Math.toRadians(viewOffsetDegrees);
    }

    /** The angle between a line and the ring's radius where they meet, in radians: {@code s = R sin} of it. */
    public double incidence(int radial) {
        return Math.PI * (radial - (radialBins >> 1)) / detectorsPerRing;
    }

    /** The signed distance {@code s} of a line from the axis. */
    public double offsetMm(int radial) {
        return radiusMm * Math.sin(incidence(radial));
    }

    /** Half the transaxial length of a line. */
    public double halfChordMm(int radial) {
        return radiusMm * Math.cos(incidence(radial));
    }

    /** The length of a segment's lines over their transaxial length, for lines with this half chord. */
    public double secant(Segment segment, double halfChordMm) {
        double tangent = segment.meanRingDifference() * ringPitchMm / 2 / halfChordMm;
        return Math.sqrt(1 + tangent * tangent);
    }

    /** The mid-height of each plane. */
    public double[] heightsMm() {
        return segments.stream()
                .flatMapToDouble(segment ->
                        IntStream.range(0, segment.planes()).mapToDouble(p -> segment.height(p) * ringPitchMm / 2))
                .toArray();
    }

    /** The radius out to which lines are measured. */
    public double fovRadiusMm() {
        return radiusMm * Math.sin(Math.PI * radialBins / 2 / detectorsPerRing);
    }

    public double axialFovMm() {
        return rings * ringPitchMm;
    }

    /** Square slices half a ring pitch apart, with voxel {@code size / 2} on the axis as in STIR. */
    public Grid imageGrid(int size, double voxelMm) {
        double corner = -(size >> 1) * voxelMm;
        return Grid.aligned(
                size,
                size,
                2 * rings - 1,
                new Vec3(voxelMm, voxelMm, ringPitchMm / 2),
                new Vec3(corner, corner, -(rings - 1) * ringPitchMm / 2));
    }

    /** Such as "400 x 168 x 621 bins x 13 TOF bins". */
    public String describe() {
        return radialBins + " radial bins x " + views + " views x " + planes() + " planes"
                + (hasTof() ? " x " + tofBins() + " TOF bins" : "");
    }
}
