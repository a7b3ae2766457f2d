package org.merit.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.pet.projector.Columns;
import org.merit.pet.projector.Footprint;
import org.merit.pet.projector.LineBins;
import org.merit.pet.projector.LineProjector;
import org.merit.pet.projector.PerThread;
import org.merit.pet.projector.Projector;
import org.merit.pet.reconstruction.EmissionData;
import org.merit.pet.reconstruction.Factors;
import org.merit.pet.reconstruction.LineEvents;
import org.merit.pet.reconstruction.Osem;
import org.merit.pet.reconstruction.SystemModel;
import org.merit.pet.scan.PromptView;
import org.merit.pet.scanner.Segment;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.pet.scanner.TofBins;

/**
 * The work that the peers are timed on: an elliptical body with a hot sphere on the Biograph mCT, 50 million prompts of
 * which 40% are flat background, and 2 x 21 OSEM in a cylinder of 350 mm radius.
 */
final class MctWork implements EmissionData {
    static final double FOV_MM = 350;
    static final double BACKGROUND_SHARE = 0.4;
    static final TofBins TOF = new TofBins(13, 312, 555);
    private static final double PROMPTS = 50e6;

    private final SinogramLayout layout;
    private final Volume body;
    private final List<PromptView> prompts = new ArrayList<>();

    MctWork(boolean tof) {
        layout = new SinogramLayout(55, 672, 428, 4.054, 0, 168, 400, Segment.of(55, 11, 49), tof ? TOF : null);
        Grid grid = layout.imageGrid(200, 4.07);
        body = Volume.zeros(grid, Unit.UNKNOWN);
        for (int k = 0; k < grid.nz(); k++) {
            for (int j = 0; j < grid.ny(); j++) {
                for (int i = 0; i < grid.nx(); i++) {
                    Vec3 at = grid.position(i, j, k).times(1 / FOV_MM);
                    body.values()[grid.index(i, j, k)] = (new Vec3(at.x() / 0.5, at.y() / 0.35, 0).length() <= 1
                                    ? 1
                                    : 0)
                            + (at.minus(new Vec3(0.2, -0.1, 0)).length() <= 0.08 ? 3 : 0);
                }
            }
        }
    }

    Volume body() {
        return body;
    }

    /** Projects the body into every bin, a view at a time, with planes fastest as the peer stores them. */
    void project(Workers workers, ObjIntConsumer<float[]> ofView) {
        Projector projector = new Projector(layout, Footprint.nonZero(body));
        Columns image = projector.prepare(body, workers);
        int length = new LineBins(layout).stride() * layout.tofBins();
        PerThread<float[]> views = new PerThread<>(() -> new float[layout.radialBins() * length]);
        workers.forEach(layout.views(), view -> {
            LineProjector line = projector.line();
            LineBins bins = new LineBins(layout);
            float[] out = views.get();
            for (int radial = 0; radial < layout.radialBins(); radial++) {
                if (line.follow(view, radial)) {
                    line.forward(image, bins);
                    System.arraycopy(bins.data(), bins.row(0), out, radial * length, length);
                } else {
                    Arrays.fill(out, radial * length, (radial + 1) * length, 0);
                }
            }
            ofView.accept(out, view);
        });
    }

    /** Draws the prompts that {@link #reconstruct} uses. */
    void acquire() {
        double[] sum = {0};
        project(Workers.ONE, (values, view) -> {
            double total = 0;
            for (float value : values) {
                total += value;
            }
            sum[0] += total;
        });
        double scale = (1 - BACKGROUND_SHARE) * PROMPTS / sum[0];
        ContinuousSampler intervals = ZigguratSampler.Exponential.of(new Seed(1).random());
        project(Workers.ONE, (values, view) -> prompts.add(draw(values, scale, intervals)));
    }

    /** The subsets' sensitivities and all 42 updates. */
    Volume reconstruct(Workers workers) {
        float[] ones = new LineBins(layout).newRow(plane -> 1);
        Factors factors = (view, radial, out) -> System.arraycopy(ones, 0, out.data(), 0, ones.length);
        SystemModel model = new SystemModel(layout, factors, Footprint.cylinder(body.grid(), FOV_MM), 21, 0);
        return Osem.reconstruct(model, this, 2, null, workers, Progress.NONE);
    }

    @Override
    public SinogramLayout layout() {
        return layout;
    }

    @Override
    public void read(int view, int radial, LineEvents out) {
        PromptView.Cursor line = prompts.get(view).line(layout, radial);
        float background = background();
        out.resize(line.size());
        for (int n = 0; n < line.size(); n++) {
            int count = line.next();
            out.set(n, line.tofBin(), line.plane(), count, background);
        }
    }

    private float background() {
        return (float) (BACKGROUND_SHARE * PROMPTS / layout.bins());
    }

    private PromptView draw(float[] values, double scale, ContinuousSampler intervals) {
        PromptView.Builder view = new PromptView.Builder(layout);
        LineBins shape = new LineBins(layout);
        int planes = layout.planes();
        int bins = layout.tofBins();
        double background = background();
        double left = intervals.sample();
        for (int radial = 0; radial < layout.radialBins(); radial++) {
            for (int plane = 0; plane < planes; plane++) {
                for (int bin = 0; bin < bins; bin++) {
                    left -= scale * values[(radial * bins + bin) * shape.stride() + shape.slot(plane)] + background;
                    int count = 0;
                    for (; left < 0; count++) {
                        left += intervals.sample();
                    }
                    if (count > 0) {
                        view.add(plane, bin, count);
                    }
                }
            }
            view.endLine();
        }
        return view.build();
    }
}
