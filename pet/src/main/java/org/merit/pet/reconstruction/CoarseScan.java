package org.merit.pet.reconstruction;

import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.merit.core.Workers;
import org.merit.pet.projector.Lanes;
import org.merit.pet.projector.LineBins;
import org.merit.pet.scan.PromptView;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.PairSums;
import org.merit.pet.scanner.Segment;
import org.merit.pet.scanner.SinogramLayout;

/** A scan added up into a small stack of direct planes without TOF, for estimating its scatter. */
final class CoarseScan implements EmissionData, Factors {
    private static final int DETECTORS = 128;
    private static final int VIEWS = 28;
    private static final double SLABS_PER_RADIUS = 20;

    // Each has a value for every coarse view, radial bin and slab, in that order: see index.
    final double[] prompts;
    final double[] randoms;

    /** The counts for each unit of scatter. */
    final double[] efficiency;

    /** The counts for each unit of line integral. */
    final double[] attenuated;

    /** The counts of scatter, as estimated so far. */
    final double[] scatter;

    private final SinogramLayout fine;
    private final SinogramLayout layout;
    private final int[] slabOfPlane;

    /** The array is {@link #unitAttenuated} for these factors. */
    CoarseScan(Scan scan, ScanFactors factors, double[] unitAttenuated, Workers workers) {
        fine = scan.scanner().layout();
        layout = coarse(fine);
        slabOfPlane = slabOfPlane(fine, layout);
        int size = (int) layout.bins();
        double scale = factors.scale(scan);
        prompts = new double[size];
        randoms = new double[size];
        efficiency = new double[size];
        attenuated = Arrays.stream(unitAttenuated).map(sum -> scale * sum).toArray();
        scatter = new double[size];
        PairSums fineRandoms = scan.singles().randoms(scan.scanner(), scan.exposure());
        forEachView(fine, layout, workers, (view, firstSlab) -> add(scan, factors, fineRandoms, view, firstSlab));
    }

    /** The factors added up into coarse bins: {@link #attenuated} at a scale of 1, which a patient's scans share. */
    static double[] unitAttenuated(SinogramLayout fine, Factors factors, Workers workers) {
        SinogramLayout layout = coarse(fine);
        int[] slabOfPlane = slabOfPlane(fine, layout);
        double[] sums = new double[(int) layout.bins()];
        forEachView(fine, layout, workers, (view, firstSlab) -> {
            LineBins sum = new LineBins(fine.withoutTof());
            LineBins line = new LineBins(fine.withoutTof());
            for (int radial = 0; radial < firstSlab.length; radial++) {
                factors.read(view, radial, line);
                Lanes.addScaled(line.data(), Lanes.START, 1, sum.data(), Lanes.START, sum.stride());
                if (radial + 1 == firstSlab.length || firstSlab[radial + 1] != firstSlab[radial]) {
                    for (int plane = 0; plane < slabOfPlane.length; plane++) {
                        sums[firstSlab[radial] + slabOfPlane[plane]] += sum.get(0, plane);
                    }
                    sum.clear();
                }
            }
        });
        return sums;
    }

    /** Hands out each fine view, with the place of the first slab that each of its lines is added to. */
    private static void forEachView(
            SinogramLayout fine, SinogramLayout layout, Workers workers, BiConsumer<Integer, int[]> work) {
        int half = layout.radialBins() >> 1;
        workers.forEach(layout.views(), coarseView -> {
            int[] firstSlab = IntStream.range(0, fine.radialBins())
                    .map(radial -> (int) Math.rint(fine.incidence(radial) * layout.detectorsPerRing() / Math.PI))
                    .map(signed -> index(layout, coarseView, half + Math.max(-half, Math.min(half, signed)), 0))
                    .toArray();
            IntStream.range(0, fine.views())
                    .filter(view -> (2 * view + 1) * layout.views() / (2 * fine.views()) == coarseView)
                    .forEach(view -> work.accept(view, firstSlab));
        });
    }

    private static int[] slabOfPlane(SinogramLayout fine, SinogramLayout layout) {
        return Arrays.stream(fine.heightsMm())
                .mapToInt(z -> (int) ((z / fine.axialFovMm() + 0.5) * layout.rings()))
                .toArray();
    }

    static SinogramLayout coarse(SinogramLayout fine) {
        int views = Math.min(VIEWS, fine.views());
        int detectors = Math.min(DETECTORS, fine.detectorsPerRing());
        int slabs = (int) Math.min(fine.rings(), Math.ceil(fine.axialFovMm() / fine.radiusMm() * SLABS_PER_RADIUS));
        int half = Math.min(detectors / 2 - 1, (int) Math.round(-fine.incidence(0) * detectors / Math.PI));
        // The first view's angle is the mean of those added into it.
        double offset = fine.viewOffsetDegrees() + 180.0 / detectors - 180.0 / fine.detectorsPerRing();
        return new SinogramLayout(
                slabs,
                detectors,
                fine.radiusMm(),
                fine.axialFovMm() / slabs,
                offset % 360,
                views,
                2 * half + 1,
                Segment.of(slabs, 1, 0),
                null);
    }

    private static int index(SinogramLayout layout, int view, int radial, int slab) {
        return (view * layout.radialBins() + radial) * layout.rings() + slab;
    }

    @Override
    public SinogramLayout layout() {
        return layout;
    }

    @Override
    public void read(int view, int radial, LineBins out) {
        for (int slab = 0; slab < layout.rings(); slab++) {
            out.set(0, slab, (float) attenuated[index(layout, view, radial, slab)]);
        }
    }

    @Override
    public void read(int view, int radial, LineEvents out) {
        out.resize(layout.rings());
        for (int slab = 0; slab < layout.rings(); slab++) {
            int at = index(layout, view, radial, slab);
            out.set(
                    slab,
                    0,
                    slab,
                    (float) prompts[at],
                    attenuated[at] > 0 ? (float) ((scatter[at] + randoms[at]) / attenuated[at]) : 0);
        }
    }

    private void add(Scan scan, ScanFactors factors, PairSums fineRandoms, int view, int[] firstSlab) {
        PairSums normalisation = factors.normalisation();
        double scale = factors.scale(scan);
        double[] slabRandoms = bySlab(fineRandoms::plane);
        double[] slabEfficiency = bySlab(normalisation::plane);
        for (int radial = 0; radial < fine.radialBins(); radial++) {
            int at = firstSlab[radial];
            addPrompts(scan.prompts().get(view), radial, at);
            for (int slab = 0; slab < layout.rings(); slab++) {
                randoms[at + slab] += fineRandoms.line(view, radial) * slabRandoms[slab];
                efficiency[at + slab] += scale * normalisation.line(view, radial) * slabEfficiency[slab];
            }
        }
    }

    private void addPrompts(PromptView view, int radial, int at) {
        PromptView.Cursor line = view.line(fine, radial);
        for (int n = 0; n < line.size(); n++) {
            int count = line.next();
            prompts[at + slabOfPlane[line.plane()]] += count;
        }
    }

    private double[] bySlab(IntToDoubleFunction ofPlane) {
        double[] sums = new double[layout.rings()];
        for (int plane = 0; plane < slabOfPlane.length; plane++) {
            sums[slabOfPlane[plane]] += ofPlane.applyAsDouble(plane);
        }
        return sums;
    }
}
