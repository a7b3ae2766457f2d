package org.merit.workflow;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
import org.merit.io.image.ImageFiles;
import org.merit.io.listmode.ListFiles;
import org.merit.io.pet.InterfileSinogram;
import org.merit.io.pet.ScanFiles;
import org.merit.io.pet.SinogramHeader;
import org.merit.pet.beds.BedReconstructor;
import org.merit.pet.beds.BedScans;
import org.merit.pet.reconstruction.Reconstruction;
import org.merit.pet.reconstruction.Sinograms;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.workflow.events.EventOptions;
import org.merit.workflow.events.EventScan;

/** {@code merit reconstruct}: OSEM of Merit's scan, of list-mode data, or of STIR's sinograms. */
public final class Reconstruct {
    /**
     * The files to read.
     *
     * @param scan Merit's scan, list-mode data, or the Interfile header of prompts
     * @param like an image whose grid the result takes, or null for the default grid
     * @param centred for Interfile, whether the middle of {@code like} is at the scanner's centre, rather than its origin
     */
    public record Inputs(
            Path scan,
            @Nullable Path multiplicative,
            @Nullable Path additive,
            @Nullable Path like,
            boolean centred,
            EventOptions events) {}

    /** The share of the time that adding up events takes. */
    private static final double HISTOGRAM = 0.3;

    private final Inputs inputs;
    private final Path target;
    private final Workers workers;
    private final Progress progress;
    private final Result.Builder result = Result.builder("reconstruct", "Reconstruction");
    private final List<Path> files = new ArrayList<>();

    private Reconstruct(Inputs inputs, Path target, Workers workers, Progress progress) {
        this.inputs = inputs;
        this.target = target;
        this.workers = workers;
        this.progress = progress;
    }

    public static Result run(
            Inputs inputs, ReconstructionOptions options, Path target, Workers workers, Progress progress) {
        ImageFiles.checkName(target);
        Reconstruct job = new Reconstruct(inputs, target, workers, progress);
        if (ListFiles.isList(inputs.scan())) {
            job.fromEvents(options);
            return job.result.build();
        }
        inputs.events().requireNone(inputs.scan());
        if (ScanFiles.isScan(inputs.scan())) {
            job.fromScan(options);
        } else if (String.valueOf(inputs.scan().getFileName()).matches("(?i).*\\.(hs|hv|hdr|s|s\\.gz)")) {
            job.fromSinograms(options);
        } else {
            throw new InputException(
                            "This is not a scan. Name a file that 'merit simulate' wrote, PETLINK with its header, or a sinogram's header ending in .hs.")
                    .in(inputs.scan());
        }
        return job.result.build();
    }

    private void fromEvents(ReconstructionOptions options) {
        refuseSinogramOptions("List-mode data");
        EventScan events = new EventScan(inputs.scan(), inputs.events(), false, workers, result);
        files.addAll(events.files());
        Reconstruction settings = resolve(options, events.scanner());
        Grid like = like(
                events.scanner().layout(),
                0,
                grid -> events.isocentre(),
                "Name an image in the patient's coordinates.");
        prepare();
        solve(
                BedScans.of(events.scan(workers, progress.part(0, HISTOGRAM))),
                like,
                settings,
                options,
                progress.part(HISTOGRAM, 1));
    }

    private void fromScan(ReconstructionOptions options) {
        refuseSinogramOptions("Merit's scans");
        files.add(inputs.scan());
        BedScans scan = ScanFiles.readBeds(inputs.scan(), workers);
        Reconstruction settings = resolve(options, scan.scanner());
        Grid like = like(
                scan.scanner().layout(),
                scan.travelMm(),
                grid -> scan.isocentre(),
                "Name an image in the phantom's coordinates.");
        prepare();
        if (!scan.scanner().calibrated()) {
            result.warning(inputs.scan()
                    + " was measured, and lacks the vendor's normalisation and calibration. The values are not SUV.");
        }
        solve(scan, like, settings, options, progress);
    }

    private void refuseSinogramOptions(String what) {
        if (inputs.multiplicative() != null || inputs.additive() != null || inputs.centred()) {
            throw new InputException(
                            what
                                    + " bring their own corrections and position. Remove --multiplicative, --additive and --centred.")
                    .in(inputs.scan());
        }
    }

    private static Reconstruction resolve(ReconstructionOptions options, Scanner scanner) {
        return options.resolve(scanner.layout(), scanner.resolutionFwhmMm());
    }

    private void solve(
            BedScans scan, @Nullable Grid like, Reconstruction settings, ReconstructionOptions options, Progress part) {
        Optional.ofNullable(settings.fovRadiusMm())
                .flatMap(radiusMm -> scan.widest().beyond(radiusMm))
                .ifPresent(result::warning);
        BedReconstructor reconstructor = new BedReconstructor(workers, options.path(), 0);
        finish(
                like == null
                        ? reconstructor.reconstruct(scan, settings, part)
                        : reconstructor.reconstruct(scan, like, settings, part),
                settings,
                "arbitrary");
        ReconstructionReport.addPath(options.path(), reconstructor.lines(), result);
        if (scan.isSeveral()) {
            result.answer(
                    "Its " + scan.beds().size() + " beds are joined, each weighted by its sensitivity and its decays.");
        }
    }

    private void fromSinograms(ReconstructionOptions options) {
        SinogramHeader header = header(inputs.scan());
        SinogramHeader factors = inputs.multiplicative() == null ? null : header(inputs.multiplicative());
        SinogramHeader terms = inputs.additive() == null ? null : header(inputs.additive());
        SinogramLayout layout = header.layout();
        Reconstruction settings = options.resolve(layout, 0);
        Function<Grid, Vec3> isocentre = grid -> inputs.centred() ? grid.centre() : Vec3.ZERO;
        Grid grid = Objects.requireNonNullElseGet(
                like(layout, 0, isocentre, "To put it in the middle, add --centred."), header::defaultGrid);
        double voxelMm = Orientation.aligned(grid).spacingMm(0);
        try (InterfileSinogram prompts = header.open();
                InterfileSinogram multiplicative = factors == null
                        ? null
                        : factors.open(layout, voxelMm / factors.suvVoxelMm().orElse(voxelMm));
                InterfileSinogram additive = terms == null
                        ? null
                        : terms.open(layout, terms.suvVoxelMm().orElse(voxelMm) / voxelMm)) {
            Sinograms sinograms = new Sinograms(prompts, multiplicative, additive);
            prepare();
            Vec3 shift = isocentre.apply(grid);
            Sinograms.Reconstructed made =
                    sinograms.reconstruct(grid.moved(shift.times(-1)), settings, options.path(), workers, progress);
            Volume image = made.image().moved(shift);
            boolean calibrated = factors != null && factors.suvVoxelMm().isPresent();
            finish(image.withUnit(calibrated ? Unit.SUV : Unit.UNKNOWN), settings, "STIR's");
            ReconstructionReport.addPath(options.path(), made.lines(), result);
        }
        result.setting("centred", inputs.centred());
        if (header.suvVoxelMm().isPresent() && (factors == null || terms == null)) {
            result.warning(inputs.scan()
                    + " is a simulated scan, and is not fully corrected without both --multiplicative and --additive.");
        }
    }

    private SinogramHeader header(Path file) {
        SinogramHeader header = SinogramHeader.read(file);
        files.addAll(header.files());
        return header;
    }

    private @Nullable Grid like(SinogramLayout layout, double travelMm, Function<Grid, Vec3> isocentre, String mend) {
        Path file = inputs.like();
        if (file == null) {
            return null;
        }
        Grid grid = ImageFiles.read(file, result::warning).grid();
        files.addAll(ImageFiles.parts(file));
        Placement.check(file, grid, isocentre.apply(grid), layout, travelMm, mend, result::warning);
        return grid;
    }

    private void prepare() {
        ImageFiles.checkTarget(target, files);
        workers.map(files.size(), n -> InputFiles.describe(files.get(n))).forEach(result::input);
    }

    private void finish(Volume image, Reconstruction settings, String otherUnits) {
        ImageFiles.write(image, target);
        result.answer("Wrote " + target + ": " + image.grid().describe()
                + (image.unit() == Unit.SUV ? ", in SUV." : ", in " + otherUnits + " units."));
        ReconstructionReport.add(image, settings, result);
        result.setting("like", Objects.toString(inputs.like(), null));
        result.setting("multiplicative", Objects.toString(inputs.multiplicative(), null));
        result.setting("additive", Objects.toString(inputs.additive(), null));
    }
}
