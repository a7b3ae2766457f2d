package org.merit.workflow;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.merit.core.result.Picture;
import org.merit.core.result.Plane;
import org.merit.core.result.Raster;
import org.merit.core.result.Slice;
import org.merit.pet.beds.BedScans;
import org.merit.pet.scan.PromptView;
import org.merit.pet.scan.Scan;
import org.merit.pet.scan.Sinogram;
import org.merit.pet.scanner.SinogramLayout;

/** A sinogram summed over its planes and TOF bins: one number for each view and radial bin. */
final class LineTotals {
    private final SinogramLayout layout;
    private final float[] totals;

    LineTotals(SinogramLayout layout) {
        this.layout = layout;
        totals = new float[layout.views() * layout.radialBins()];
    }

    /** Of all the beds together. */
    static LineTotals of(BedScans scans) {
        LineTotals lines = new LineTotals(scans.scanner().layout());
        scans.beds().forEach(lines::addPrompts);
        return lines;
    }

    static LineTotals of(Scan scan) {
        return of(BedScans.of(scan));
    }

    private void addPrompts(Scan scan) {
        int at = 0;
        for (PromptView view : scan.prompts()) {
            for (int radial = 0; radial < layout.radialBins(); radial++) {
                PromptView.Cursor line = view.line(layout, radial);
                long count = 0;
                for (int n = 0; n < line.size(); n++) {
                    count += line.next();
                }
                totals[at++] += (float) count;
            }
        }
    }

    /** The same sinogram, which leaves the totals of each view here as it is read. */
    Sinogram watching(Sinogram source) {
        return new Sinogram() {
            @Override
            public SinogramLayout layout() {
                return layout;
            }

            @Override
            public void read(int view, float[][] out) {
                source.read(view, out);
                add(view, out);
            }
        };
    }

    double sum() {
        return values().sum();
    }

    Picture picture(String name, String title, String unit) {
        // The pixels are stretched to one shape, whatever the number of views.
        double widthMm = 2 * layout.fovRadiusMm();
        Raster raster =
                new Raster(layout.radialBins(), layout.views(), new Raster.Box(0, 0, widthMm, widthMm * 2 / 3), totals);
        return new Picture(
                name,
                title,
                "Summed over planes and TOF bins. Radial bins run across, and views run down through 180 degrees.",
                List.of(""),
                List.of(new Picture.Row("", List.of(Slice.whole(Plane.AXIAL, raster)))),
                Math.min(0, values().min().orElseThrow()),
                Math.max(0, values().max().orElseThrow()),
                unit);
    }

    private DoubleStream values() {
        return IntStream.range(0, totals.length).mapToDouble(n -> totals[n]).filter(Double::isFinite);
    }

    private void add(int view, float[][] bins) {
        int radialBins = layout.radialBins();
        double[] sums = new double[radialBins];
        for (float[] planes : bins) {
            for (int start = 0; start < planes.length; start += radialBins) {
                for (int radial = 0; radial < radialBins; radial++) {
                    sums[radial] += planes[start + radial];
                }
            }
        }
        for (int radial = 0; radial < radialBins; radial++) {
            totals[view * radialBins + radial] = (float) sums[radial];
        }
    }
}
