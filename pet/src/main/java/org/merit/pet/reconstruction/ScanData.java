package org.merit.pet.reconstruction;

import org.merit.pet.projector.PerThread;
import org.merit.pet.scan.PromptView;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.PairSums;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.pet.scatter.ScatterSinogram;

/** A scan's prompts, with the background of each worked out as it is read. */
final class ScanData implements EmissionData {
    private final Scan scan;
    private final SinogramLayout layout;
    private final ScanFactors factors;
    private final PairSums randoms;
    private final PerThread<ScatterSinogram.Line> scatter;
    private final double scale;

    /** A plane's randoms over its normalisation, for each TOF bin in use. */
    private final float[] planeRandoms;

    ScanData(Scan scan, boolean tof, ScanFactors factors, ScatterSinogram scatter) {
        this.scan = scan;
        this.factors = factors;
        this.scatter = new PerThread<>(scatter::newLine);
        layout = tof ? scan.scanner().layout() : scan.scanner().layout().withoutTof();
        randoms = scan.singles().randoms(scan.scanner(), scan.exposure());
        scale = factors.scale(scan);
        planeRandoms = new float[layout.planes()];
        for (int plane = 0; plane < planeRandoms.length; plane++) {
            float normalisation = factors.normalisation().plane(plane);
            planeRandoms[plane] = normalisation > 0 ? randoms.plane(plane) / normalisation / layout.tofBins() : 0;
        }
    }

    @Override
    public SinogramLayout layout() {
        return layout;
    }

    @Override
    public double scale() {
        return scale;
    }

    @Override
    public void read(int view, int radial, LineEvents out) {
        PromptView.Cursor line = scan.prompts().get(view).line(scan.scanner().layout(), radial);
        if (line.size() == 0 || factors.normalisation().line(view, radial) == 0) {
            return;
        }
        Background background = new Background(view, radial);
        int binMask = layout.hasTof() ? -1 : 0;
        out.resize(line.size());
        for (int n = 0; n < line.size(); n++) {
            int count = line.next();
            int bin = line.tofBin() & binMask;
            out.set(n, bin, line.plane(), count, background.get(bin, line.plane()));
        }
    }

    /** The term {@code b} along one line. It is valid until its thread makes another. */
    final class Background {
        private final ScatterSinogram.Line line = scatter.get();
        private final int firstRow =
                layout.hasTof() ? 0 : scan.scanner().layout().tofBins();
        private final float[] surviving;
        private final float lineRandoms;

        Background(int view, int radial) {
            line.follow(layout, view, radial);
            surviving = factors.surviving(view, radial);
            float normalisation = factors.normalisation().line(view, radial);
            lineRandoms = normalisation > 0 ? (float) (randoms.line(view, radial) / (scale * normalisation)) : 0;
        }

        float get(int bin, int plane) {
            return (line.get(firstRow + bin, plane) + lineRandoms * planeRandoms[plane])
                    / surviving[factors.place(plane)];
        }
    }
}
