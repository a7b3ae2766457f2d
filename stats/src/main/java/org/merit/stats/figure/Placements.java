package org.merit.stats.figure;

import org.merit.stats.study.Cases;
import org.merit.stats.study.Reading;

/**
 * The row and column totals of psi(normal, diseased) over the cases that were read, by their highest ratings. DeLong's,
 * the unbiased and the U-statistic covariances of the AUC are built from them. Totals are multiples of 1/2 and exact.
 */
public final class Placements {
    private final Cases cases;
    private final double[] wins;
    private final int normalCount;
    private final int diseasedCount;
    private final double total;

    public Placements(Reading reading) {
        this(new Polygon(Side.NORMAL_CASES.of(reading), Side.DISEASED_CASES.of(reading)));
    }

    private Placements(Polygon polygon) {
        cases = polygon.across().cases();
        wins = new double[cases.size()];
        for (int item = 0; item < polygon.itemCount(); item++) {
            wins[polygon.owner(item)] = polygon.wins(item);
        }
        normalCount = polygon.across().size();
        diseasedCount = polygon.up().size();
        total = polygon.area(polygon.levelCount());
    }

    /** For an EROC area psi is weighted by the diseased case's utility, and {@link #auc} is that area. */
    public static Placements of(FigureOfMerit figure, Reading reading) {
        return figure instanceof ErocArea eroc ? new Placements(eroc.polygon(reading)) : new Placements(reading);
    }

    /** Whether a figure is the AUC that these placements describe. */
    public static boolean describe(FigureOfMerit figure) {
        return figure.name().equals(EmpiricalFigure.AUC.label())
                || figure.name().equals(EmpiricalFigure.HR_AUC.label());
    }

    /** The sum of psi over case k's pairs with the cases of the other class; 0 if it was not read. */
    public double wins(int k) {
        return wins[k];
    }

    /** The mean of psi over those pairs. */
    public double placement(int k) {
        return wins[k] / (cases.diseased(k) ? normalCount : diseasedCount);
    }

    /** The sum of psi over all pairs. */
    public double total() {
        return total;
    }

    /** How many normal cases were read. */
    public int normalCount() {
        return normalCount;
    }

    public int diseasedCount() {
        return diseasedCount;
    }

    public double auc() {
        return total / ((double) normalCount * diseasedCount);
    }
}
