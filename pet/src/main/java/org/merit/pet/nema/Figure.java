package org.merit.pet.nema;

import java.util.ArrayList;
import java.util.List;

/**
 * One number that a test gives.
 *
 * @param name its key in files and tables, which ends in its unit
 * @param least the lowest measured value that is believed, and {@code most} the highest
 */
public record Figure(String name, NemaTest test, double least, double most) {
    public static final List<String> DIRECTIONS = List.of("radial", "tangential", "axial");
    public static final List<Integer> SPHERES_MM = List.of(10, 13, 17, 22, 28, 37);

    public static final Figure SCATTER = new Figure("scatter_fraction_percent", NemaTest.SCATTER_FRACTION, 1, 90);
    public static final Figure PEAK = new Figure("peak_necr_kcps", NemaTest.COUNT_RATE, 1, 20_000);
    public static final Figure PEAK_ACTIVITY = new Figure("peak_necr_kbq_ml", NemaTest.COUNT_RATE, 0.5, 500);
    public static final Figure AT_PEAK = new Figure("necr_at_measured_peak_kcps", NemaTest.COUNT_RATE, 1, 20_000);
    public static final Figure LOSS = new Figure("count_loss_error_percent", NemaTest.COUNT_RATE, -100, 100);
    public static final Figure LUNG = new Figure("lung_residual_percent", NemaTest.IMAGE_QUALITY, 0, 100);
    public static final Figure SUV = new Figure("background_suv", NemaTest.IMAGE_QUALITY, 0.5, 2);

    public static Figure sensitivity(int offsetCm) {
        return new Figure("sensitivity_" + offsetCm + "_cm_cps_per_kbq", NemaTest.SENSITIVITY, 0.01, 1000);
    }

    public static Figure fwhm(String direction, int offsetCm) {
        return new Figure("fwhm_" + direction + "_" + offsetCm + "_cm_mm", NemaTest.RESOLUTION, 0.1, 50);
    }

    public static Figure contrast(int diameterMm) {
        return new Figure("contrast_" + diameterMm + "_mm_percent", NemaTest.IMAGE_QUALITY, 1.5, 150);
    }

    public static Figure variability(int diameterMm) {
        return new Figure("variability_" + diameterMm + "_mm_percent", NemaTest.IMAGE_QUALITY, 0.2, 100);
    }

    /** In the order of the report. */
    public static List<Figure> all() {
        List<Figure> all = new ArrayList<>(List.of(sensitivity(0), sensitivity(10)));
        SpatialResolution.OFFSETS_CM.forEach(cm -> DIRECTIONS.forEach(direction -> all.add(fwhm(direction, cm))));
        all.addAll(List.of(SCATTER, PEAK, PEAK_ACTIVITY, AT_PEAK, LOSS));
        SPHERES_MM.forEach(mm -> all.add(contrast(mm)));
        SPHERES_MM.forEach(mm -> all.add(variability(mm)));
        all.addAll(List.of(LUNG, SUV));
        return all;
    }
}
