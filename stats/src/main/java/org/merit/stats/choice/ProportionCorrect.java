package org.merit.stats.choice;

import org.merit.stats.figure.EmpiricalFigure;
import org.merit.stats.figure.FigureOfMerit;
import org.merit.stats.figure.FigureSettings;
import org.merit.stats.study.Reading;

/** The share of correct choices in a reading of a {@link ChoiceStudy}: the sensitivity of its signed ratings at zero. */
public final class ProportionCorrect implements FigureOfMerit {
    private final FigureOfMerit positive = EmpiricalFigure.SENSITIVITY.with(FigureSettings.atThreshold(0));

    @Override
    public String name() {
        return "proportion_correct";
    }

    @Override
    public String title() {
        return "proportion correct";
    }

    @Override
    public double value(Reading reading) {
        return positive.value(reading);
    }

    @Override
    public double[] leftOut(Reading reading) {
        return positive.leftOut(reading);
    }

    @Override
    public boolean uses(boolean diseased) {
        return diseased;
    }
}
