package org.merit.pet.simulation;

import java.util.function.IntToDoubleFunction;
import org.merit.core.image.Grid;
import org.merit.core.image.Smoothing;
import org.merit.pet.phantom.Patient;
import org.merit.pet.scanner.Scanner;

/**
 * The best resolution that the analytic engine can give a patient's scan: that of non-collinearity, voxels and
 * interpolation alone. A scanner that states a better one is simulated with this.
 */
public record Sharpest(double fwhmMm, double axialFwhmMm) {
    public static Sharpest of(Patient patient, Scanner scanner) {
        Placement placed = Placement.of(patient, scanner);
        Grid fine = placed.fineGrid(scanner);
        IntToDoubleFunction along = axis -> Math.hypot(
                Scanner.nonCollinearityFwhmMm(scanner.layout()),
                Smoothing.FWHM_PER_SIGMA
                        * Math.sqrt(Resolution.gridVarianceMm2(placed.activity().grid(), fine, axis)));
        return new Sharpest(Math.max(along.applyAsDouble(0), along.applyAsDouble(1)), along.applyAsDouble(2));
    }

    /** The least factor on both of a scanner's resolutions that the simulation can follow. */
    public double leastFactor(Scanner scanner) {
        return Math.max(fwhmMm / scanner.resolutionFwhmMm(), axialFwhmMm / scanner.axialResolutionFwhmMm());
    }
}
