package org.merit.io.image;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.SuvKind;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.core.result.Result;
import org.merit.io.Archives;
import org.merit.io.FileFaults;
import org.merit.io.InputFiles;

/** An image that is ready to be read, and can be had as stored or as SUV. The user's choice of frame and unit applies to both. */
public final class OpenImage {
    private final FoundImage found;
    private final Content content;
    private final ImageOptions options;

    /** When a frame began after the first, and how long it lasted; NaN where the file does not say. */
    public record Timing(double startS, double durationS) {}

    /**
     * The chosen frames.
     *
     * @param fileUnits the file's own word for its unit, if it has one
     * @param record how they became SUV, if they did
     */
    record Values(List<Volume> frames, @Nullable String fileUnits, Map<String, Object> record, List<String> warnings) {}

    /** Reads the chosen frames as this kind of SUV, or throws the reason why it cannot; with null, as stored. */
    interface Reader {
        Values read(@Nullable SuvKind kind);
    }

    /** What a format gives. It has a timing for each frame, or none. */
    record Content(
            Grid grid,
            int frames,
            StoredImage.Geometry geometry,
            @Nullable String frameOfReference,
            List<Timing> timings,
            Reader reader) {}

    OpenImage(FoundImage found, Content content, ImageOptions options) {
        this.found = found;
        this.content = content;
        this.options = options;
        int frames = content.frames();
        if (options.frame() != null && options.frame() > frames) {
            throw new InputException(
                    found.title() + ": --frame must be from 1 to " + frames + ", but is " + options.frame() + ".");
        }
    }

    /** Whether the voxels' size comes from the file. */
    public boolean hasSpacing() {
        return content.geometry() != StoredImage.Geometry.NONE;
    }

    /** One for each frame, or none. */
    public List<Timing> timings() {
        return content.timings().isEmpty() ? List.of() : options.chosen(content.timings());
    }

    /** The values in the file's own unit. Like the other views, it lists no inputs: see {@link #inputs}. */
    public LoadedImage stored() {
        return view(null, null);
    }

    /** The values as this kind of SUV, or a refusal that says what the user can supply. */
    public LoadedImage suv(SuvKind kind) {
        return view(kind, null);
    }

    /** This kind of SUV if it can be had, and otherwise the stored values, which may be SUV of another kind. */
    public LoadedImage suvOrStored(SuvKind kind) {
        try {
            return suv(kind);
        } catch (InputException e) {
            return view(null, Archives.named(found.place(), String.valueOf(e.getMessage())));
        }
    }

    /**
     * The files' fingerprints. A series of more than two files has one: the SHA-256 of its files' own, sorted, each on
     * a line.
     */
    public List<Result.Input> inputs(Workers workers) {
        List<Path> files = found.files();
        if (Archives.inside(found.place())) {
            requireNoBomb(files);
        }
        List<Result.Input> each = workers.map(files.size(), n -> InputFiles.describe(files.get(n)));
        if (each.size() <= 2) {
            return each;
        }
        String lines =
                each.stream().map(input -> input.sha256() + "\n").sorted().collect(Collectors.joining());
        return List.of(new Result.Input(String.valueOf(found.facts().get("path")), InputFiles.sha256(lines)));
    }

    /** A fingerprint reads to the end, and a small zip can put terabytes behind a sound image. */
    private void requireNoBomb(List<Path> files) {
        double allowed =
                (double) Double.BYTES * content.grid().voxels() * content.frames() + 256e6 + 1e6 * files.size();
        for (Path file : files) {
            try {
                allowed -= Files.size(file);
            } catch (IOException e) {
                throw FileFaults.reading(file, e);
            }
        }
        if (allowed < 0) {
            throw new InputException("It unpacks to over 256 MB more than its voxels need. Export it again.")
                    .in(found.title());
        }
    }

    private LoadedImage view(@Nullable SuvKind kind, @Nullable String refusal) {
        Values values = content.reader().read(kind);
        Unit recorded = values.frames().get(0).unit();
        Unit given = options.units();
        boolean unsaid = recorded == Unit.UNKNOWN && values.fileUnits() == null;
        Unit unit = kind != null ? Unit.of(kind) : unsaid && given != null ? given : recorded;
        String units = unit == Unit.UNKNOWN ? values.fileUnits() : unit.text();
        List<String> warnings = new ArrayList<>(values.warnings());
        if (kind == null && given != null && given != unit) {
            warnings.add(found.title() + ": the file says that it holds " + units + ", so --units " + given.text()
                    + " is not used.");
        }
        return new LoadedImage(
                found.title(),
                values.frames().stream().map(frame -> frame.withUnit(unit)).toList(),
                units,
                unit.suvKind(),
                refusal == null && unit.suvKind() == null ? "It was read in its stored unit. Add --suv." : refusal,
                values.record(),
                content.geometry() == StoredImage.Geometry.POSITION,
                content.frameOfReference(),
                List.of(),
                warnings);
    }
}
