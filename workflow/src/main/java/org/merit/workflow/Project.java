package org.merit.workflow;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Orientation;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.io.InputFiles;
import org.merit.io.image.ImageFiles;
import org.merit.io.pet.SinogramFiles;
import org.merit.io.pet.SinogramHeader;
import org.merit.pet.scan.Projection;
import org.merit.pet.scan.Sinogram;
import org.merit.pet.scanner.SinogramLayout;

/** {@code merit project}: the line integrals of an image, in STIR's units and the geometry of a template. */
public final class Project {
    private Project() {}

    /** @param centred whether the image's middle goes to the scanner's centre, rather than its coordinates' origin */
    public static Result run(
            Path imageFile, Path templateFile, boolean centred, Path target, Workers workers, Progress progress) {
        Result.Builder result = Result.builder("project", "Projection");
        SinogramHeader template = SinogramHeader.read(templateFile);
        SinogramLayout layout = template.layout();
        Volume image = ImageFiles.read(imageFile, result::warning);
        List<Path> parts = ImageFiles.parts(imageFile);
        SinogramFiles.checkTarget(
                target,
                layout,
                Stream.concat(parts.stream(), template.files().stream()).toList());
        Vec3 isocentre = centred ? image.grid().centre() : Vec3.ZERO;
        Placement.check(
                imageFile, image.grid(), isocentre, layout, "To put it in the middle, add --centred.", result::warning);
        Sinogram projection;
        try {
            projection = Projection.of(image.moved(isocentre.times(-1)), layout, workers);
        } catch (InputException e) {
            throw e.in(imageFile);
        }
        parts.forEach(file -> result.input(InputFiles.describe(file)));
        result.input(InputFiles.describe(templateFile));

        LineTotals totals = new LineTotals(layout);
        SinogramFiles.write(totals.watching(projection), template, target, workers, progress);

        double voxelMm = Orientation.aligned(image.grid()).spacingMm(0);
        result.answer("Wrote " + target + ": " + layout.describe() + ".");
        result.answer("Values are line integrals in mm over the x voxel size of " + Numbers.plain(voxelMm)
                + " mm, as in STIR, with no attenuation, blur or noise.");
        result.setting("centred", centred);
        result.add(totals.picture("sinogram", "Sinogram", "Sum"));
        result.table(
                "sinogram",
                "Size and total",
                "The total is over all bins.",
                Table.withColumns("radial_bins", "views", "segments", "planes", "tof_bins", "total")
                        .row(
                                layout.radialBins(),
                                layout.views(),
                                layout.segments().size(),
                                layout.planes(),
                                layout.tofBins(),
                                totals.sum())
                        .build(),
                NamedTable.Shown.REPORT);
        return result.build();
    }
}
