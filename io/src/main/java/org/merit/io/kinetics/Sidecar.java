package org.merit.io.kinetics;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.io.Archives;
import org.merit.io.InputFiles;
import org.merit.io.OutputFiles;
import org.merit.io.image.ImageFiles;
import org.merit.pet.kinetics.Frames;
import org.merit.pet.scan.Isotope;

/** The JSON file beside a BIDS PET image. Its times are seconds from a "time zero", which need not be the injection. */
public final class Sidecar {
    private static final int MAX_BYTES = 1 << 22;

    private final JsonNode root;
    private final Consumer<String> warnings;

    private Sidecar(JsonNode root, Consumer<String> warnings) {
        this.root = root;
        this.warnings = warnings;
    }

    /** Writes a series that is corrected to the injection, with a sidecar that holds its times, unit and isotope. */
    public static void write(List<Volume> series, Frames frames, Isotope isotope, Path image) {
        ObjectNode json = new ObjectMapper().createObjectNode();
        Unit unit = series.get(0).unit();
        if (unit != Unit.UNKNOWN) {
            json.put("Units", unit == Unit.SUV ? "g/mL" : unit == Unit.BQ_PER_ML ? "Bq/mL" : unit.text());
        }
        json.put("TracerRadionuclide", isotope.label().replace("-", ""))
                .put("InjectionStart", 0)
                .put("ScanStart", 60 * frames.get(0).startMin())
                .put("ImageDecayCorrected", true)
                .put("ImageDecayCorrectionTime", 0);
        Arrays.stream(frames.each(frame -> 60 * frame.startMin())).forEach(json.putArray("FrameTimesStart")::add);
        Arrays.stream(frames.each(frame -> 60 * frame.durationMin())).forEach(json.putArray("FrameDuration")::add);
        ImageFiles.write(series, image);
        OutputFiles.writeText(beside(image), json.toPrettyString() + "\n");
    }

    /** Where a file's sidecar would be. */
    static Path beside(Path file) {
        return file.resolveSibling(String.valueOf(file.getFileName()).replaceFirst("(?i)(\\.\\w+)?(\\.gz)?$", ".json"));
    }

    static JsonNode json(Path file) {
        try {
            return new ObjectMapper().readTree(InputFiles.text(file, MAX_BYTES));
        } catch (JsonProcessingException e) {
            String line =
                    e.getLocation() == null ? "" : ", line " + e.getLocation().getLineNr();
            throw new InputException(
                    Archives.name(file) + line + ": this is not valid JSON. Check its commas, quotes and brackets.", e);
        }
    }

    /** What a sidecar says. {@code table} gives frames in place of its own, from the injection. */
    static ScanFacts read(Path file, @Nullable Frames table, ScanOptions options, Consumer<String> warnings) {
        Sidecar sidecar = new Sidecar(json(file), text -> warnings.accept(Archives.name(file) + ": " + text));
        try {
            return sidecar.facts(table, options);
        } catch (InputException e) {
            throw e.in(Archives.name(file));
        }
    }

    private ScanFacts facts(@Nullable Frames table, ScanOptions options) {
        double firstS = root.has("FrameTimesStart") ? numbers("FrameTimesStart")[0] : number("ScanStart", 0);
        Double firstMin = table == null
                ? options.scanStartMin()
                : Double.valueOf(table.get(0).startMin());
        double injectionS = firstMin == null ? injectionS(firstS) : firstS - 60 * firstMin;
        if (table != null && root.has("InjectionStart") && Math.abs(number("InjectionStart", 0) - injectionS) > 30) {
            warnings.accept("its first frame starts " + Numbers.rounded((firstS - number("InjectionStart", 0)) / 60, 3)
                    + " min after the injection, but the times of --frames were used.");
        }
        Frames frames = table == null ? frames(injectionS) : table;
        double halfLifeS = options.halfLifeS() == null ? halfLifeS() : options.halfLifeS();
        Correction given = options.correctedTo();
        Double correctedToS = given == null
                ? correctedToS(firstS, injectionS)
                : Double.valueOf(injectionS + 60 * given.toMin(frames.get(0).startMin()));
        String units = root.path("Units").asText("").strip();
        return new ScanFacts(
                units.matches("(?i)|n/a|unknown") ? null : ActivityUnit.stated(units),
                halfLifeS > 0 ? frames.withHalfLifeS(halfLifeS) : frames,
                correctedToS == null ? 0 : (correctedToS - injectionS) / 60,
                correctedToS != null,
                -injectionS / 60);
    }

    private double injectionS(double firstS) {
        if (firstS < number("ScanStart", firstS) - 1) {
            throw new InputException("FrameTimesStart begins before ScanStart, though both count from TimeZero."
                    + " Mend it, or say when the first frame began after the injection with --scan-start-min.");
        }
        if (!root.has("InjectionStart")) {
            warnings.accept("it has no InjectionStart, so its times were taken to count from the injection."
                    + " If they do not, give --scan-start-min.");
        }
        return number("InjectionStart", 0);
    }

    private Frames frames(double injectionS) {
        double[] starts = numbers("FrameTimesStart");
        double[] ends = numbers("FrameDuration");
        if (starts.length != ends.length) {
            throw new InputException("FrameTimesStart has " + starts.length + " values and FrameDuration " + ends.length
                    + ". Give both for every frame.");
        }
        Arrays.setAll(ends, n -> (starts[n] + ends[n] - injectionS) / 60);
        Arrays.setAll(starts, n -> (starts[n] - injectionS) / 60);
        return Frames.of(starts, ends);
    }

    /** Null if it does not say, and NaN for no correction. Converters also pass on DICOM's own word. */
    private @Nullable Double correctedToS(double firstS, double injectionS) {
        String corrected = root.path("ImageDecayCorrected").asText("").toLowerCase(Locale.ROOT);
        String dicom = root.path("DecayCorrection").asText("").toUpperCase(Locale.ROOT);
        if (corrected.equals("false") || (corrected.isEmpty() && dicom.equals("NONE"))) {
            return Double.NaN;
        }
        if (!corrected.isEmpty() && !corrected.equals("true")) {
            throw new InputException("ImageDecayCorrected must be true or false.");
        }
        if (root.has("ImageDecayCorrectionTime")) {
            return number("ImageDecayCorrectionTime", 0);
        }
        return switch (dicom) {
            case "START" -> firstS;
            case "ADMIN" -> injectionS;
            default -> null;
        };
    }

    private double halfLifeS() {
        if (root.has("RadionuclideHalfLife")) {
            return number("RadionuclideHalfLife", 0);
        }
        String name = root.path("TracerRadionuclide").asText("").replaceAll("[\\^\\[\\]]", "");
        try {
            return name.isEmpty() ? 0 : Isotope.named(name).halfLifeS();
        } catch (InputException e) {
            warnings.accept("the half-life of '" + name + "' is not known. Give it with --half-life-s.");
            return 0;
        }
    }

    private double number(String key, double fallback) {
        return root.has(key) ? numbers(key)[0] : fallback;
    }

    private double[] numbers(String key) {
        JsonNode node = root.path(key);
        double[] values = StreamSupport.stream((node.isArray() ? node : List.of(node)).spliterator(), false)
                .mapToDouble(item -> item.isNumber() || item.isTextual() ? item.asDouble(Double.NaN) : Double.NaN)
                .toArray();
        if (values.length == 0 || !Arrays.stream(values).allMatch(Double::isFinite)) {
            throw new InputException(key
                    + (node.isMissingNode()
                            ? " is missing. Add it, or give --frames."
                            : " must hold numbers, in seconds."));
        }
        return values;
    }
}
