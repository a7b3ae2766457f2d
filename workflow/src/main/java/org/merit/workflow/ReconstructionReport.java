package org.merit.workflow;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.merit.core.Numbers;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Picture;
import org.merit.core.result.Plane;
import org.merit.core.result.Result;
import org.merit.core.result.Slice;
import org.merit.core.result.Table;
import org.merit.pet.reconstruction.ProjectionPath;
import org.merit.pet.reconstruction.Reconstruction;
import org.merit.pet.reconstruction.RelativeDifferencePrior;

/** The settings, figures and slices of a reconstructed image. */
final class ReconstructionReport {
    private ReconstructionReport() {}

    static void add(Volume image, Reconstruction settings, Result.Builder result) {
        RelativeDifferencePrior prior = settings.prior();
        result.answer("OSEM with " + settings.iterations() + " x " + settings.subsets()
                + " updates (iterations x subsets), " + (settings.tof() ? "TOF, " : "no TOF, ")
                + width("PSF", settings.psfFwhmMm()) + ", "
                + (prior == null ? "no prior" : "a prior of beta " + Numbers.plain(prior.beta())) + " and "
                + width("post-filter", settings.postFilterFwhmMm()) + ".");
        result.setting("iterations", settings.iterations())
                .setting("subsets", settings.subsets())
                .setting("tof", settings.tof());
        result.setting("psf_fwhm_mm", settings.psfFwhmMm());
        result.setting("beta", prior == null ? null : prior.beta())
                .setting("gamma", prior == null ? null : prior.gamma());
        result.setting("post_filter_fwhm_mm", settings.postFilterFwhmMm())
                .setting("fov_radius_mm", settings.fovRadiusMm());

        Volume aligned = Orientation.aligned(image);
        double sum = 0;
        double squares = 0;
        float max = 0;
        for (float value : aligned.values()) {
            sum += value;
            squares += (double) value * value;
            max = value > max ? value : max;
        }
        if (max == 0) {
            result.warning(
                    "Every voxel is 0. Check that the prompts hold counts, and that the grid covers the object.");
        }
        Grid grid = aligned.grid();
        boolean suv = image.unit() == Unit.SUV;
        // Weighting each voxel by its own value finds the level of the object, whatever surrounds it.
        double high = max == 0 ? 1 : Math.min(max, 2.5 * squares / sum);
        Grid shown = Cropping.support(aligned);
        Volume cropped = Cropping.to(aligned, shown);
        result.add(new Picture(
                "image",
                "Image",
                "The reconstructed part: slices through its middle, and maximum-intensity projections.",
                List.of("Axial", "Coronal", "Sagittal"),
                List.of(
                        row("Slice", plane -> Slice.through(cropped, plane, shown.centre())),
                        row("Maximum", plane -> Slice.maximum(cropped, plane))),
                0,
                suv ? Phantom.WINDOW_SUV : high,
                suv ? "SUV" : "Value"));
        result.table(
                "image",
                "Size and values",
                "Over all voxels, along the patient's axes.",
                Table.withColumns(
                                "size_x",
                                "size_y",
                                "size_z",
                                "spacing_x_mm",
                                "spacing_y_mm",
                                "spacing_z_mm",
                                "units",
                                "mean",
                                "max")
                        .row(
                                grid.nx(),
                                grid.ny(),
                                grid.nz(),
                                grid.spacingMm(0),
                                grid.spacingMm(1),
                                grid.spacingMm(2),
                                image.unit().text(),
                                sum / grid.voxels(),
                                (double) max)
                        .build(),
                NamedTable.Shown.REPORT);
    }

    /** Says which path was asked for, and which the lines took. */
    static void addPath(ProjectionPath path, ProjectionPath.Lines lines, Result.Builder result) {
        result.setting("path", path.name().toLowerCase(Locale.ROOT).replace('_', '-'));
        if (lines.listMode() > 0 && lines.sinogram() > 0) {
            long percent = Math.round(100.0 * lines.listMode() / (lines.listMode() + lines.sinogram()));
            result.answer("Path: list mode for " + Math.max(1, Math.min(99, percent))
                    + "% of the lines, those with the fewest counts, and sinogram for the rest.");
        } else if (lines.listMode() > 0 || lines.sinogram() > 0) {
            result.answer(lines.listMode() > 0 ? "Path: list mode." : "Path: sinogram.");
        }
    }

    private static Picture.Row row(String label, Function<Plane, Slice> slice) {
        return new Picture.Row(label, Arrays.stream(Plane.values()).map(slice).toList());
    }

    private static String width(String what, double fwhmMm) {
        return fwhmMm == 0 ? "no " + what : "a " + what + " of " + Numbers.plain(fwhmMm) + " mm";
    }
}
