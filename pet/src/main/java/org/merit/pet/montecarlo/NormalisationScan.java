package org.merit.pet.montecarlo;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.pet.scan.Isotope;
import org.merit.pet.scanner.Normalisation;
import org.merit.pet.scanner.PairSums;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scanner.Segment;
import org.merit.pet.scanner.SinogramLayout;

/**
 * Measures a detector's normalisation as a scanner does, with a known source and a model of components. The source is
 * ideal: it has the same integral along every line, and neither attenuates nor scatters.
 */
final class NormalisationScan {
    private static final int PARTS = 32;
    private static final int LINES_A_PART = 1 << 17;
    private static final int ROUNDS = 12;

    /** Lines up to so many crystals beyond the sinogram can still be counted in it. */
    private static final int MARGIN = 3;

    /** The width of the radial smoothing, in squared radii of the field. */
    private static final double RADIAL_SIGMA = 0.15;

    /** A segment with few counts is drawn to its solid angle, with the weight of this many. */
    private static final double PRIOR_COUNTS = 50;

    private final SinogramLayout layout;
    private final Crystals crystals;
    private final Bins bins;
    private final int rings;
    private final int places;

    /** Counts for a unit line integral: by radial bin, and in the middle half of those by place and by pair of rings. */
    private final class Counts {
        private final double[] ofRadial = new double[layout.radialBins()];
        private final double[] ofPlace = new double[places];
        private final double[] ofRings = new double[rings * rings];
        private double middleEvents;

        void add(Bins.Line line, double weight) {
            ofRadial[line.radial()] += weight;
            if (isMiddle(line.radial())) {
                ofPlace[line.detectorA() % places] += weight;
                ofPlace[line.detectorB() % places] += weight;
                ofRings[line.ringA() + rings * line.ringB()] += weight;
                middleEvents++;
            }
        }

        void add(Counts other) {
            Arrays.setAll(ofRadial, n -> ofRadial[n] + other.ofRadial[n]);
            Arrays.setAll(ofPlace, n -> ofPlace[n] + other.ofPlace[n]);
            Arrays.setAll(ofRings, n -> ofRings[n] + other.ofRings[n]);
            middleEvents += other.middleEvents;
        }
    }

    private NormalisationScan(Scanner scanner) {
        layout = scanner.layout();
        crystals = new Crystals(scanner, 1);
        bins = new Bins(layout);
        rings = layout.rings();
        places = crystals.period();
    }

    static Normalisation measure(Scanner scanner, double efficiency, Seed seed, Workers workers) {
        NormalisationScan scan = new NormalisationScan(scanner);
        Counts counts = scan.new Counts();
        workers.map(PARTS, part -> scan.flood(new Dice(seed.derive("part", part))))
                .forEach(counts::add);
        return scan.fit(counts, efficiency * efficiency * Isotope.F18.positronFraction());
    }

    private boolean isMiddle(int radial) {
        return 4 * Math.abs(radial - (layout.radialBins() >> 1)) <= layout.radialBins();
    }

    /** Lines have the measure {@code cos^4(tilt) d(tan tilt) dz ds dphi / 2 pi}. Half are kept near the axis. */
    private Counts flood(Dice dice) {
        Counts counts = new Counts();
        double radiusMm = layout.radiusMm();
        double reachMm = Math.min(
                0.999 * crystals.innerMm(),
                layout.fovRadiusMm() + MARGIN * 2 * Math.PI * radiusMm / layout.detectorsPerRing());
        int widest = layout.segments().stream()
                .mapToInt(segment -> Math.max(segment.maxRingDifference(), -segment.minRingDifference()))
                .max()
                .orElseThrow();
        Photon a = new Photon(0);
        Photon b = new Photon(1);
        for (int n = 0; n < LINES_A_PART; n++) {
            double s = reachMm * (dice.nextDouble() - 0.5) * (1 + n % 2);
            double widthMm = 2 * reachMm / (2 * Math.abs(s) < reachMm ? 1.5 : 0.5);
            double steepest = (widest + MARGIN)
                    * layout.ringPitchMm()
                    / 2
                    / Math.sqrt(crystals.innerMm() * crystals.innerMm() - s * s);
            double tangent = steepest * (2 * dice.nextDouble() - 1);
            double cosine = 1 / Math.sqrt(1 + tangent * tangent);
            a.aim(tangent * cosine, (int) dice.nextLong());
            a.start(s * a.uy / cosine, -s * a.ux / cosine, layout.axialFovMm() * (dice.nextDouble() - 0.5));
            b.oppose(a);
            Bins.Line line = crystals.reach(a) && crystals.reach(b) ? detect(a, b, dice) : null;
            if (line != null) {
                double squared = cosine * cosine;
                counts.add(line, squared * squared * steepest * widthMm * layout.axialFovMm() / PARTS / LINES_A_PART);
            }
        }
        return counts;
    }

    private Bins.@Nullable Line detect(Photon a, Photon b, Dice dice) {
        a.luck = dice.nextDouble();
        b.luck = dice.nextDouble();
        int first = crystals.detect(a, dice);
        int second = first == Crystals.NONE ? Crystals.NONE : crystals.detect(b, dice);
        return second == Crystals.NONE ? null : bins.line(first, second, dice);
    }

    private Normalisation fit(Counts counts, double scale) {
        double[] ofPlace = fitPlaces(counts);
        double[] ofRing = new double[rings];
        double[] ofSegment = fitRings(counts, ofRing);
        List<Double> flat = Collections.nCopies(layout.radialBins(), 1.0);
        PairSums model = new Normalisation(list(ofPlace), list(ofRing), list(ofSegment), flat, 1, 1).sums(layout);
        double perLine = model.total() / model.meanOfLines() / layout.radialBins();
        double[] expected = new double[layout.radialBins()];
        Arrays.setAll(expected, radial -> perLine * model.meanOverViews(radial));
        double[] ofRadial = fitRadial(counts.ofRadial, expected);
        double middle = ofRadial[layout.radialBins() >> 1];
        Arrays.setAll(ofRadial, radial -> ofRadial[radial] / middle);
        return new Normalisation(list(ofPlace), list(ofRing), list(ofSegment), list(ofRadial), scale * middle, 1);
    }

    /** A place's counts, over the number of pairs that it is in: its partners are spread over all places. */
    private double[] fitPlaces(Counts counts) {
        double[] pairs = new double[places];
        PairSums.detectorPairs(layout, (line, a, b, share) -> {
            if (isMiddle(line % layout.radialBins())) {
                pairs[a % places] += share;
                pairs[b % places] += share;
            }
        });
        double[] factors = new double[places];
        Arrays.setAll(factors, place -> pairs[place] > 0 ? counts.ofPlace[place] / pairs[place] : 0);
        return upToOne(factors);
    }

    /** Fits the rings' and the segments' factors by turns, and gives the segments'. Rings of a kind share their counts. */
    private double[] fitRings(Counts counts, double[] ofRing) {
        List<Segment> segments = layout.segments();
        int[] segmentOf = IntStream.range(0, segments.size())
                .flatMap(n -> IntStream.generate(() -> n).limit(segments.get(n).planes()))
                .toArray();
        double[] solid = segments.stream()
                .mapToDouble(segment -> StrictMath.pow(layout.secant(segment, layout.radiusMm()), -4))
                .toArray();
        double[] ofSegment = solid.clone();
        double prior = PRIOR_COUNTS * Arrays.stream(counts.ofRings).sum() / counts.middleEvents;
        int[] kinds = crystals.ringKinds();
        Arrays.fill(ofRing, 1);
        for (int round = 0; round < ROUNDS; round++) {
            double[] seen = new double[rings];
            double[] model = new double[rings];
            PairSums.ringPairs(layout, (plane, a, b, share) -> {
                for (int ring : new int[] {a, b}) {
                    seen[kinds[ring]] += counts.ofRings[a + rings * b];
                    model[kinds[ring]] += ofRing[a] * ofRing[b] * ofSegment[segmentOf[plane]];
                }
            });
            // A ring is in its pairs' products with its partners, which move too: hence the root.
            Arrays.setAll(
                    ofRing,
                    ring -> model[kinds[ring]] > 0
                            ? ofRing[ring] * Math.sqrt(seen[kinds[ring]] / model[kinds[ring]])
                            : 0);
            double[] inSegment = new double[solid.length];
            double[] bySolid = new double[solid.length];
            PairSums.ringPairs(layout, (plane, a, b, share) -> {
                inSegment[segmentOf[plane]] += counts.ofRings[a + rings * b];
                bySolid[segmentOf[plane]] += ofRing[a] * ofRing[b] * solid[segmentOf[plane]];
            });
            Arrays.setAll(ofSegment, n -> solid[n] * (inSegment[n] + prior) / (bySolid[n] + prior));
        }
        upToOne(ofRing);
        return upToOne(ofSegment);
    }

    /** Counts over expected counts, smoothed by a weighted straight line in the squared distance from the axis. */
    private double[] fitRadial(double[] seen, double[] expected) {
        double[] squared = new double[seen.length];
        Arrays.setAll(squared, radial -> StrictMath.pow(layout.offsetMm(radial) / layout.fovRadiusMm(), 2));
        double[] factors = new double[seen.length];
        for (int radial = 0; radial < seen.length; radial++) {
            double[] sums = new double[5];
            for (int n = 0; n < seen.length; n++) {
                double apart = squared[n] - squared[radial];
                double weight = StrictMath.exp(-apart * apart / (2 * RADIAL_SIGMA * RADIAL_SIGMA));
                sums[0] += weight * expected[n];
                sums[1] += weight * expected[n] * apart;
                sums[2] += weight * expected[n] * apart * apart;
                sums[3] += weight * seen[n];
                sums[4] += weight * seen[n] * apart;
            }
            double determinant = sums[0] * sums[2] - sums[1] * sums[1];
            factors[radial] = determinant > 0
                    ? Math.max(0, (sums[2] * sums[3] - sums[1] * sums[4]) / determinant)
                    : sums[3] / sums[0];
        }
        return factors;
    }

    private static double[] upToOne(double[] factors) {
        double most = Arrays.stream(factors).max().orElseThrow();
        if (!(most > 0)) {
            throw new InputException(
                    "The Monte Carlo engine counts nothing on this scanner. Check its crystals and energy window.");
        }
        Arrays.setAll(factors, n -> factors[n] / most);
        return factors;
    }

    private static List<Double> list(double[] values) {
        return Arrays.stream(values).boxed().toList();
    }
}
