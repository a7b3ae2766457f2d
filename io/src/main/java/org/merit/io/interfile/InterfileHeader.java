package org.merit.io.interfile;

import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.io.InputFiles;
import org.merit.io.raw.NumberType;
import org.merit.io.raw.RawNumbers;

/**
 * An Interfile header: {@code key := value} lines that describe a file of raw numbers. Keys ignore letter case,
 * {@code !}, spaces and underscores; {@code ;} starts a comment; lists are in braces. As in STIR, a key with no value
 * counts as absent, and the last of a repeated key holds. Every fault names the header's file.
 */
public final class InterfileHeader {
    private static final int MAX_BYTES = 1 << 20;
    private static final Pattern NOISE = Pattern.compile("[\\s\\h!_]");
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?");

    private final Path file;
    private final String text;
    private final Map<String, String> values = new HashMap<>();

    private InterfileHeader(Path file, String text) {
        this.file = file;
        this.text = text.replaceAll("\\\\\\R", "");
        List<String> lines = this.text.lines().toList();
        if (lines.stream().noneMatch(line -> keyOf(line).equals("interfile"))) {
            throw fault("This is not an Interfile header: it has no line '!INTERFILE :='.");
        }
        for (String line : lines) {
            String[] parts = line.split(";", 2)[0].split(":=", 2);
            if (parts.length == 2 && !parts[1].isBlank()) {
                values.put(keyOf(line), parts[1].strip());
            }
        }
    }

    /** Reads a header of up to 1 MB. */
    public static InterfileHeader read(Path file) {
        return new InterfileHeader(file, InputFiles.text(file, MAX_BYTES));
    }

    /** The key that a line sets, in the form in which keys are compared: lower case, with no spaces or {@code !}. */
    public static String keyOf(String line) {
        return NOISE.matcher(line.split(":=", 2)[0]).replaceAll("").toLowerCase(Locale.ROOT);
    }

    /**
     * The data file to write beside a header: {@code x.s} for {@code x.hs}, and {@code x.v} for {@code x.hv}.
     *
     * @throws InputException if a header could not name it
     */
    public static Path dataFileFor(Path header) {
        String name = String.valueOf(header.getFileName());
        if (!name.equals(name.strip())
                || name.chars().anyMatch(c -> c == ';' || Character.isISOControl(c))
                || name.contains("${")) {
            throw new InputException(
                            "Interfile takes ';' as the start of a comment and '${' as a variable, and cannot keep"
                                    + " line breaks or leading spaces. Choose a name without them.")
                    .in(header);
        }
        return header.resolveSibling(
                name.substring(0, name.length() - 2) + Character.toLowerCase(name.charAt(name.length() - 1)));
    }

    public Path file() {
        return file;
    }

    /** The whole header as it was written, with continued lines joined. */
    public String text() {
        return text;
    }

    public boolean has(String key) {
        return values.containsKey(keyOf(key));
    }

    public String string(String key) {
        String value = values.get(keyOf(key));
        if (value == null) {
            throw fault(
                    "'" + key + "' is missing. Add the line '" + key + " := ...', or check that the header is whole.");
        }
        return value;
    }

    public String string(String key, String fallback) {
        return values.getOrDefault(keyOf(key), fallback);
    }

    public double number(String key) {
        return parse(key, string(key));
    }

    public double number(String key, double fallback) {
        return has(key) ? number(key) : fallback;
    }

    /** A whole number, which may stand alone in braces. */
    public int integer(String key) {
        int[] list = integers(key);
        if (list.length != 1) {
            throw fault("'" + key + "' must be one number, but is '" + string(key) + "'.");
        }
        return list[0];
    }

    public int integer(String key, int fallback) {
        return has(key) ? integer(key) : fallback;
    }

    /** The entries of a list such as <code>{a, b}</code>; a plain value is a list of one. */
    public List<String> strings(String key) {
        String list = string(key).replace("{", "").replace("}", "");
        return Arrays.stream(list.split(",", -1)).map(String::strip).toList();
    }

    public int[] integers(String key) {
        return strings(key).stream().mapToInt(entry -> whole(key, entry)).toArray();
    }

    /** The data file, which is named relative to the header; or that name with {@code .gz}, if only that exists. */
    public Path dataFile() {
        String name = string("name of data file");
        try {
            Path named = file.resolveSibling(name);
            Path packed = file.resolveSibling(name + ".gz");
            return !Files.exists(named) && Files.exists(packed) ? packed : named;
        } catch (InvalidPathException e) {
            throw fault("'name of data file' is not a file name: " + e.getReason() + ".");
        }
    }

    /** Where the numbers start in the data file, in bytes. */
    public long dataOffset() {
        double offset = number(
                "data offset in bytes [1]", number("data offset in bytes", 2048 * number("data starting block", 0)));
        if (offset < 0 || offset > 1e15 || offset != Math.rint(offset)) {
            throw fault("'data offset in bytes' must be a whole number from 0, but is " + Numbers.plain(offset) + ".");
        }
        return (long) offset;
    }

    /** The factor that turns stored numbers into values. It may be repeated in a list. */
    public double scale() {
        String key = "image scaling factor [1]";
        double[] factors = has(key)
                ? strings(key).stream()
                        .mapToDouble(entry -> parse(key, entry))
                        .distinct()
                        .toArray()
                : new double[] {1};
        if (factors.length > 1
                || (has(key) && string(key).contains(",") && !string(key).startsWith("{"))) {
            throw fault("'" + key + "' must be one number such as 2.5, but is '" + string(key)
                    + "'. Save the data as floats.");
        }
        return factors[0] == 1 ? number("quantification units", 1) : factors[0];
    }

    /** The type and byte order of the data. Interfile's default order is big-endian. */
    public RawNumbers numbers() {
        String order = string("imagedata byte order", "BIGENDIAN");
        return switch (keyOf(order)) {
            case "littleendian" -> new RawNumbers(numberType(), ByteOrder.LITTLE_ENDIAN);
            case "bigendian" -> new RawNumbers(numberType(), ByteOrder.BIG_ENDIAN);
            default -> throw fault("'imagedata byte order' must be LITTLEENDIAN or BIGENDIAN, but is '" + order + "'.");
        };
    }

    /** A fault in this header. */
    public InputException fault(String message) {
        return new InputException(message).in(file);
    }

    private NumberType numberType() {
        String format = string("number format");
        int bytes = integer("number of bytes per pixel");
        List<NumberType> family = switch (keyOf(format)) {
            case "float", "shortfloat", "longfloat" -> List.of(NumberType.FLOAT32, NumberType.FLOAT64);
            case "signedinteger" -> List.of(NumberType.INT8, NumberType.INT16, NumberType.INT32, NumberType.INT64);
            case "unsignedinteger" ->
                List.of(NumberType.UINT8, NumberType.UINT16, NumberType.UINT32, NumberType.UINT64);
            default -> List.of();
        };
        return family.stream()
                .filter(type -> type.bytes() == bytes)
                .findFirst()
                .orElseThrow(() -> fault("Merit cannot read the number format '" + format + "' of " + bytes
                        + " bytes. Save the data as 4-byte floats."));
    }

    private double parse(String key, String value) {
        if (!NUMBER.matcher(value).matches() || !Double.isFinite(Double.parseDouble(value))) {
            throw fault("'" + key + "' must be a number such as 2.5, but is '" + value + "'.");
        }
        return Double.parseDouble(value);
    }

    private int whole(String key, String value) {
        double number = parse(key, value);
        if (number != (int) number) {
            throw fault(
                    "'" + key + "' must be a whole number up to " + Integer.MAX_VALUE + ", but is '" + value + "'.");
        }
        return (int) number;
    }
}
