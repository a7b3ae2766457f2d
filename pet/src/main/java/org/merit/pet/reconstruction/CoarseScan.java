package org.merit.pet.reconstruction;

import java.util.Arrays;
import java.util.List;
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

    /**
     * The coarse radial bin in which a fine line starts, and the line's share that lies in the next. Giving each line to
     * its nearest bin would move the body's edge by up to half a line, and the scatter beside it by several per cent.
     */
    private record Overlap(int radial, double beyond) {
        static Overlap of(SinogramLayout fine, int radial, SinogramLayout layout) {
            int last = layout.radialBins() - 1;
            double width = (double) layout.detectorsPerRing() / fine.detectorsPerRing();
            double start = fine.incidence(radial) * layout.detectorsPerRing() / Math.PI + (last + 1 - width) / 2;
            int first = (int) Math.floor(start + 1e-9);
            double beyond = (start + width - first - 1) / width;
            return new Overlap(
                    Math.max(0, Math.min(last, first)),
                    first < 0 || first >= last || radial + 1 == fine.radialBins() || beyond < 1e-6 ? 0 : beyond);
        }
    }

    private interface ViewWork {
        void add(int view, int coarseView, List<Overlap> overlaps);
    }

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
        forEachView(
                fine,
                layout,
                workers,
                (view, coarseView, overlaps) -> add(scan, factors, fineRandoms, view, coarseView, overlaps));
    }

    /** The factors added up into coarse bins: {@link #attenuated} at a scale of 1, which a patient's scans share. */
    static double[] unitAttenuated(SinogramLayout fine, Factors factors, Workers workers) {
        SinogramLayout layout = coarse(fine);
        int[] slabOfPlane = slabOfPlane(fine, layout);
        double[] sums = new double[(int) layout.bins()];
        forEachView(fine, layout, workers, (view, coarseView, overlaps) -> {
            LineBins sum = new LineBins(fine.withoutTof());
            LineBins line = new LineBins(fine.withoutTof());
            for (int radial = 0; radial < overlaps.size(); radial++) {
                Overlap overlap = overlaps.get(radial);
                float beyond = (float) overlap.beyond();
                factors.read(view, radial, line);
                Lanes.addScaled(line.data(), Lanes.START, 1 - beyond, sum.data(), Lanes.START, sum.stride());
                if (radial + 1 == overlaps.size() || overlaps.get(radial + 1).radial() != overlap.radial()) {
                    int at = index(layout, coarseView, overlap.radial(), 0);
                    for (int plane = 0; plane < slabOfPlane.length; plane++) {
                        sums[at + slabOfPlane[plane]] += sum.get(0, plane);
                    }
                    sum.clear();
                    Lanes.addScaled(line.data(), Lanes.START, beyond, sum.data(), Lanes.START, sum.stride());
                }
            }
        });
        return sums;
    }

    /** Hands out each fine view. Those of one coarse view go to one thread, in order. */
    private static void forEachView(SinogramLayout fine, SinogramLayout layout, Workers workers, ViewWork work) {
        List<Overlap> overlaps = IntStream.range(0, fine.radialBins())
                .mapToObj(radial -> Overlap.of(fine, radial, layout))
                .toList();
        workers.forEach(
                layout.views(),
                coarseView -> IntStream.range(0, fine.views())
                        .filter(view -> (2 * view + 1) * layout.views() / (2 * fine.views()) == coarseView)
                        .forEach(view -> work.add(view, coarseView, overlaps)));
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

    private void add(
            Scan scan, ScanFactors factors, PairSums fineRandoms, int view, int coarseView, List<Overlap> overlaps) {
        PairSums normalisation = factors.normalisation();
        double scale = factors.scale(scan);
        double[] slabRandoms = bySlab(fineRandoms::plane);
        double[] slabEfficiency = bySlab(normalisation::plane);
        double[] counts = new double[layout.rings()];
        for (int radial = 0; radial < fine.radialBins(); radial++) {
            Overlap overlap = overlaps.get(radial);
            count(scan.prompts().get(view), radial, counts);
            for (int next = 0; next < (overlap.beyond() > 0 ? 2 : 1); next++) {
                double share = next == 0 ? 1 - overlap.beyond() : overlap.beyond();
                int at = index(layout, coarseView, overlap.radial() + next, 0);
                for (int slab = 0; slab < layout.rings(); slab++) {
                    prompts[at + slab] += share * counts[slab];
                    randoms[at + slab] += share * fineRandoms.line(view, radial) * slabRandoms[slab];
                    efficiency[at + slab] += share * scale * normalisation.line(view, radial) * slabEfficiency[slab];
                }
            }
        }
    }

    private void count(PromptView view, int radial, double[] ofSlab) {
        Arrays.fill(ofSlab, 0);
        PromptView.Cursor line = view.line(fine, radial);
        for (int n = 0; n < line.size(); n++) {
            int count = line.next();
            ofSlab[slabOfPlane[line.plane()]] += count;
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
