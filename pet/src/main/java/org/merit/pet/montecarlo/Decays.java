package org.merit.pet.montecarlo;

import org.merit.core.image.Smoothing;
import org.merit.pet.scan.PositronRange;
import org.merit.pet.scanner.TofBins;

/** Turns a scene's positrons into singles. */
final class Decays {
    /** The two photons are 0.5 degrees FWHM from opposite, each way. */
    private static final double SKEW_SIGMA = Math.toRadians(0.5) / Smoothing.FWHM_PER_SIGMA;

    private static final double PS_PER_MM = 1 / (2 * TofBins.MM_PER_PS);

    private static final int BATCH = Transport.BATCH / 2;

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
        Transport transport = new Transport(body, crystals, dice);
        double[] timesPs = new double[BATCH];
        double perCount = 1 / mean;
        int count = 0;
        // Sums of exponentials go through the source in order, so that neighbours share their voxels in the cache.
        for (double sum = dice.nextExponential(); sum < mean; ) {
            int size = 0;
            for (; size < BATCH && sum < mean; sum += dice.nextExponential(), size++) {
                source.place(sum * perCount, transport.photon(2 * size), dice);
                timesPs[size] = hits.lengthPs * dice.nextDouble();
            }
            slow(transport, size, dice);
            annihilate(transport, size, dice);
            int first = count;
            transport.follow(
                    2 * size,
                    photon -> detect(photon, timesPs[photon.number / 2], first + photon.number / 2, hits, dice));
            count += size;
        }
        return count;
    }

    private void slow(Transport transport, int size, Dice dice) {
        for (int n = 0; n < size; n++) {
            transport.photon(2 * n).aimAnywhere(dice);
            transport.photon(2 * n).flownMm = range.drawMm(dice);
        }
        for (int n = 0; n < size; n++) {
            body.slow(transport.photon(2 * n), transport.photon(2 * n).flownMm);
        }
    }

    private static void annihilate(Transport transport, int size, Dice dice) {
        for (int n = 0; n < size; n++) {
            Photon first = transport.photon(2 * n);
            first.start(first.x, first.y, first.z);
            first.aimAnywhere(dice);
            transport.photon(2 * n + 1).oppose(first);
        }
        for (int n = 0; n < size; n++) {
            transport.photon(2 * n + 1).turn(SKEW_SIGMA * SKEW_SIGMA * dice.nextExponential(), dice);
        }
    }

    private void detect(Photon photon, double atPs, int decay, Hits hits, Dice dice) {
        int crystal = crystals.detect(photon, dice);
        if (crystal != Crystals.NONE) {
            hits.add(
                    atPs + PS_PER_MM * photon.pathMm + sigmaPs * dice.nextGaussian(), crystal, decay, photon.scattered);
        }
    }
}
