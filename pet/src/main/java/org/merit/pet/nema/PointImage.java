package org.merit.pet.nema;

import java.util.stream.IntStream;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.pet.scan.PromptView;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.PairSums;
import org.merit.pet.scanner.Segment;
import org.merit.pet.scanner.SinogramLayout;

/**
 * Filtered back projection of a small block about a point source, with a plain ramp and without TOF. An oblique line is
 * put in the slice where it passes the block's centre, which is what Fourier rebinning approximates.
 */
final class PointImage {
    /** Lines that are tilted by more than about 20 degrees are left out. */
    private static final double STEEPEST_SECANT = 1.065;

    /** A line with less than this share of the mean efficiency is a gap, and is filled from its neighbouring views. */
    private static final double GAP = 0.1;

    private static final int FILL_VIEWS = 4;

    private final Scan scan;
    private final SinogramLayout layout;
    private final PairSums normalisation;
    private final Grid grid;

    /** By view, slice and radial bin; NaN in gaps. */
    private final float[][][] rebinned;

    /** The radial coordinate of the block's centre in each view. */
    private final double[] track;

    private PointImage(Scan scan, Grid grid) {
        this.scan = scan;
        this.grid = grid;
        layout = scan.scanner().layout();
        normalisation = PairSums.normalisation(scan.scanner());
        rebinned = new float[layout.views()][grid.nz()][layout.radialBins()];
        track = IntStream.range(0, layout.views())
                .mapToDouble(view -> radial(view, grid.centre()))
                .toArray();
    }

    /** The grid is aligned and in the scanner's frame. The image's scale is arbitrary. */
    static Volume of(Scan scan, Grid grid) {
        PointImage point = new PointImage(scan, grid);
        double least = GAP * point.normalisation.meanOfLines();
        for (int view = 0; view < point.layout.views(); view++) {
            point.rebin(view, least);
        }
        Volume image = Volume.zeros(grid, Unit.UNKNOWN);
        for (int view = 0; view < point.layout.views(); view++) {
            point.backProject(view, image);
        }
        return image;
    }

    private void rebin(int view, double least) {
        double[] slices = slices(view);
        float[][] efficiency = new float[grid.nz()][1];
        for (int plane = 0; plane < slices.length; plane++) {
            spread(efficiency, slices[plane], 0, normalisation.plane(plane));
        }
        float[][] rows = rebinned[view];
        for (int radial = 0; radial < layout.radialBins(); radial++) {
            PromptView.Cursor line = scan.prompts().get(view).line(layout, radial);
            for (int n = 0; n < line.size(); n++) {
                int count = line.next();
                spread(rows, slices[line.plane()], radial, count);
            }
            float factor = normalisation.line(view, radial);
            for (int k = 0; k < rows.length; k++) {
                rows[k][radial] = factor < least
                        ? Float.NaN
                        : rows[k][radial] / Math.max(Float.MIN_NORMAL, factor * efficiency[k][0]);
            }
        }
    }

    /** Where among the slices each plane's line passes the block's centre. */
    private double[] slices(int view) {
        Vec3 centre = grid.centre();
        double angle = layout.angle(view);
        double alongMm = centre.x() * StrictMath.sin(angle) - centre.y() * StrictMath.cos(angle);
        double halfChordMm = layout.halfChordMm((int) Math.round(track[view]));
        double[] slices = layout.heightsMm();
        int plane = 0;
        for (Segment segment : layout.segments()) {
            boolean used = layout.secant(segment, layout.radiusMm()) <= STEEPEST_SECANT;
            double riseMm = alongMm / halfChordMm * segment.meanRingDifference() * layout.ringPitchMm() / 2;
            for (int end = plane + segment.planes(); plane < end; plane++) {
                slices[plane] = used ? (slices[plane] - riseMm - grid.origin().z()) / grid.spacingMm(2) : -2;
            }
        }
        return slices;
    }

    private static void spread(float[][] rows, double slice, int radial, double amount) {
        for (int k = Math.max(0, (int) Math.floor(slice)); k < Math.min(rows.length, slice + 1); k++) {
            rows[k][radial] += (float) (amount * (1 - Math.abs(slice - k)));
        }
    }

    private void backProject(int view, Volume image) {
        double[] bins = new double[grid.nx() * grid.ny()];
        int first = Integer.MAX_VALUE;
        int last = Integer.MIN_VALUE;
        for (int n = 0; n < bins.length; n++) {
            bins[n] = radial(view, grid.position(n % grid.nx(), Math.floorDiv(n, grid.nx()), 0));
            first = Math.min(first, (int) Math.floor(bins[n]));
            last = Math.max(last, (int) Math.floor(bins[n]) + 1);
        }
        double binWidth = layout.halfChordMm((first + last) / 2);
        for (int k = 0; k < grid.nz(); k++) {
            double[] filtered = ramp(view, k, first, last);
            for (int n = 0; n < bins.length; n++) {
                int below = (int) (bins[n] - first);
                double rest = bins[n] - first - below;
                image.values()[k * bins.length + n] +=
                        (float) (((1 - rest) * filtered[below] + rest * filtered[below + 1]) / binWidth);
            }
        }
    }

    /** Ramachandran and Lakshminarayanan's kernel: 1/4 at 0, and {@code -1 / (pi n)^2} at odd n. */
    private double[] ramp(int view, int slice, int first, int last) {
        double[] filtered = new double[last - first + 1];
        for (int radial = 0; radial < layout.radialBins(); radial++) {
            double value = Float.isNaN(rebinned[view][slice][radial])
                    ? filled(view, slice, radial)
                    : rebinned[view][slice][radial];
            for (int n = 0; value != 0 && n < filtered.length; n++) {
                int lag = first + n - radial;
                filtered[n] += lag == 0 ? value / 4 : lag % 2 == 0 ? 0 : -value / (Math.PI * Math.PI * lag * lag);
            }
        }
        return filtered;
    }

    /** The mean of the nearest views that have a line at the same distance from the block's centre. */
    private double filled(int view, int slice, int radial) {
        double fromCentre = radial - track[view];
        double sum = 0;
        int found = 0;
        for (int apart = 1; found == 0 && apart <= FILL_VIEWS; apart++) {
            for (int other : new int[] {view - apart, view + apart}) {
                int bin = other >= 0 && other < track.length ? (int) Math.round(track[other] + fromCentre) : -1;
                if (bin >= 0 && bin < layout.radialBins() && !Float.isNaN(rebinned[other][slice][bin])) {
                    sum += rebinned[other][slice][bin];
                    found++;
                }
            }
        }
        return found == 0 ? 0 : sum / found;
    }

    private double radial(int view, Vec3 point) {
        double angle = layout.angle(view);
        double offsetMm = point.x() * StrictMath.cos(angle) + point.y() * StrictMath.sin(angle);
        return StrictMath.asin(Math.max(-1, Math.min(1, offsetMm / layout.radiusMm())))
                        * layout.detectorsPerRing()
                        / Math.PI
                + (layout.radialBins() >> 1);
    }
}
