package org.merit.stats.figure;

import java.util.Arrays;
import org.merit.stats.study.Cases;
import org.merit.stats.study.Reading;

/**
 * The area under the estimation ROC curve (Clarkson 2007): the mean over all pairs of a normal and a diseased case of
 * u psi, where u is the utility of the diseased case's estimate, and psi is 1, 1/2 or 0 as its rating is the higher,
 * equal or the lower. Readings get their estimates from {@link Reading#withEstimates}.
 */
public record ErocArea(Utility utility) implements FigureOfMerit {
    public static final String NAME = "eroc_area";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String title() {
        return "EROC area";
    }

    @Override
    public double value(Reading reading) {
        return new Walk(polygon(reading)).area(Walk.NOBODY, Double.POSITIVE_INFINITY);
    }

    @Override
    public double[] leftOut(Reading reading) {
        Walk walk = new Walk(polygon(reading));
        double[] values = new double[reading.cases().patientCount()];
        Arrays.setAll(values, patient -> walk.area(patient, Double.POSITIVE_INFINITY));
        return values;
    }

    /** The utility collected per diseased case against FPF. It ends at the mean utility, and may fall on its way. */
    public Curve curve(Reading reading) {
        return Curves.of(polygon(reading), true);
    }

    /** The mean utility of the diseased cases, whatever their ratings, as the figure {@code mean_utility}. */
    public FigureOfMerit meanUtility() {
        return new MeanUtility(this);
    }

    Polygon polygon(Reading reading) {
        return new Polygon(Side.NORMAL_CASES.of(reading), utilities(reading));
    }

    Sample utilities(Reading reading) {
        Cases cases = reading.cases();
        Sample sample = new Sample(cases);
        for (int k = 0; k < cases.size(); k++) {
            if (reading.read(k) && cases.diseased(k)) {
                sample.share(k, 1);
                sample.add(k, reading.rating(k), utility.of(reading.estimate(k), reading.trueValue(k)));
            }
        }
        return sample;
    }
}
