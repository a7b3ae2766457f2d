package org.merit.pet.kinetics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds how much later the tracer reaches a tissue than the place where the input was measured. For each delay, the first
 * ten minutes of the curve are fitted with blood and a spectrum of exponentials in positive amounts. That suits any
 * compartment model and any mixture of tissues, so a wrong model is not taken for a delay.
 */
public final class Delay {
    /** The search goes this far each way. */
    public static final int MOST_S = 60;

    private static final double EARLY_MIN = 10;
    private static final int LEAST_FRAMES = 8;
    private static final int COARSE_S = 4;
    private static final double FINE_S = 0.25;

    /** Rates from 0 to 2 per minute. A faster one could stand in for the delay. */
    private static final int RATES = 16;

    /** The fall in n ln(RSS) that shows a delay. */
    private static final double EVIDENCE = 12;

    /** Residuals below this share of the curve come from the spectrum's spacing, and show nothing. */
    private static final double FLOOR = 1e-3;

    private final Blood blood;
    private final Frames frames;
    private final double[] roots;
    private final double[] target;

    private Delay(Blood blood, Frames frames, double[] curve) {
        this.blood = blood;
        this.frames = frames;
        roots = Arrays.stream(Weighting.COUNTS.weights(frames, curve))
                .map(Math::sqrt)
                .toArray();
        target = Basis.times(curve, roots);
    }

    /** The delay in seconds; 0 unless the curve shows one clearly, which takes 8 frames in the first 10 min. */
    public static double seconds(Blood blood, Readings tissue) {
        Frames all = tissue.frames();
        List<Frames.Frame> early =
                all.list().stream().filter(frame -> frame.midMin() < EARLY_MIN).toList();
        if (!all.startAtInjection() || early.size() < LEAST_FRAMES) {
            return 0;
        }
        Delay delay =
                new Delay(blood, new Frames(early, all.decayPerMin()), Arrays.copyOf(tissue.values(), early.size()));
        double best = delay.best(delay.best(0, COARSE_S, MOST_S / COARSE_S), 1, COARSE_S - 1);
        best = delay.best(best, FINE_S, 3);
        return early.size() * StrictMath.log(delay.rss(0) / delay.rss(best)) >= EVIDENCE ? best : 0;
    }

    private double best(double aroundS, double stepS, int steps) {
        double best = aroundS;
        double least = rss(best);
        for (int step = -steps; step <= steps; step++) {
            double rss = step == 0 ? least : rss(aroundS + step * stepS);
            if (rss < least) {
                least = rss;
                best = aroundS + step * stepS;
            }
        }
        return best;
    }

    private double rss(double delayS) {
        Blood late = blood.delayed(delayS / 60);
        List<double[]> columns =
                new ArrayList<>(List.of(Basis.times(late.whole().means(frames), roots)));
        for (int n = 0; n < RATES; n++) {
            double rate = 0.1 * (StrictMath.pow(21, n / (RATES - 1.0)) - 1);
            columns.add(Basis.times(late.plasma().convolvedMeans(frames, rate), roots));
        }
        return NonNegative.rss(columns, target) + FLOOR * FLOOR * Basis.dot(target, target);
    }
}
