package org.merit.stats.figure;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.stats.study.Reading;

/** Empirical operating characteristics. Each starts at the origin and has a point for each distinct rating. */
public final class Curves {
    private Curves() {}

    /** TPF against FPF, by each case's highest rating. */
    public static Curve roc(Reading reading) {
        return curve(reading, Side.NORMAL_CASES, Side.DISEASED_CASES, true);
    }

    /** The share of diseased cases correctly localised against FPF. */
    public static Curve lroc(Reading reading) {
        return curve(reading, Side.NORMAL_CASES, Side.LOCALIZED_LESIONS, true);
    }

    /**
     * The share of lesions marked against FPF, with the last operating point joined to (1, 1).
     *
     * @param weighted whether lesions count by their weights
     * @param allCases whether false marks on diseased cases count too, as in the "1" forms
     */
    public static Curve afroc(Reading reading, boolean weighted, boolean allCases) {
        Side across = allCases ? Side.HIGHEST_FALSE_MARKS : Side.NORMAL_CASES;
        return curve(reading, across, weighted ? Side.WEIGHTED_LESIONS : Side.LESIONS, true);
    }

    /** The share of lesions marked against false marks per case. It ends at the lowest mark. */
    public static Curve froc(Reading reading) {
        return curve(reading, Side.FALSE_MARKS, Side.LESIONS, false);
    }

    private static Curve curve(Reading reading, Side across, Side up, boolean extended) {
        return of(new Polygon(across.of(reading), up.of(reading)), extended);
    }

    static Curve of(Polygon polygon, boolean extended) {
        double width = polygon.across().total();
        double height = polygon.up().total();
        int levels = polygon.levelCount() - (!extended && polygon.endsUnmarked() ? 1 : 0);
        double[] x = new double[width > 0 && height > 0 ? levels + 1 : 0];
        double[] y = new double[x.length];
        Arrays.setAll(x, i -> polygon.x(i) / width);
        Arrays.setAll(y, i -> polygon.y(i) / height);
        return new Curve(x, y);
    }

    /**
     * The mean ordinate at each abscissa, as far as all the curves reach. It is exact, so its area is the mean of
     * theirs over that range. Curves without points are left out.
     */
    public static Curve average(List<Curve> all) {
        List<Curve> curves = all.stream().filter(curve -> curve.size() > 0).toList();
        double end = curves.stream()
                .mapToDouble(curve -> curve.x()[curve.size() - 1])
                .min()
                .orElse(0);
        double[] abscissae = curves.stream()
                .flatMapToDouble(curve -> Arrays.stream(curve.x()))
                .filter(x -> x <= end)
                .sorted()
                .toArray();
        double[] knots = IntStream.range(0, abscissae.length)
                .filter(i -> i == 0 || abscissae[i] != abscissae[i - 1])
                .mapToDouble(i -> abscissae[i])
                .toArray();
        // Each knot has two ordinates: where the mean arrives, and where it leaves after any vertical segments.
        double[] sums = new double[2 * knots.length];
        for (Curve curve : curves) {
            addOrdinates(curve.x(), curve.y(), knots, sums);
        }
        int[] kept = IntStream.range(0, sums.length)
                .filter(i -> i % 2 == 0 || sums[i] != sums[i - 1])
                .toArray();
        return new Curve(
                Arrays.stream(kept).mapToDouble(i -> knots[i / 2]).toArray(),
                Arrays.stream(kept).mapToDouble(i -> sums[i] / curves.size()).toArray());
    }

    private static void addOrdinates(double[] x, double[] y, double[] knots, double[] sums) {
        int i = 0;
        for (int knot = 0; knot < knots.length; knot++) {
            double at = knots[knot];
            while (x[i] < at) {
                i++;
            }
            double arrival =
                    x[i] == at || i == 0 ? y[i] : y[i - 1] + (y[i] - y[i - 1]) * (at - x[i - 1]) / (x[i] - x[i - 1]);
            while (i + 1 < x.length && x[i + 1] == at) {
                i++;
            }
            sums[2 * knot] += arrival;
            sums[2 * knot + 1] += x[i] == at ? y[i] : arrival;
        }
    }
}
