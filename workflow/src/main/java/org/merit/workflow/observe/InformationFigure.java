package org.merit.workflow.observe;

import java.util.Arrays;
import org.merit.measure.observer.Information;
import org.merit.stats.figure.FigureOfMerit;
import org.merit.stats.study.Cases;
import org.merit.stats.study.Reading;

/** The task Shannon information of detection, from ratings that are ln of true likelihood ratios. */
record InformationFigure(double prevalence) implements FigureOfMerit {
    @Override
    public String name() {
        return "information_bits";
    }

    @Override
    public String title() {
        return "task Shannon information in bits";
    }

    @Override
    public double value(Reading reading) {
        return without(reading)[reading.cases().patientCount()];
    }

    @Override
    public double[] leftOut(Reading reading) {
        return Arrays.copyOf(without(reading), reading.cases().patientCount());
    }

    /** Without each patient in turn, and last with all. It is the mean over the classes of what each case tells. */
    private double[] without(Reading reading) {
        Cases cases = reading.cases();
        double[] bits = new double[cases.patientCount() + 1];
        for (boolean present : new boolean[] {false, true}) {
            double[] sums = new double[bits.length];
            double[] counts = new double[bits.length];
            for (int k = 0; k < cases.size(); k++) {
                if (reading.read(k) && cases.diseased(k) == present) {
                    double[] ratio = {reading.rating(k)};
                    sums[cases.patient(k)] += Information.detectionBits(ratio, ratio, prevalence);
                    counts[cases.patient(k)]++;
                }
            }
            double sum = Arrays.stream(sums).sum();
            double count = Arrays.stream(counts).sum();
            for (int p = 0; p < bits.length; p++) {
                bits[p] += (present ? prevalence : 1 - prevalence) * (sum - sums[p]) / (count - counts[p]);
            }
        }
        return bits;
    }
}
