package org.merit.pet.events;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Singles;
import org.merit.pet.scanner.Blocks;
import org.merit.pet.scanner.PairSums;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scanner.SinogramLayout;

/**
 * The singles rates that make a scan's delayeds most likely, when a pair's randoms go with the product of its crystals'
 * rates. One number for each detector and each ring carries almost none of the delayeds' noise into the image.
 */
final class SinglesFit {
    private static final int ITERATIONS = 30;

    private SinglesFit() {}

    /** From the delayeds of each line and of each plane. The randoms of the result add up to the delayeds. */
    static Singles of(Scanner scanner, Exposure exposure, double[] ofLine, double[] ofPlane) {
        SinogramLayout layout = scanner.layout();
        List<Double> detectors = fit(
                ofLine,
                start(scanner.transaxialBlocks(), layout.detectorsPerRing()),
                pair -> PairSums.detectorPairs(layout, pair));
        List<Double> rings =
                fit(ofPlane, start(scanner.axialBlocks(), layout.rings()), pair -> PairSums.ringPairs(layout, pair));
        double total = new Singles(detectors, rings).randoms(scanner, exposure).total();
        double scale = total > 0 ? Math.sqrt(Arrays.stream(ofPlane).sum() / total) : 0;
        return new Singles(detectors, rings.stream().map(rate -> scale * rate).toList());
    }

    private static double[] start(Blocks blocks, int count) {
        return IntStream.range(0, count).mapToDouble(blocks::efficiency).toArray();
    }

    /** Each step multiplies a rate by the root of its counts over their mean, which never lowers the likelihood. */
    private static List<Double> fit(double[] counts, double[] rates, Consumer<PairSums.Pair> pairs) {
        for (int iteration = 0; iteration < ITERATIONS; iteration++) {
            double[] means = new double[counts.length];
            pairs.accept((bin, a, b, share) -> means[bin] += share * rates[a] * rates[b]);
            double[] measured = new double[rates.length];
            double[] expected = new double[rates.length];
            pairs.accept((bin, a, b, share) -> {
                double ratio = means[bin] > 0 ? counts[bin] / means[bin] : 0;
                measured[a] += share * rates[b] * ratio;
                measured[b] += share * rates[a] * ratio;
                expected[a] += share * rates[b];
                expected[b] += share * rates[a];
            });
            Arrays.setAll(rates, n -> expected[n] > 0 ? rates[n] * Math.sqrt(measured[n] / expected[n]) : 0);
        }
        return Arrays.stream(rates).boxed().toList();
    }
}
