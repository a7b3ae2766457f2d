package org.merit.pet.montecarlo;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.pet.events.Words;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Isotope;
import org.merit.pet.scan.Singles;
import org.merit.pet.scanner.Scanner;

/** One acquisition, cut into slices of time that are simulated apart and handed on in order. */
final class Run {
    /** The most positrons that a slice expects, which bounds the memory. */
    private static final double SLICE_POSITRONS = 1 << 19;

    /** A slice has one steady rate, so it is at most this many half-lives long. */
    private static final double SLICE_HALF_LIVES = 0.002;

    private static final int SLICES_PER_THREAD = 8;

    private final Scanner scanner;
    private final Crystals crystals;
    private final Sorter sorter;
    private final Decays decays;
    private final Isotope isotope;
    private final int detectors;

    private record Slice(
            int positrons, int arrived, int kept, int[] ofDetector, int[] ofRing, List<Coincidence> pairs) {}

    Run(Scanner scanner, Crystals crystals, Scene scene) {
        this.scanner = scanner;
        this.crystals = crystals;
        sorter = new Sorter(scanner);
        decays = new Decays(scene, crystals, sorter.singleSigmaPs());
        isotope = scene.isotope();
        detectors = scanner.layout().detectorsPerRing();
    }

    /** The positrons that an activity emits in a time, as it decays. */
    static double positrons(Isotope isotope, double activityBq, double durationS) {
        return activityBq * isotope.positronFraction() * new Exposure(1, 0, durationS, 0, isotope).effectiveS(1);
    }

    Tally acquire(
            double activityBq,
            double durationS,
            Seed seed,
            Consumer<Coincidence> sink,
            Workers workers,
            Progress progress) {
        long slices = (long) Math.ceil(durationS
                * Math.max(
                        activityBq * isotope.positronFraction() / SLICE_POSITRONS,
                        1 / (SLICE_HALF_LIVES * isotope.halfLifeS())));
        double sliceS = durationS / slices;
        double inFirst = positrons(isotope, activityBq, sliceS);
        Totals totals = new Totals();
        int batch = SLICES_PER_THREAD * workers.threads();
        for (long done = 0; done < slices; done += batch) {
            progress.update("tracking photons", (double) done / slices);
            long first = done;
            for (Slice slice : workers.map((int) Math.min(batch, slices - done), n -> {
                double startS = (first + n) * sliceS;
                double mean = inFirst * StrictMath.exp(-isotope.decayPerS() * startS);
                return slice(startS, sliceS, mean, new Dice(seed.derive("slice", first + n)));
            })) {
                totals.add(slice);
                slice.pairs().forEach(sink);
            }
        }
        return totals.tally(sliceS, new Exposure(1, 0, durationS, 0, isotope).effectiveS(2));
    }

    private Slice slice(double startS, double sliceS, double mean, Dice dice) {
        Hits hits = new Hits(1e12 * sliceS);
        int positrons = decays.emit(mean, hits, dice);
        int arrived = hits.size;
        hits.sort();
        hits.dropDead(
                1000 * scanner.deadTimeNs(),
                crystal -> crystals.module(crystal % detectors, crystal / detectors),
                crystals.modules());
        int[] ofDetector = new int[detectors];
        int[] ofRing = new int[scanner.layout().rings()];
        for (int n = 0; n < hits.size; n++) {
            ofDetector[hits.crystal[n] % detectors]++;
            ofRing[hits.crystal[n] / detectors]++;
        }
        return new Slice(positrons, arrived, hits.size, ofDetector, ofRing, sorter.pair(hits, startS, dice));
    }

    private final class Totals {
        private final long[] ofDetector = new long[detectors];
        private final long[] ofRing = new long[scanner.layout().rings()];
        private final Map<Words.Label, Long> prompts = new EnumMap<>(Words.Label.class);
        private long positrons;
        private long arrived;
        private long singles;
        private long delayeds;
        private double liveSum;
        private double squareSum;

        void add(Slice slice) {
            positrons += slice.positrons();
            arrived += slice.arrived();
            singles += slice.kept();
            double kept = slice.kept();
            liveSum += kept * kept / Math.max(1, slice.arrived());
            squareSum += kept * (kept - 1);
            Arrays.setAll(ofDetector, n -> ofDetector[n] + slice.ofDetector()[n]);
            Arrays.setAll(ofRing, n -> ofRing[n] + slice.ofRing()[n]);
            for (Coincidence pair : slice.pairs()) {
                if (pair.delayed()) {
                    delayeds++;
                } else {
                    prompts.merge(pair.label(), 1L, Long::sum);
                }
            }
        }

        Tally tally(double sliceS, double squaredS) {
            double windowPs = 1000 * scanner.coincidenceWindowNs();
            double binned = windowPs > 0 ? sorter.windowPs() / windowPs : 1;
            double rate = Math.sqrt(binned * squareSum / sliceS / squaredS);
            double all = (double) Math.max(1, singles);
            return new Tally(
                    positrons,
                    singles,
                    prompts.getOrDefault(Words.Label.TRUE, 0L),
                    prompts.getOrDefault(Words.Label.SCATTERED, 0L),
                    prompts.getOrDefault(Words.Label.RANDOM, 0L),
                    delayeds,
                    arrived > 0 ? liveSum / (double) arrived : 1,
                    new Singles(
                            Arrays.stream(ofDetector)
                                    .mapToObj(count -> (double) count / all)
                                    .toList(),
                            Arrays.stream(ofRing)
                                    .mapToObj(count -> rate * (double) count / all)
                                    .toList()));
        }
    }
}
