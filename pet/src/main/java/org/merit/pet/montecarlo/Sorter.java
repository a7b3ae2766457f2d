package org.merit.pet.montecarlo;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.image.Smoothing;
import org.merit.pet.events.Words;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.pet.scanner.TofBins;

/**
 * Pairs singles. Each opens a window of its own, and every pair counts, so that multiples lose no trues and randoms are
 * {@code 2 tau S1 S2}. Delayeds come from the same window, opened later.
 */
final class Sorter {
    private static final double DELAY_PS = 200_000;

    /** Without TOF bins or randoms, the window is this many times the light's time across the ring. */
    private static final double CROSSINGS = 2;

    private final Bins bins;
    private final boolean randoms;
    private final double windowPs;
    private final double singleSigmaPs;

    Sorter(Scanner scanner) {
        SinogramLayout layout = scanner.layout();
        TofBins tof = layout.tof();
        bins = new Bins(layout);
        randoms = scanner.coincidenceWindowNs() > 0;
        double binnedPs = tof == null ? Double.POSITIVE_INFINITY : tof.count() * tof.widthPs();
        windowPs = Math.min(
                binnedPs,
                randoms ? 1000 * scanner.coincidenceWindowNs() : CROSSINGS * layout.radiusMm() / TofBins.MM_PER_PS);
        // A scanner without TOF states no timing resolution.
        singleSigmaPs = (tof == null ? windowPs / 6 : tof.fwhmPs()) / Smoothing.FWHM_PER_SIGMA / Math.sqrt(2);
    }

    /** The full window, {@code 2 tau}, as far as the TOF bins reach. */
    double windowPs() {
        return windowPs;
    }

    /** The error in one single's time. */
    double singleSigmaPs() {
        return singleSigmaPs;
    }

    /** The coincidences of a slice that starts at a time, in order. */
    List<Coincidence> pair(Hits hits, double startS, Dice dice) {
        List<Coincidence> found = new ArrayList<>();
        int late = 0;
        for (int n = 0; n < hits.size; n++) {
            double opensPs = hits.timePs[n];
            for (int m = n + 1; timePs(hits, m) - opensPs < windowPs / 2; m++) {
                add(found, pair(hits, n, m, 0, startS, dice));
            }
            while (timePs(hits, late) - opensPs < DELAY_PS) {
                late++;
            }
            for (int m = late; randoms && timePs(hits, m) - opensPs < DELAY_PS + windowPs / 2; m++) {
                add(found, pair(hits, n, m, DELAY_PS, startS, dice));
            }
        }
        return found;
    }

    private void add(List<Coincidence> found, @Nullable Coincidence pair) {
        if (pair != null && (randoms || pair.label() != Words.Label.RANDOM)) {
            found.add(pair);
        }
    }

    /** Singles are numbered on, round the slice's loop. */
    private static double timePs(Hits hits, int n) {
        return n < hits.size ? hits.timePs[n] : hits.timePs[n - hits.size] + hits.lengthPs;
    }

    private @Nullable Coincidence pair(Hits hits, int first, int later, double delayPs, double startS, Dice dice) {
        int second = later % hits.size;
        Bins.Line line = bins.line(hits.crystal[first], hits.crystal[second], dice);
        if (line == null) {
            return null;
        }
        double differencePs = (line.swapped() ? -1 : 1) * (timePs(hits, later) - hits.timePs[first] - delayPs);
        int tofBin = bins.tofBin(differencePs);
        return tofBin == Bins.NONE
                ? null
                : new Coincidence(
                        startS + 1e-12 * hits.timePs[first],
                        line.detectorA(),
                        line.ringA(),
                        line.detectorB(),
                        line.ringB(),
                        differencePs,
                        delayPs > 0,
                        label(hits.origin[first], hits.origin[second]),
                        line.view(),
                        line.radial(),
                        line.plane(),
                        tofBin);
    }

    private static Words.Label label(int first, int second) {
        if (first >> 1 != second >> 1) {
            return Words.Label.RANDOM;
        }
        return ((first | second) & 1) == 0 ? Words.Label.TRUE : Words.Label.SCATTERED;
    }
}
