package org.merit.io.image;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.merit.core.Workers;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.io.Archives;
import org.merit.io.InputFiles;

/** The one way in for images: any format, from a file, a folder or a zip. */
public final class Images {
    private Images() {}

    /**
     * Reads an image in SUV wherever its file allows: of the kind in the options, or else by body weight. Otherwise
     * the values are as stored, and {@link LoadedImage#whyNoSuv} says why. Only SUV by weight has {@link Unit#SUV}.
     */
    public static LoadedImage read(Path path, ImageOptions options, Workers workers) {
        return Archives.read(path, file -> {
            List<String> warnings = new ArrayList<>();
            Volume volume = ImageFiles.read(file, warnings::add);
            Unit unit = volume.unit() == Unit.UNKNOWN && options.units() != null ? options.units() : volume.unit();
            return new LoadedImage(
                    Archives.name(file),
                    List.of(volume.withUnit(unit)),
                    unit == Unit.UNKNOWN ? null : unit.text(),
                    unit.suvKind(),
                    unit.suvKind() == null
                            ? "The file does not say that it holds SUV. If it does, add --units suv."
                            : null,
                    Map.of(),
                    true,
                    null,
                    ImageFiles.parts(file).stream().map(InputFiles::describe).toList(),
                    warnings);
        });
    }

    /** Reads an image in its stored unit, unless the options ask for a kind of SUV. */
    public static LoadedImage readStored(Path path, ImageOptions options, Workers workers) {
        return read(path, options, workers);
    }
}
