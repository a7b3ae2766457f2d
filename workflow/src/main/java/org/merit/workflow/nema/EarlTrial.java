package org.merit.workflow.nema;

import java.util.ArrayList;
import java.util.List;
import org.merit.core.Numbers;
import org.merit.measure.nema.Earl;
import org.merit.measure.nema.ImageQuality.Reading;

/** One filter width, and every recovery under it that the standard has a band for. */
record EarlTrial(double fwhmMm, List<Value> values) {
    static final double EARL_RATIO = 10;

    record Value(String measure, double diameterMm, double recovery, Earl.Band band) {
        /** The distance to the band's nearer limit over half its width: 1 in the middle, and negative outside. */
        double margin() {
            return 2 * Math.min(recovery - band.lower(), band.upper() - recovery) / (band.upper() - band.lower());
        }

        /** The peak's bands are unconfirmed. */
        boolean decides() {
            return !measure.equals("peak");
        }

        /** Such as "the 10 mm sphere's max (0.61, band 0.34 to 0.57)". */
        String words() {
            return "the " + Numbers.plain(diameterMm) + " mm sphere's " + measure + " (" + Numbers.decimals(recovery, 3)
                    + ", band " + Numbers.decimals(band.lower(), 2) + " to " + Numbers.decimals(band.upper(), 2) + ")";
        }
    }

    /**
     * Takes the recoveries.
     *
     * @param converted whether to give what a linear scanner would recover at EARL's ratio: the background, plus the
     *     excess over it scaled by (10 − 1) / (ratio − 1)
     */
    static EarlTrial of(double fwhmMm, int standard, Recovery recovery, double ratio, boolean converted) {
        double background = recovery.quality().background() / recovery.truth();
        List<Value> values = new ArrayList<>();
        for (String measure : Recovery.MEASURES) {
            for (Reading reading : recovery.quality().spheres()) {
                double diameter = reading.sphere().diameterMm();
                double measured = recovery.value(reading, measure);
                double value = converted
                        ? ratio / EARL_RATIO * (background + (measured - background) * (EARL_RATIO - 1) / (ratio - 1))
                        : measured;
                Earl.band(standard, measure, diameter)
                        .ifPresent(band -> values.add(new Value(measure, diameter, value, band)));
            }
        }
        return new EarlTrial(fwhmMm, List.copyOf(values));
    }

    /** The least margin among the values that decide. */
    double margin() {
        double least = values.stream()
                .filter(Value::decides)
                .mapToDouble(Value::margin)
                .min()
                .orElseThrow();
        return Double.isNaN(least) ? Double.NEGATIVE_INFINITY : least;
    }

    /** The least margin of a max that lies below its band, or 0. */
    double marginOfLowestMax() {
        return values.stream()
                .filter(value -> value.measure().equals("max")
                        && value.recovery() < value.band().lower())
                .mapToDouble(Value::margin)
                .min()
                .orElse(0);
    }

    /** Half a band's width below the bands, or below the best trial if none complies. */
    static double leastMarginOfInterest(List<EarlTrial> trials) {
        return Math.min(0, trials.stream().mapToDouble(EarlTrial::margin).max().orElseThrow()) - 1;
    }

    boolean complies() {
        return margin() >= 0;
    }

    /** The values that decide, and miss their bands. */
    List<Value> outside() {
        return values.stream()
                .filter(value -> value.decides() && !value.band().holds(value.recovery()))
                .toList();
    }
}
