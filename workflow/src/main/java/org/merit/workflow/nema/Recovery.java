package org.merit.workflow.nema;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.merit.core.image.Unit;
import org.merit.core.result.Table;
import org.merit.measure.Uptake;
import org.merit.measure.nema.Earl;
import org.merit.measure.nema.ImageQuality;
import org.merit.measure.nema.ImageQuality.Reading;

/**
 * Measured over true concentration in the hot spheres, and how it stands to EARL's bands.
 *
 * @param truth the true concentration in the image's unit, or NaN if the fill does not give it
 * @param absolute whether the truth is the stated concentration, and not the ratio times the measured background
 */
record Recovery(ImageQuality quality, double truth, boolean absolute) {
    static final List<String> MEASURES = List.of("mean", "max", "peak");

    static Recovery of(ImageQuality quality, Fill fill, Unit unit) {
        boolean absolute = unit == Unit.BQ_PER_ML && !Double.isNaN(fill.sphereKBqPerMl());
        return new Recovery(
                quality, absolute ? 1000 * fill.sphereKBqPerMl() : fill.ratio() * quality.background(), absolute);
    }

    boolean known() {
        return !Double.isNaN(truth);
    }

    double value(Reading reading, String measure) {
        Uptake uptake = reading.uptake();
        return (measure.equals("mean") ? uptake.suvMean() : measure.equals("max") ? uptake.suvMax() : uptake.suvPeak())
                / truth;
    }

    /** A row for each band. */
    Table bands() {
        Table.Builder table =
                Table.withColumns("standard", "measure", "diameter_mm", "recovery", "lower", "upper", "within");
        for (int standard = 1; standard <= 2; standard++) {
            String name = "EARL " + standard;
            for (String measure : MEASURES) {
                for (Reading reading : quality.spheres()) {
                    double diameter = reading.sphere().diameterMm();
                    double value = value(reading, measure);
                    Earl.band(standard, measure, diameter)
                            .ifPresent(band -> table.row(
                                    name,
                                    measure,
                                    diameter,
                                    value,
                                    band.lower(),
                                    band.upper(),
                                    Double.isNaN(value) ? null : band.holds(value)));
                }
            }
        }
        return table.build();
    }

    /** Such as "11 of 12 values lie in the EARL 1 bands". */
    String tally(String standard) {
        Table bands = bands();
        List<Integer> rows = IntStream.range(0, bands.rows().size())
                .filter(row -> standard.equals(bands.get(row, "standard")) && bands.get(row, "within") != null)
                .boxed()
                .toList();
        return rows.stream()
                        .filter(row -> Objects.equals(bands.get(row, "within"), true))
                        .count() + " of " + rows.size() + " values lie in the " + standard + " bands";
    }
}
