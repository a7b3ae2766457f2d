package org.merit.io.image;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;

/** The {@code key: value} lines that begin an NRRD or MetaImage file. Keys ignore letter case and spaces. */
final class TextHeader {
    private static final int MAX_BYTES = 1 << 22;
    private static final Pattern BETWEEN_NUMBERS = Pattern.compile("[\\s,()]+");

    private final Map<String, String> values = new HashMap<>();
    private final StringBuilder text = new StringBuilder();
    private int bytes;

    /** Reads up to and with the line that {@code last} accepts, or to the end, and leaves the stream just after it. */
    TextHeader(InputStream in, String separator, Predicate<String> last) throws IOException {
        for (String line = line(in); line != null; line = last.test(line) ? null : line(in)) {
            text.append(line).append('\n');
            int at = line.indexOf(separator);
            if (at > 0) {
                values.put(
                        normal(line.substring(0, at)),
                        line.substring(at + separator.length()).strip());
            }
        }
    }

    String text() {
        return text.toString();
    }

    /** The header's length in the file. */
    int bytes() {
        return bytes;
    }

    boolean has(String key) {
        return values.containsKey(normal(key));
    }

    /** The first of a field's names that the header uses, or else the first. */
    String spelling(String... keys) {
        return Arrays.stream(keys).filter(this::has).findFirst().orElse(keys[0]);
    }

    String string(String key) {
        String value = values.get(normal(key));
        if (value == null) {
            throw new InputException("The header has no '" + key + "'. It may be cut off: copy or export it again.");
        }
        return value;
    }

    /** A value in lower case. */
    String word(String key, String fallback) {
        return values.getOrDefault(normal(key), fallback).toLowerCase(Locale.ROOT);
    }

    /** Exactly so many numbers, apart by spaces, commas or brackets. {@code none} is passed over. */
    double[] numbers(String key, int count) {
        try {
            double[] numbers = BETWEEN_NUMBERS
                    .splitAsStream(word(key, string(key)))
                    .filter(word -> !word.isEmpty() && !word.equals("none"))
                    .mapToDouble(word -> word.equals("nan") ? Double.NaN : Double.parseDouble(word))
                    .toArray();
            if (numbers.length != count) {
                throw fault(key, count + (count == 1 ? " number" : " numbers"));
            }
            return numbers;
        } catch (NumberFormatException e) {
            throw fault(key, "numbers such as 2.5");
        }
    }

    int[] integers(String key, int count, int least, int most) {
        double[] numbers = numbers(key, count);
        if (!Arrays.stream(numbers).allMatch(n -> n >= least && n <= most && n == Math.rint(n))) {
            throw fault(key, "whole, from " + least + " to " + most);
        }
        return Arrays.stream(numbers).mapToInt(n -> (int) n).toArray();
    }

    int integer(String key, int least, int most, int fallback) {
        return has(key) ? integers(key, 1, least, most)[0] : fallback;
    }

    /** The data file that a key names. A header from elsewhere cannot reach outside its folder, or name a device. */
    Path dataFile(String key, Path header) {
        String name = string(key);
        if (name.matches("(?i)LIST( .*)?|\\S*%\\d*d\\S*( +-?\\d+){3,4}")) {
            throw new InputException("Its voxels are spread over several files. Save the image as one file.");
        }
        try {
            Path data = header.resolveSibling(name.replace('\\', '/'));
            Path folder =
                    Objects.requireNonNull(header.toAbsolutePath().getParent()).normalize();
            if (!data.toAbsolutePath().normalize().startsWith(folder)) {
                throw new InputException("Its data file " + name + " lies outside the header's folder. Put it beside"
                        + " the header, and mend '" + key + "'.");
            }
            if (!Files.isRegularFile(data)) {
                throw new InputException("Its data file " + name + " is missing or not an ordinary file. Put it"
                        + " beside the header, or mend '" + key + "'.");
            }
            return data;
        } catch (InvalidPathException e) {
            throw fault(key, "a file's name");
        }
    }

    /** Where data of this many bytes start, if they fill the end of a file of which {@code read} bytes are behind. */
    static long skipToTail(Path file, long read, long dataBytes) throws IOException {
        long skip = Files.size(file) - read - dataBytes;
        if (skip < 0) {
            throw new EOFException();
        }
        return skip;
    }

    InputException fault(String key, String expected) {
        String value = string(key);
        return new InputException("'" + key + "' must be " + expected + ", but is '"
                + value.substring(0, Math.min(value.length(), 200)) + "'. Mend the header, or export the image again.");
    }

    /** The next line without its end, or null after the last. */
    @Nullable
    String line(InputStream in) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        int next;
        while ((next = in.read()) >= 0) {
            if (++bytes > MAX_BYTES) {
                throw new InputException("Its header is longer than 4 MB. Check that its name fits its format.");
            }
            if (next == '\n') {
                break;
            }
            line.write(next);
        }
        return next < 0 && line.size() == 0
                ? null
                : line.toString(StandardCharsets.UTF_8).replace("\uFEFF", "").strip();
    }

    private static String normal(String key) {
        return key.replace(" ", "").toLowerCase(Locale.ROOT);
    }
}
