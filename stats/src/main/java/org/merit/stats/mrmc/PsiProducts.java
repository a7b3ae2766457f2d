package org.merit.stats.mrmc;

import java.util.Arrays;
import java.util.List;
import org.merit.core.Workers;
import org.merit.stats.figure.Placements;
import org.merit.stats.study.Cases;

/**
 * For each two readings, the sums of psi_a(p, q) psi_b(p', q') over normal cases p and diseased cases q, in four
 * classes: both cases shared, only the diseased, only the normal, neither. Each pair takes O(K log K). As a covariance
 * it is the unbiased one: the product of the two AUCs less the mean of the last class.
 */
final class PsiProducts implements CaseCovariance {
    /** Four sums and then their four counts, for each cell and each cell up to it; empty where one was not read. */
    private final List<double[][]> triangle;

    private final double[] figures;

    PsiProducts(Panel panel, Workers workers) {
        figures = panel.figures;
        List<Ranking> rankings = workers.map(figures.length, cell -> new Ranking(panel.reading(cell)));
        triangle = workers.map(figures.length, a -> {
            double[][] row = new double[a + 1][];
            Arrays.setAll(
                    row,
                    b -> panel.isRead(a) && panel.isRead(b) ? of(rankings.get(a), rankings.get(b)) : new double[0]);
            return row;
        });
    }

    double sum(int a, int b, int kind) {
        return triangle.get(Math.max(a, b))[Math.min(a, b)][kind];
    }

    double count(int a, int b, int kind) {
        return sum(a, b, 4 + kind);
    }

    @Override
    public double between(int[] first, int[] second) {
        double total = 0;
        for (int a : first) {
            for (int b : second) {
                boolean sharing = count(a, b, 0) + count(a, b, 1) + count(a, b, 2) > 0;
                double product = figures[a] * figures[b];
                total += sharing ? withoutRounding(product - sum(a, b, 3) / count(a, b, 3)) : 0 * product;
            }
        }
        return total;
    }

    /** Zero for what rounding leaves of a difference of moments, which are near 1. */
    static double withoutRounding(double difference) {
        return Math.abs(difference) < 1e-15 ? 0 : difference;
    }

    private static double[] of(Ranking first, Ranking second) {
        Cases cases = first.reading.cases();
        Placements a = first.placements;
        Placements b = second.placements;
        double[] shared = new double[2];
        double[] products = new double[2];
        for (int k = 0; k < cases.size(); k++) {
            if (first.reading.read(k) && second.reading.read(k)) {
                int truth = cases.diseased(k) ? 1 : 0;
                shared[truth]++;
                products[truth] += a.wins(k) * b.wins(k);
            }
        }
        double both = shared[0] * shared[1] == 0 ? 0 : first.jointWins(second);
        double otherNormal = (double) a.normalCount() * b.normalCount() - shared[0];
        double otherDiseased = (double) a.diseasedCount() * b.diseasedCount() - shared[1];
        return new double[] {
            both,
            products[1] - both,
            products[0] - both,
            a.total() * b.total() - products[0] - products[1] + both,
            shared[0] * shared[1],
            otherNormal * shared[1],
            shared[0] * otherDiseased,
            otherNormal * otherDiseased
        };
    }
}
