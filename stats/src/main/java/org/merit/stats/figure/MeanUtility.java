package org.merit.stats.figure;

import java.util.Arrays;
import org.merit.stats.study.Reading;

/** The height at which an EROC curve ends: how good the estimates are, detection aside. */
public record MeanUtility(ErocArea area) implements FigureOfMerit {
    public static final String NAME = "mean_utility";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String title() {
        return "mean utility";
    }

    @Override
    public double value(Reading reading) {
        Sample sample = area.utilities(reading);
        return Arrays.stream(sample.gainsFrom(Reading.UNMARKED)).sum() / sample.total();
    }

    @Override
    public double[] leftOut(Reading reading) {
        Sample sample = area.utilities(reading);
        double[] values = sample.gainsFrom(Reading.UNMARKED);
        double sum = Arrays.stream(values).sum();
        double[] totals = sample.totalsLeftOut();
        Arrays.setAll(values, patient -> totals[patient] > 0 ? (sum - values[patient]) / totals[patient] : Double.NaN);
        return values;
    }

    @Override
    public boolean uses(boolean diseased) {
        return diseased;
    }
}
