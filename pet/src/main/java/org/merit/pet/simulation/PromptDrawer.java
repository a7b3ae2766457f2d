package org.merit.pet.simulation;

import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.merit.core.Seed;
import org.merit.pet.scan.PromptView;
import org.merit.pet.scanner.PairSums;
import org.merit.pet.scanner.SinogramLayout;

/**
 * Draws one view's prompts. The bins' means are laid end to end and events are placed along them at exponential
 * intervals, which gives every bin an independent Poisson count and spends no random number on an empty one.
 */
final class PromptDrawer {
    private final PromptView.Builder prompts;
    private final ContinuousSampler intervals;
    private final double scale;
    private final PairSums randoms;
    private final int planes;
    private final float[] bins;
    private double toNext;

    /** {@code scale} is the counts per SUV millimetre. */
    PromptDrawer(SinogramLayout layout, double scale, PairSums randoms, Seed seed) {
        this.scale = scale;
        this.randoms = randoms;
        prompts = new PromptView.Builder(layout);
        intervals = ZigguratSampler.Exponential.of(seed.random());
        planes = layout.planes();
        bins = new float[layout.tofBins()];
        toNext = intervals.sample();
    }

    void draw(int view, int radial, ExpectedLine line) {
        double lineRandoms = randoms.line(view, radial);
        double left = toNext;
        for (int plane = 0; plane < planes; plane++) {
            double planeRandoms = lineRandoms * randoms.plane(plane);
            double mean = scale * line.inPlane(plane) + planeRandoms;
            if (left >= mean) {
                left -= mean;
            } else {
                line.inBins(plane, bins);
                left = drawBins(plane, planeRandoms / bins.length, left);
            }
        }
        toNext = left;
        prompts.endLine();
    }

    PromptView.Builder prompts() {
        return prompts;
    }

    private double drawBins(int plane, double binRandoms, double toFirst) {
        double left = toFirst;
        for (int bin = 0; bin < bins.length; bin++) {
            left -= scale * bins[bin] + binRandoms;
            if (left < 0) {
                int count = 0;
                for (; left < 0; count++) {
                    left += intervals.sample();
                }
                prompts.add(plane, bin, count);
            }
        }
        return left;
    }
}
