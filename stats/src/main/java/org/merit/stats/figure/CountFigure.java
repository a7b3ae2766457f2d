package org.merit.stats.figure;

import java.util.Arrays;
import org.merit.stats.study.Reading;

/**
 * A figure that counts one sample's ratings at or above a threshold, per case or lesion.
 *
 * @param complement whether the figure is the share that stays below the threshold
 */
record CountFigure(String name, String title, Side side, double threshold, boolean complement)
        implements FigureOfMerit {
    @Override
    public double value(Reading reading) {
        Sample sample = side.of(reading);
        return ratio(Arrays.stream(sample.gainsFrom(threshold)).sum(), sample.total());
    }

    @Override
    public double[] leftOut(Reading reading) {
        Sample sample = side.of(reading);
        double[] counts = sample.gainsFrom(threshold);
        double count = Arrays.stream(counts).sum();
        double[] totals = sample.totalsLeftOut();
        Arrays.setAll(counts, patient -> ratio(count - counts[patient], totals[patient]));
        return counts;
    }

    @Override
    public boolean uses(boolean diseased) {
        return side.uses(diseased);
    }

    @Override
    public boolean higherIsBetter() {
        return complement || !side.uses(false);
    }

    private double ratio(double count, double total) {
        return (complement ? total - count : count) / total;
    }
}
