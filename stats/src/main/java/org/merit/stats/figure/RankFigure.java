package org.merit.stats.figure;

import org.merit.stats.study.Reading;

/** A figure that is read off the polygon of two samples. */
record RankFigure(String name, String title, Side across, Side up, Measure measure) implements FigureOfMerit {
    /** What to take from the polygon when a patient, or {@link Walk#NOBODY}, is left out. */
    interface Measure {
        double of(Walk walk, int without);
    }

    /** The whole area. */
    RankFigure(String name, String title, Side across, Side up) {
        this(name, title, across, up, (walk, without) -> walk.area(without, Double.POSITIVE_INFINITY));
    }

    Polygon polygon(Reading reading) {
        return new Polygon(across.of(reading), up.of(reading));
    }

    @Override
    public double value(Reading reading) {
        return measure.of(new Walk(polygon(reading)), Walk.NOBODY);
    }

    @Override
    public double[] leftOut(Reading reading) {
        Walk walk = new Walk(polygon(reading));
        double[] values = new double[reading.cases().patientCount()];
        for (int patient = 0; patient < values.length; patient++) {
            values[patient] = measure.of(walk, patient);
        }
        return values;
    }
}
