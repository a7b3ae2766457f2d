package org.merit.measure.observer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.merit.core.InputException;
import org.merit.core.Seed;
import org.merit.core.image.Smoothing;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** Searches a mask with a {@link Judge}, and keeps the best marks that are not too near a better one. */
final class ScanningObserver implements Observer {
    /** The SD of the smoothing that finds candidates, over that of the typical signal. */
    private static final double SMOOTHING = 0.7;

    private static final int SPARE_CANDIDATES = 20;
    private static final long MOST_OUTPUTS = 1 << 26;

    private final ObserverSettings settings;
    private final Eye eye;
    private final Judge judge;
    private final Fit fit;
    private final int outputs;

    private record Candidate(int voxel, double deviate, Mark mark) {}

    /** Scores a view of a place. */
    private interface Scorer {
        Candidate score(int voxel, double deviate, View view, Vec3 positionMm);
    }

    ScanningObserver(ObserverSettings settings, Eye eye, Training training, Fit fit) {
        this.settings = settings;
        this.eye = eye;
        this.fit = fit;
        judge = new Judge(settings, eye, training);
        outputs = training.cases(false).get(0).view().outputs().length;
    }

    @Override
    public Fit fit() {
        return fit;
    }

    @Override
    public Mark read(Volume image, Vec3 positionMm, Seed seed) {
        Region region = Region.cut(eye.accept(image), eye.window(), positionMm, false);
        if (!settings.seesLocalBackground()) {
            Region.fill(region.values(), judge.meanBackground());
        }
        return judge.mark(eye.look(region), positionMm, Template.deviates(seed).sample());
    }

    @Override
    public List<Mark> search(Volume image, Volume mask, ToDoubleFunction<Vec3> logPrior, Seed seed) {
        Volume upright = eye.accept(image);
        Volume inside = SearchBox.upright(mask, image);
        Scorer scorer = (voxel, deviate, view, place) -> {
            Mark m = judge.mark(view, place, deviate);
            double score = m.score() + logPrior.applyAsDouble(place);
            return new Candidate(voxel, deviate, new Mark(place, score, m.value(), m.amplitude(), m.diameterMm()));
        };
        ContinuousSampler deviates = Template.deviates(seed);
        List<Candidate> found = settings.seesLocalBackground()
                ? atPeaks(upright, inside, scorer, deviates)
                : everywhere(upright, inside, scorer, deviates);
        return best(found.stream(), settings.maxMarks()).stream()
                .map(Candidate::mark)
                .toList();
    }

    /**
     * Scores the peaks of the smoothed image. It is smoothed across the mask's edge, so the slope up to a hot neighbour
     * has no peak.
     */
    private List<Candidate> atPeaks(Volume image, Volume mask, Scorer scorer, ContinuousSampler deviates) {
        double fwhmMm = SMOOTHING * eye.window().widthMm() / Math.sqrt(2 * Math.PI) * Smoothing.FWHM_PER_SIGMA;
        IntFunction<float[]> kernel = axis -> Smoothing.gaussianKernel(
                axis == 2 && eye.window().nz() == 1 ? 0 : fwhmMm, image.grid().spacingMm(axis));
        SearchBox box = new SearchBox(image, mask, margin(image, axis -> kernel.apply(axis).length / 2), true);
        float[] signed = new float[box.values().length];
        for (int v = 0; v < signed.length; v++) {
            signed[v] = (float) (judge.polarity() * box.values()[v]);
        }
        float[] smooth = Smoothing.convolve(new Volume(box.grid(), image.unit(), signed), kernel)
                .values();
        int[] peaks = box.voxelsInside().filter(v -> box.isPeak(smooth, v)).toArray();
        if (peaks.length == 0) {
            peaks = box.voxelsInside().reduce((a, b) -> smooth[b] > smooth[a] ? b : a).stream()
                    .toArray();
        }
        List<Candidate> rough = new ArrayList<>();
        for (int voxel : peaks) {
            Vec3 place = box.position(voxel, Vec3.ZERO);
            rough.add(scorer.score(voxel, deviates.sample(), eye.look(image, place), place));
        }
        List<Candidate> refined = new ArrayList<>();
        for (Candidate candidate : best(rough.stream(), settings.maxMarks() + SPARE_CANDIDATES)) {
            Vec3 place = box.summit(smooth, candidate.voxel());
            refined.add(scorer.score(candidate.voxel(), candidate.deviate(), eye.look(image, place), place));
        }
        return refined;
    }

    /** Scores every voxel of the mask, with one FFT correlation a channel, and keeps the score's local maxima. */
    private List<Candidate> everywhere(Volume image, Volume mask, Scorer scorer, ContinuousSampler deviates) {
        Window window = eye.window();
        int[] size = {window.nx(), window.ny(), window.nz()};
        SearchBox box = new SearchBox(image, mask, margin(image, axis -> size[axis] / 2), false);
        Region.fill(box.values(), judge.meanBackground());
        if ((outputs + 4L) * box.values().length > MOST_OUTPUTS) {
            throw new InputException("Scanning " + box.grid().describe() + " with " + outputs
                    + " channel outputs takes too much memory. Use a smaller search mask, or background: local.");
        }
        // An even window has its place at voxel n/2, half a voxel past its middle.
        Vec3 shift = new Vec3(1 - size[0] % 2, 1 - size[1] % 2, window.solid() ? 1 - size[2] % 2 : 0).times(0.5);
        UnaryOperator<double[]> correlation = Fourier.correlation(box.values(), box.grid(), size);
        double[][] maps = new double[outputs][];
        Arrays.setAll(maps, c -> correlation.apply(eye.inVoxels(c, shift)));
        int corner = box.grid().index(size[0] / 2, size[1] / 2, size[2] / 2);
        double[] drawn = new double[box.values().length];
        box.voxelsInside().forEachOrdered(v -> drawn[v] = deviates.sample());
        IntFunction<Candidate> at = v -> {
            double[] seen =
                    Arrays.stream(maps).mapToDouble(map -> map[v - corner]).toArray();
            return scorer.score(v, drawn[v], new View(seen, 0, 0), box.position(v, Vec3.ZERO));
        };
        float[] scores = new float[drawn.length];
        Arrays.fill(scores, Float.NaN);
        box.voxelsInside().forEach(v -> scores[v] = (float) at.apply(v).mark().score());
        return box.voxelsInside()
                .filter(v -> box.isPeak(scores, v))
                .mapToObj(at)
                .toList();
    }

    private static int[] margin(Volume image, IntUnaryOperator reach) {
        return IntStream.range(0, 3)
                .map(axis -> axis == 2 && image.grid().nz() == 1 ? 0 : reach.applyAsInt(axis) + 1)
                .toArray();
    }

    private List<Candidate> best(Stream<Candidate> candidates, int most) {
        double apartMm = settings.markDistanceMm() > 0
                ? settings.markDistanceMm()
                : Math.max(settings.signalDiameterMm(), 3 * eye.window().pixelMm());
        List<Candidate> kept = new ArrayList<>();
        Iterator<Candidate> ranked = candidates
                .sorted(Comparator.comparingDouble(c -> -c.mark().score()))
                .iterator();
        while (kept.size() < most && ranked.hasNext()) {
            Candidate next = ranked.next();
            if (kept.stream()
                    .allMatch(c -> c.mark()
                                    .positionMm()
                                    .minus(next.mark().positionMm())
                                    .length()
                            >= apartMm)) {
                kept.add(next);
            }
        }
        return kept;
    }
}
