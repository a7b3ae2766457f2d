package org.merit.workflow.kinetics;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Progress;
import org.merit.core.Spelling;
import org.merit.core.Workers;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.io.kinetics.ActivityUnit;
import org.merit.io.kinetics.BloodKind;
import org.merit.io.kinetics.CurveTable;
import org.merit.io.kinetics.DynamicImage;
import org.merit.io.kinetics.Region;
import org.merit.io.kinetics.ScanFacts;
import org.merit.io.kinetics.ScanOptions;
import org.merit.io.mask.MaskOptions;
import org.merit.pet.kinetics.CurveFitter;
import org.merit.pet.kinetics.FitSettings;
import org.merit.pet.kinetics.Frames;
import org.merit.pet.kinetics.Inputs;
import org.merit.pet.kinetics.Maps;
import org.merit.pet.kinetics.Model;
import org.merit.pet.kinetics.Readings;
import org.merit.workflow.comparison.Prose;

/** Fits kinetic models to a table of curves, or to the regions and voxels of a dynamic image. */
public final class Kinetics {
    private final ScanOptions scan;
    private final InputOptions inputOptions;
    private final ModelOptions models;
    private final Workers workers;
    private final Result.Builder result = Result.builder("kinetics", "Tracer kinetics");
    private final Samples samples;

    private Kinetics(ScanOptions scan, InputOptions input, ModelOptions models, Workers workers) {
        this.scan = scan;
        this.inputOptions = input;
        this.models = models;
        this.workers = workers;
        samples = new Samples(input, scan, result);
    }

    /** {@code source} is a table or an image, by its name. */
    public static Result fit(
            Path source,
            ScanOptions scan,
            InputOptions input,
            ModelOptions models,
            VoxelOptions voxels,
            Workers workers,
            Progress progress) {
        Kinetics kinetics = new Kinetics(scan, input, models, workers);
        if (!CurveTable.isTable(source)) {
            kinetics.image(source, voxels, progress);
        } else if (input.mask() == null && voxels.equals(new VoxelOptions(null, MaskOptions.NONE, null, null))) {
            kinetics.table(source);
        } else {
            throw new InputException("Masks and -o are for images, and this is a table of curves.").in(source);
        }
        return kinetics.result.build();
    }

    private void table(Path path) {
        CurveTable table = CurveTable.read(path, scan, result::warning);
        result.input(table.input());
        List<Region> regions = new ArrayList<>(table.regions());
        Map<BloodKind, Readings> blood = new EnumMap<>(BloodKind.class);
        blood.putAll(table.blood());
        String name = inputOptions.region();
        if (name != null && BloodKind.headed(name).filter(blood::containsKey).isEmpty()) {
            Region region = regions.stream()
                    .filter(one -> one.name().equalsIgnoreCase(name))
                    .findFirst()
                    .orElseThrow(() -> new InputException("There is no column '" + name + "'. "
                                    + Spelling.suggestion(
                                            name,
                                            regions.stream().map(Region::name).toList()))
                            .in(path));
            regions.remove(region);
            blood.remove(BloodKind.PLASMA);
            blood.put(BloodKind.WHOLE_BLOOD, region.curve());
        }
        if (regions.isEmpty()) {
            throw new InputException("It has no curve of tissue. Add a column for each region.").in(path);
        }
        ScanFacts facts = table.facts();
        Input input = input(facts, blood, mean(regions), models.forRegions(facts.frames()));
        regions(regions, facts, new Fitters(input, models.settings(facts.frames())));
        describe(facts, input);
    }

    private void image(Path path, VoxelOptions options, Progress progress) {
        check(path, options);
        progress.update("Reading the image", 0);
        DynamicImage series = DynamicImage.read(path, scan, workers, result::warning);
        series.inputs().forEach(result::input);
        ScanFacts facts = series.facts();
        ImageRegions masks = new ImageRegions(series, inputOptions, options, workers, result);
        List<Region> regions = masks.regions();
        boolean[] where = masks.within();
        Optional<Body> body =
                options.wantsMaps() || regions.isEmpty() ? Optional.of(new Body(series, where)) : Optional.empty();
        Readings tissue = regions.isEmpty()
                ? series.region("", body.orElseThrow().sample()).orElseThrow().curve()
                : mean(regions);
        Input input = input(
                facts, masks.blood(), tissue, regions.isEmpty() ? models.forMaps() : models.forRegions(facts.frames()));
        Fitters fitters = new Fitters(input, models.settings(facts.frames()));
        if (!regions.isEmpty()) {
            regions(regions, facts, fitters);
        }
        if (body.isPresent()) {
            List<Frames> slices = series.isOneBed() ? List.of(facts.frames()) : series.slices();
            List<List<CurveFitter>> all = models.forMaps().stream()
                    .map(model -> workers.map(slices.size(), k -> fitters.of(model, slices.get(k))))
                    .toList();
            MapReport report = new MapReport(body.get(), options.maps(), result);
            for (List<CurveFitter> bySlice : all) {
                Model model = bySlice.get(0).model();
                Maps maps = Maps.fit(bySlice, series.image().frames(), where, workers, progress);
                if (options.maps() != null) {
                    MapFiles.write(options.maps(), model, maps, workers);
                }
                report.add(model, maps);
            }
            report.finish();
        }
        result.setting("slices_have_own_times", !series.isOneBed());
        describe(facts, input);
    }

    private void check(Path path, VoxelOptions options) {
        if (!samples.hasActivity() && !inputOptions.fromScan()) {
            throw new InputException(
                    "There is no input function. Give blood samples with --input, or a mask of blood with --input-mask.");
        }
        if (options.mask() == null && !options.maskOptions().labels().isEmpty()) {
            throw new InputException("--label picks regions of --mask, which is not given.");
        }
        if (inputOptions.region() != null && inputOptions.mask() == null && options.mask() == null) {
            throw new InputException("--input-region names a region of --mask or --input-mask. Give one of them.");
        }
        if (options.maps() != null) {
            List<Path> inputs = Stream.of(path, options.mask(), options.within(), inputOptions.mask())
                    .filter(Objects::nonNull)
                    .toList();
            MapFiles.check(options.maps(), models.forMaps(), inputs);
        }
    }

    private Input input(ScanFacts facts, Map<BloodKind, Readings> blood, Readings tissue, List<Model> wanted) {
        samples.record();
        Input input = new Input(inputOptions, samples, facts, blood, tissue, result);
        input.delay(tissue, wanted);
        if (!facts.frames().startAtInjection() && !wanted.stream().allMatch(Model::isGraphical)) {
            result.warning("The scan misses the first minutes, on which K1, k2 and vB depend. Prefer patlak.");
        }
        result.setting("models", wanted.stream().map(Model::text).toList());
        return input;
    }

    private void regions(List<Region> regions, ScanFacts facts, Fitters fitters) {
        List<Model> wanted = models.forRegions(facts.frames());
        List<RegionFits> fits = workers.map(regions.size(), n -> RegionFits.of(regions.get(n), wanted, fitters));
        new RegionReport(fits, wanted, !models.models().isEmpty(), result).add(fitters, axis(facts));
    }

    /** The mean of the regions that share the frames of the fullest. */
    private static Readings mean(List<Region> regions) {
        Frames frames = regions.stream()
                .map(region -> region.curve().frames())
                .reduce((first, second) -> second.count() > first.count() ? second : first)
                .orElseThrow();
        List<Readings> curves = regions.stream()
                .map(Region::curve)
                .filter(curve -> curve.frames().equals(frames))
                .toList();
        double[] mean = new double[frames.count()];
        for (Readings curve : curves) {
            for (int n = 0; n < mean.length; n++) {
                mean[n] += curve.value(n) / curves.size();
            }
        }
        return Readings.ofFrames(frames, mean);
    }

    private String axis(ScanFacts facts) {
        ActivityUnit unit = samples.unit(facts);
        return unit == null ? "Activity" : "Activity (" + unit.text() + ")";
    }

    private void describe(ScanFacts facts, Input input) {
        Frames frames = facts.frames();
        FitSettings settings = models.settings(frames);
        ActivityUnit unit = samples.unit(facts);
        result.answer("The scan has " + Prose.count(frames.count(), "frame") + ", from "
                + Numbers.rounded(facts.startMin(), 3) + " to " + Numbers.rounded(frames.endMin(), 3)
                + " min after the injection, and t* is " + Numbers.rounded(settings.tStarMin(), 3) + " min. "
                + decay(facts) + " " + input.words());
        result.setting("t_star_min", settings.tStarMin())
                .setting("blood_volume", settings.bloodVolume())
                .setting("weights", settings.weighting().text())
                .setting("units", unit == null ? null : unit.text())
                .setting("scan_start_min", facts.startMin())
                .setting("half_life_s", frames.decayPerMin() == 0 ? null : 60 * Math.log(2) / frames.decayPerMin())
                .setting("corrected_to_min", Double.isNaN(facts.correctedToMin()) ? null : facts.correctedToMin())
                .setting("input_region", inputOptions.region())
                .setting(
                        "input_shape",
                        Objects.requireNonNullElse(inputOptions.shape(), Inputs.Shape.GUIDED)
                                .text())
                .setting(
                        "input_corrected_to",
                        inputOptions.correctedTo() == null
                                ? null
                                : inputOptions.correctedTo().text())
                .setting("population", inputOptions.population())
                .setting("plasma_ratio", inputOptions.plasmaRatio());
        result.section("Input").add(FitCharts.input(input, frames.endMin(), axis(facts)));
        Table.Builder table = Table.withColumns("start_min", "end_min", "plasma", "whole_blood");
        double[] plasma = input.blood().plasma().means(frames);
        double[] whole = input.blood().whole().means(frames);
        for (int n = 0; n < plasma.length; n++) {
            table.row(frames.get(n).startMin(), frames.get(n).endMin(), plasma[n], whole[n]);
        }
        result.table("input", "The input", "Its mean in each frame, before any delay.", table.build(), Shown.DATA);
    }

    private static String decay(ScanFacts facts) {
        if (Double.isNaN(facts.correctedToMin())) {
            return "Its values were not corrected for decay, and now are.";
        }
        if (Math.abs(facts.correctedToMin()) > 1e-9) {
            return "Its decay correction was moved from " + Numbers.rounded(facts.correctedToMin(), 3)
                    + " min to the injection.";
        }
        return facts.correctionStated()
                ? "It is corrected for decay to the injection."
                : "It was taken to be corrected for decay.";
    }
}
