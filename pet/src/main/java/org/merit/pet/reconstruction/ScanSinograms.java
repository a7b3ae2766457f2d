package org.merit.pet.reconstruction;

import java.util.Arrays;
import org.merit.pet.projector.LineBins;
import org.merit.pet.projector.PerThread;
import org.merit.pet.scan.PromptView;
import org.merit.pet.scan.Scan;
import org.merit.pet.scan.Sinogram;
import org.merit.pet.scanner.SinogramLayout;

/** A scan's prompts and corrections as dense sinograms in STIR's units. */
final class ScanSinograms {
    /** Fills in one line of a zeroed view. */
    @FunctionalInterface
    private interface LineWriter {
        void write(int view, int radial, float[][] out);
    }

    private record ByLine(SinogramLayout layout, LineWriter writer) implements Sinogram {
        @Override
        public void read(int view, float[][] out) {
            Arrays.stream(out).forEach(bin -> Arrays.fill(bin, 0));
            for (int radial = 0; radial < layout.radialBins(); radial++) {
                writer.write(view, radial, out);
            }
        }
    }

    private ScanSinograms() {}

    static Sinograms of(Scan scan, ScanFactors factors, ScanData data) {
        SinogramLayout layout = data.layout();
        int width = layout.radialBins();
        int planes = layout.planes();
        float voxelMm = (float) scan.scanner().voxelMm();
        Sinogram prompts = new ByLine(layout, (view, radial, out) -> {
            PromptView.Cursor line = scan.prompts().get(view).line(layout, radial);
            for (int n = 0; n < line.size(); n++) {
                int count = line.next();
                out[line.tofBin()][line.plane() * width + radial] += count;
            }
        });
        PerThread<LineBins> buffers = new PerThread<>(() -> new LineBins(layout.withoutTof()));
        Sinogram multiplicative = new ByLine(layout.withoutTof(), (view, radial, out) -> {
            LineBins line = buffers.get();
            factors.read(view, radial, line);
            for (int plane = 0; plane < planes; plane++) {
                out[0][plane * width + radial] = (float) (data.scale() * voxelMm * line.get(0, plane));
            }
        });
        Sinogram additive = new ByLine(layout, (view, radial, out) -> {
            ScanData.Background background = data.new Background(view, radial);
            for (int bin = 0; bin < out.length; bin++) {
                for (int plane = 0; plane < planes; plane++) {
                    out[bin][plane * width + radial] = background.get(bin, plane) / voxelMm;
                }
            }
        });
        return new Sinograms(prompts, multiplicative, additive);
    }
}
