package org.merit.pet.reconstruction;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.pet.projector.Footprint;
import org.merit.pet.projector.LineProjector;
import org.merit.pet.projector.Projector;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.pet.scatter.Medium;
import org.merit.pet.scatter.Sampling;
import org.merit.pet.scatter.ScatterSinogram;
import org.merit.pet.scatter.SingleScatter;

/**
 * Estimates scatter as a scanner does, from the prompts and the attenuation map: a coarse reconstruction, single
 * scatter from it, and a scale fitted to the counts beside the body, taken in turns. The activity beyond the scanner's
 * ends is unknown, and is taken to be that of the end slices. One estimator serves all the scans that share its
 * {@link ScanFactors}, and keeps what does not depend on their counts.
 */
final class ScatterEstimate {
    private static final int ROUNDS = 3;
    private static final int ITERATIONS = 3;
    private static final int SUBSETS = 4;

    /** Too much scatter in one round gives too little in the next, the more so in a large body. This damps the swing. */
    private static final double RELAXATION = 0.7;

    /** The scale that a ring is drawn to when it has few counts beside the body, and the counts that this weighs. */
    private static final double USUAL_SCALE = 1.2;

    private static final double USUAL_WEIGHT = 10;

    /** A torso on the mCT needs about a third of this. */
    private static final long RAY_BYTES = 64 << 20;

    private final ScanFactors factors;
    private final double[] unitAttenuated;
    private final SingleScatter single;
    private final SinogramLayout layout;
    private final Sampling sampling;
    private final Grid grid;

    /** Whether each coarse line passes beside the body. */
    private final boolean[] tail;

    ScatterEstimate(Scan scan, ScanFactors factors, Workers workers) {
        this.factors = factors;
        SinogramLayout full = scan.scanner().layout();
        layout = CoarseScan.coarse(full);
        unitAttenuated = CoarseScan.unitAttenuated(full, factors, workers);
        sampling = Sampling.of(layout, 15, 44, 6);
        single = new SingleScatter(
                Medium.ofMatter(scan.attenuation(), full, sampling),
                scan.scanner().energy(),
                RAY_BYTES);
        double voxelMm = layout.radiusMm() * Math.PI / layout.detectorsPerRing();
        int size = 2 * (int) Math.ceil(layout.fovRadiusMm() / voxelMm);
        grid = Grid.centred(size, size, layout.rings(), new Vec3(voxelMm, voxelMm, layout.ringPitchMm()), Vec3.ZERO);
        LineProjector line =
                new Projector(layout, Footprint.of(grid, scan.outline().widened(voxelMm))).line();
        tail = new boolean[layout.views() * layout.radialBins()];
        for (int n = 0; n < tail.length; n++) {
            tail[n] = !line.follow(n / layout.radialBins(), n % layout.radialBins());
        }
    }

    ScatterSinogram of(Scan scan, Workers workers) {
        CoarseScan coarse = new CoarseScan(scan, factors, unitAttenuated, workers);
        SinogramLayout full = scan.scanner().layout();
        Footprint field = Footprint.of(grid, scan.outline().widened(grid.spacingMm(0)));
        SystemModel model =
                new SystemModel(layout.withTof(full.tof()), coarse, field, Math.min(SUBSETS, layout.views()), 0);
        for (int round = 1; ; round++) {
            Volume activity = extended(Osem.reconstruct(model, coarse, ITERATIONS, null, Workers.ONE, Progress.NONE));
            ScatterSinogram scatter = single.of(activity, workers);
            scatter.scale(fitTails(coarse, sample(coarse, scatter)));
            if (round == ROUNDS) {
                return scatter;
            }
            double[] latest = sample(coarse, scatter);
            Arrays.setAll(coarse.scatter, at -> RELAXATION * latest[at] + (1 - RELAXATION) * coarse.scatter[at]);
        }
    }

    private Volume extended(Volume image) {
        int extra = (int) Math.ceil((Medium.halfLengthMm(layout) - layout.axialFovMm() / 2) / grid.spacingMm(2));
        Volume longer =
                Volume.zeros(grid.block(0, 0, -extra, grid.nx(), grid.ny(), grid.nz() + 2 * extra), image.unit());
        int slice = grid.nx() * grid.ny();
        for (int k = 0; k < longer.grid().nz(); k++) {
            System.arraycopy(
                    image.values(),
                    slice * Math.max(0, Math.min(grid.nz() - 1, k - extra)),
                    longer.values(),
                    slice * k,
                    slice);
        }
        return longer;
    }

    /** The counts of scatter in each coarse bin. */
    private double[] sample(CoarseScan coarse, ScatterSinogram scatter) {
        double[] counts = new double[coarse.scatter.length];
        ScatterSinogram.Line line = scatter.newLine();
        double[] heightsMm = layout.heightsMm();
        for (int n = 0; n < tail.length; n++) {
            line.follow(layout, n / layout.radialBins(), n % layout.radialBins());
            for (int slab = 0; slab < heightsMm.length; slab++) {
                int at = n * heightsMm.length + slab;
                counts[at] = coarse.efficiency[at] * line.sumAt(heightsMm[slab]);
            }
        }
        return counts;
    }

    /** For each coarse ring, the net counts beside the body near it over the estimate there. */
    private IntToDoubleFunction fitTails(CoarseScan coarse, double[] scatter) {
        double[] heightsMm = layout.heightsMm();
        double[] measured = new double[sampling.rings(layout)];
        double[] estimated = new double[measured.length];
        for (int at = 0; at < scatter.length; at++) {
            double coordinate = sampling.ringCoordinate(layout, heightsMm[at % heightsMm.length]);
            for (int ring = (int) coordinate; tail[at / heightsMm.length] && ring <= (int) coordinate + 1; ring++) {
                double weight = 1 - Math.abs(coordinate - ring);
                measured[ring] += weight * (coarse.prompts[at] - coarse.randoms[at]);
                estimated[ring] += weight * scatter[at];
            }
        }
        return ring -> Math.max(0, (measured[ring] + USUAL_WEIGHT * USUAL_SCALE) / (estimated[ring] + USUAL_WEIGHT));
    }
}
