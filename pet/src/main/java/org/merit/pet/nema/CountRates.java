package org.merit.pet.nema;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Progress;
import org.merit.pet.phantom.NemaSources;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.Normalisation;
import org.merit.pet.simulation.Acquisition;

/**
 * The scatter phantom's scatter fraction and count rates. One long scan at a low rate gives the trues and scatter of a
 * decay. A brief scan at each higher activity gives the live time and the randoms from its singles, which are far less
 * noisy than its coincidences.
 *
 * @param lossError the brief scans' trues and scatter, as counted, over what their live times predict, less 1
 */
public record CountRates(Estimate scatterFraction, List<Level> levels, Estimate lossError) {
    private static final double[] KBQ_PER_ML = {2, 4, 7, 11, 16, 23, 32, 45, 64};
    private static final double TRUES = 60_000;
    private static final double LEVEL_TRUES = 4_000;

    /** Roughly the share of the line's trues that get out of the cylinder. */
    private static final double TRANSMISSION = 0.17;

    private static final double SHORTEST_S = 1e-4;

    /** The rates in the kept lines at one activity, in thousands a second. */
    public record Level(double kBqPerMl, double trues, double scatter, double randoms) {
        /** {@code T^2 / (T + S + R)}, as for a scanner whose estimate of the randoms has no noise. */
        public double noiseEquivalent() {
            return trues * trues / (trues + scatter + randoms);
        }
    }

    /** Without {@code curve} there are no levels. */
    public static CountRates measure(Rig rig, boolean curve, Progress progress) {
        if (rig.scanner().layout().fovRadiusMm() < Strips.KEPT_MM) {
            throw new InputException("it counts lines out to 120 mm from the axis, and the scanner's reach "
                    + Numbers.rounded(rig.scanner().layout().fovRadiusMm(), 3) + " mm.");
        }
        List<Acquisition> acquisitions =
                new ArrayList<>(List.of(rig.slowly(rig.decays(TRUES, TRANSMISSION), "scatter")));
        for (int n = 0; curve && n < KBQ_PER_ML.length; n++) {
            double mbq = KBQ_PER_ML[n] * NemaSources.SCATTER_ML / 1000;
            double durationS = Math.max(SHORTEST_S, rig.decays(LEVEL_TRUES, TRANSMISSION) / (1e6 * mbq));
            acquisitions.add(new Acquisition(
                    new Exposure(mbq, 0, durationS, 0), rig.seed().derive("level", n)));
        }
        List<Scan> scans = rig.simulator().simulate(NemaSources.scatter(), acquisitions, rig.workers(), progress);
        Scan slow = scans.get(0);
        Strips strips = Strips.of(slow);
        List<Level> levels = new ArrayList<>();
        double counted = 0;
        double predicted = 0;
        for (int n = 1; n < scans.size(); n++) {
            Scan scan = scans.get(n);
            double share = liveDecays(scan) / liveDecays(slow);
            double perCount = share / scan.exposure().effectiveS(1) / 1000;
            levels.add(new Level(
                    KBQ_PER_ML[n - 1],
                    perCount * strips.trues(),
                    perCount * (strips.net() - strips.trues()),
                    Strips.randoms(scan) / scan.exposure().effectiveS(2) / 1000));
            counted += paired(scan);
            predicted += share * paired(slow);
        }
        return new CountRates(
                strips.scatterFraction(),
                levels,
                new Estimate(counted / predicted - 1, Math.sqrt(1 / counted + 1 / paired(slow))));
    }

    /** The activity at which the noise-equivalent rate is highest, or NaN if that is at either end of the levels. */
    public double peakKBqPerMl() {
        int best = IntStream.range(0, levels.size())
                .boxed()
                .max(Comparator.comparingDouble(n -> levels.get(n).noiseEquivalent()))
                .orElse(0);
        return best == 0 || best == levels.size() - 1
                ? Double.NaN
                : StrictMath.exp(around(best).vertex());
    }

    /** The noise-equivalent rate at an activity, or NaN beyond the levels. */
    public double noiseEquivalentAt(double kBqPerMl) {
        if (levels.isEmpty()
                || !(kBqPerMl >= levels.get(0).kBqPerMl()
                        && kBqPerMl <= levels.get(levels.size() - 1).kBqPerMl())) {
            return Double.NaN;
        }
        int nearest = IntStream.range(1, levels.size() - 1)
                .boxed()
                .min(Comparator.comparingDouble(
                        n -> Math.abs(StrictMath.log(levels.get(n).kBqPerMl() / kBqPerMl))))
                .orElseThrow();
        return around(nearest).at(StrictMath.log(kBqPerMl));
    }

    private Parabola around(int level) {
        List<Level> three = levels.subList(level - 1, level + 2);
        return Parabola.through(
                three.stream()
                        .mapToDouble(each -> StrictMath.log(each.kBqPerMl()))
                        .toArray(),
                three.stream().mapToDouble(Level::noiseEquivalent).toArray());
    }

    private static double liveDecays(Scan scan) {
        Normalisation measured = scan.scanner().normalisation();
        return Rig.decays(scan.exposure()) * (measured == null ? 1 : measured.liveFraction());
    }

    private static double paired(Scan scan) {
        return scan.counts().trues() + scan.counts().scatter();
    }
}
