package org.merit.io.image;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.merit.core.Workers;
import org.merit.core.image.SuvKind;
import org.merit.core.image.Unit;
import org.merit.io.Archives;

/** The one way in for images: any format, from a file, a folder or a zip. */
public final class Images {
    private Images() {}

    /**
     * Reads an image in SUV wherever its file allows: of the kind in the options, or else by body weight. Otherwise
     * the values are as stored, and {@link LoadedImage#whyNoSuv} says why. Only SUV by weight has {@link Unit#SUV}.
     */
    public static LoadedImage read(Path path, ImageOptions options, Workers workers) {
        return load(path, options, workers, image -> image.suvOrStored(SuvKind.BODY_WEIGHT));
    }

    /** Reads an image in its stored unit, unless the options ask for a kind of SUV. */
    public static LoadedImage readStored(Path path, ImageOptions options, Workers workers) {
        return load(path, options, workers, OpenImage::stored);
    }

    /** Runs a function on the one image that a path holds, or that {@code series} picks there, while its zip is open. */
    public static <T> T withOne(
            Path path,
            @Nullable String series,
            Workers workers,
            Consumer<String> warnings,
            Function<FoundImage, T> use) {
        return Archives.read(path, place -> use.apply(ImageFinder.one(place, series, workers, warnings)));
    }

    /** As {@link #withOne}, for all the images there, of which there is at least one. */
    public static <T> T withAll(
            Path path,
            @Nullable String series,
            Workers workers,
            Consumer<String> warnings,
            Function<List<FoundImage>, T> use) {
        return Archives.read(path, place -> use.apply(ImageFinder.find(place, series, workers, warnings)));
    }

    private static LoadedImage load(
            Path path, ImageOptions options, Workers workers, Function<OpenImage, LoadedImage> unlessSuv) {
        List<String> warnings = new ArrayList<>();
        return withOne(path, options.series(), workers, warnings::add, found -> {
            OpenImage open = found.open(options, workers);
            LoadedImage image = options.suv() == null ? unlessSuv.apply(open) : open.suv(options.suv());
            warnings.addAll(image.warnings());
            return new LoadedImage(
                    image.series(),
                    image.frames(),
                    image.units(),
                    image.suv(),
                    image.whyNoSuv(),
                    image.suvRecord(),
                    image.positioned(),
                    image.frameOfReference(),
                    open.inputs(workers),
                    warnings);
        });
    }
}
