package org.merit.workflow;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Interpolation;
import org.merit.core.image.Mask;
import org.merit.core.image.Volume;
import org.merit.core.result.Result;
import org.merit.io.Archives;
import org.merit.io.image.ImageFiles;
import org.merit.io.image.ImageOptions;
import org.merit.io.image.Images;
import org.merit.io.image.LoadedImage;
import org.merit.io.mask.MaskOptions;
import org.merit.io.mask.Masks;
import org.merit.measure.registration.Alignment;
import org.merit.measure.registration.Registration;
import org.merit.measure.registration.Window;

/** {@code merit register}: brings one scan of a patient onto another's grid by a rigid motion. */
public final class Register {
    private static final float AIR_AT_MOST_HU = -500;

    private Register() {}

    /** An image to read, and what the user has said about it. */
    public record Scan(Path path, ImageOptions options) {}

    /** A mask of the moving scan, and where to write it on the fixed one's grid. */
    public record Carried(Path mask, MaskOptions options, Path target) {}

    /** The written image is in SUV wherever the moving scan allows, and is interpolated linearly. */
    public static Result run(
            Scan moving, Scan fixed, Path target, @Nullable Carried carried, Workers workers, Progress progress) {
        Result.Builder result = Result.builder("register", "Rigid registration");
        checkTargets(target, carried, List.of());
        progress.update("Reading", 0);
        LoadedImage loaded = read(moving, result, workers);
        Volume from = loaded.volume();
        Volume onto = read(fixed, result, workers).volume();
        List<Mask> masks = List.of();
        if (carried != null) {
            masks = Masks.read(carried.mask(), loaded, carried.options(), workers, result::warning);
            Masks.inputs(carried.mask()).forEach(result::input);
            CarriedMasks.requireApart(masks, from.grid(), carried.mask());
        }

        checkTargets(target, carried, result.build().inputs());
        Alignment alignment = Registration.rigid(from, onto, workers, progress.part(0.2, 0.9));

        Volume moved = alignment.motion().apply(from);
        float low = Window.of(from).low();
        ImageFiles.write(Interpolation.linear(moved, onto.grid(), low < AIR_AT_MOST_HU ? low : 0, workers), target);
        RegistrationReport.add(alignment, from, onto, result);
        result.answer("Wrote " + target + ": " + onto.grid().describe()
                + (loaded.units() == null ? "." : ", in " + loaded.units() + "."));
        result.setting("moving", loaded.series())
                .setting("fixed", fixed.path().toString())
                .setting("units", loaded.units());
        if (!loaded.suvRecord().isEmpty()) {
            result.setting("suv", loaded.suvRecord());
        }
        if (carried != null) {
            CarriedMasks.write(masks, alignment.motion(), onto.grid(), carried.target(), result, workers);
        }
        return result.build();
    }

    private static LoadedImage read(Scan scan, Result.Builder result, Workers workers) {
        LoadedImage image = Images.read(scan.path(), scan.options(), workers);
        image.inputs().forEach(result::input);
        image.warnings().forEach(result::warning);
        try {
            if (image.frames().size() > 1) {
                throw new InputException(
                        "It has " + image.frames().size()
                                + " time frames. Choose one with --frame for the moving scan, or --to-frame for the fixed one.");
            }
            Registration.check(image.volume());
        } catch (InputException e) {
            throw e.in(scan.path());
        }
        return image;
    }

    private static void checkTargets(Path target, @Nullable Carried carried, List<Result.Input> read) {
        List<Path> inputs = read.stream()
                .map(input -> Archives.onDisk(Path.of(input.path())))
                .toList();
        ImageFiles.checkTarget(target, inputs);
        if (carried != null) {
            ImageFiles.checkTarget(carried.target(), inputs);
            if (target.toAbsolutePath()
                    .normalize()
                    .equals(carried.target().toAbsolutePath().normalize())) {
                throw new InputException("-o and --mask-out name the same file. Give each its own.");
            }
        }
    }
}
