package org.merit.pet.montecarlo;

import org.merit.core.image.Smoothing;
import org.merit.pet.scan.PositronRange;
import org.merit.pet.scanner.TofBins;

/** Turns a scene's positrons into singles. */
final class Decays {
    /** The two photons are 0.5 degrees FWHM from opposite, each way. */
    private static final double SKEW_SIGMA = Math.toRadians(0.5) / Smoothing.FWHM_PER_SIGMA;

    private static final double PS_PER_MM = 1 / (2 * TofBins.MM_PER_PS);

    private final Source source;
    private final PositronRange range;
    private final Body body;
    private final Crystals crystals;
    private final double sigmaPs;

    Decays(Scene scene, Crystals crystals, double singleSigmaPs) {
        source = scene.source();
        range = scene.isotope().range();
        body = new Body(scene.attenuation(), crystals.innerMm());
        this.crystals = crystals;
        sigmaPs = singleSigmaPs;
    }

    /** Emits a Poisson number of positrons, at uniformly random times, and gives that number. */
    int emit(double mean, Hits hits, Dice dice) {
        Photon first = new Photon();
        Photon second = new Photon();
        java.util.random.RandomGenerator plain = () -> (long) (dice.uniform() * 0x1p53) << 11;
        int count = 0;
        for (double sum = dice.exponential(); sum < mean; sum += dice.exponential(), count++) {
            source.place(sum / mean, first, dice);
            first.aimAnywhere(dice);
            body.slow(first, range.drawMm(plain));
            first.start(first.x, first.y, first.z);
            first.aimAnywhere(dice);
            second.oppose(first);
            second.turn(1 - SKEW_SIGMA * SKEW_SIGMA * dice.exponential(), dice);
            double atPs = hits.lengthPs * dice.uniform();
            follow(first, atPs, count, hits, dice);
            follow(second, atPs, count, hits, dice);
        }
        return count;
    }

    private void follow(Photon photon, double atPs, int decay, Hits hits, Dice dice) {
        if (body.pass(photon, crystals.leastKeV(), dice) && crystals.reach(photon)) {
            int crystal = crystals.detect(photon, dice);
            if (crystal != Crystals.NONE) {
                hits.add(
                        atPs + PS_PER_MM * photon.pathMm + sigmaPs * dice.gaussian(), crystal, decay, photon.scattered);
            }
        }
    }
}
