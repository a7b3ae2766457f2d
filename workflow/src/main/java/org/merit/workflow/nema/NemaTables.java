package org.merit.workflow.nema;

import java.nio.file.Path;
import org.merit.core.Numbers;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.result.Table;
import org.merit.io.image.ImageOptions;
import org.merit.measure.Uptake;
import org.merit.measure.nema.ImageQuality;
import org.merit.measure.nema.ImageQuality.Reading;
import org.merit.measure.nema.Layout;
import org.merit.measure.nema.Sphere;

/** The tables of the phantom's analysis. Positions are in the scan's own coordinates. */
record NemaTables(Layout layout, ImageQuality quality, Fill fill, Recovery recovery) {
    Table spheres() {
        Table.Builder table = Table.withColumns(
                "diameter_mm",
                "fill",
                "contrast_recovery_percent",
                "background_variability_percent",
                "recovery_mean",
                "recovery_max",
                "recovery_peak");
        for (Reading reading : quality.spheres()) {
            table.row(
                    reading.sphere().diameterMm(),
                    reading.sphere().hot() ? "hot" : "cold",
                    100 * reading.contrastRecovery(fill.ratio()),
                    100 * reading.variability(),
                    recovery.value(reading, "mean"),
                    recovery.value(reading, "max"),
                    recovery.value(reading, "peak"));
        }
        return table.build();
    }

    Table values() {
        Table.Builder table = Table.withColumns(
                "diameter_mm",
                "circle_mean",
                "background_mean",
                "background_sd",
                "measured_ratio",
                "a50_mean",
                "max",
                "peak",
                "a50_volume_ml");
        for (Reading reading : quality.spheres()) {
            Uptake uptake = reading.uptake();
            table.row(
                    reading.sphere().diameterMm(),
                    reading.mean(),
                    reading.background(),
                    reading.backgroundSd(),
                    reading.mean() / reading.background(),
                    uptake.suvMean(),
                    uptake.suvMax(),
                    uptake.suvPeak(),
                    reading.sphere().hot() ? uptake.volumeMl() : Double.NaN);
        }
        return table.build();
    }

    Table summary() {
        return Table.withColumns(
                        "background_mean",
                        "lung_residual_percent",
                        "ratio",
                        "true_sphere_value",
                        "recovery_basis",
                        "calibration",
                        "tilt_degrees")
                .row(
                        quality.background(),
                        100 * quality.lungResidual(),
                        fill.ratio(),
                        recovery.truth(),
                        recovery.known() ? (recovery.absolute() ? "concentration" : "background") : null,
                        calibration(),
                        layout.tiltDegrees())
                .build();
    }

    /** The measured background over the true one, or NaN. */
    double calibration() {
        return layout.image().volume().unit() == Unit.BQ_PER_ML
                ? quality.background() / (1000 * fill.backgroundKBqPerMl())
                : Double.NaN;
    }

    Table lung() {
        Table.Builder table = Table.withColumns("offset_mm", "residual_percent");
        for (int slice = 0; slice < layout.lung().size(); slice++) {
            table.row(
                    layout.lung().get(slice).z() - layout.planeZ(),
                    100 * quality.lungResiduals().get(slice));
        }
        return table.build();
    }

    Table regions() {
        Table.Builder table = Table.withColumns("region", "diameter_mm", "x_mm", "y_mm", "z_mm");
        layout.spheres().forEach(sphere -> region(table, "sphere", sphere.diameterMm(), sphere.centre()));
        layout.spheres().forEach(sphere -> region(table, "circle", sphere.diameterMm(), layout.circle(sphere)));
        layout.background()
                .forEach(slice -> slice.forEach(centre -> region(table, "background", Layout.BACKGROUND_MM, centre)));
        layout.lung().forEach(centre -> region(table, "lung", Layout.LUNG_MM, centre));
        return table.build();
    }

    /** The hot spheres as a table of cases for {@code segment}, with their volumes by design. */
    Table seeds(Path image, ImageOptions options) {
        Table.Builder table = Table.withColumns(
                "case",
                "image",
                "series",
                "frame",
                "seed_x_mm",
                "seed_y_mm",
                "seed_z_mm",
                "diameter_mm",
                "true_volume_ml");
        for (Sphere sphere : layout.spheres()) {
            if (sphere.hot()) {
                Vec3 at = layout.image().inScan(sphere.centre());
                table.row(
                        "sphere-" + Numbers.plain(sphere.diameterMm()),
                        image.toAbsolutePath().toString(),
                        options.series(),
                        options.frame(),
                        at.x(),
                        at.y(),
                        at.z(),
                        sphere.diameterMm(),
                        Math.PI / 6 * Math.pow(sphere.diameterMm() / 10, 3));
            }
        }
        return table.build();
    }

    private void region(Table.Builder table, String kind, double diameterMm, Vec3 centre) {
        Vec3 at = layout.image().inScan(centre);
        table.row(kind, diameterMm, at.x(), at.y(), at.z());
    }
}
