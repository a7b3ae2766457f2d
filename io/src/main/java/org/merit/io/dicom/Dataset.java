package org.merit.io.dicom;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;

/**
 * The attributes of a DICOM file or of one item in a sequence. An empty attribute counts as absent. Every fault is an
 * {@link InputException} that names the file and the tag.
 */
public final class Dataset {
    private final Path file;
    private final byte[] bytes;
    private final int[] elements;
    private final Encoding encoding;
    private final @Nullable Dataset parent;

    Dataset(Path file, byte[] bytes, int[] elements, Encoding encoding, @Nullable Dataset parent) {
        this.file = file;
        this.bytes = bytes;
        this.elements = elements;
        this.encoding = encoding;
        this.parent = parent;
    }

    public Path file() {
        return file;
    }

    public boolean has(Tag tag) {
        return find(tag) >= 0;
    }

    /** The text without its padding, or "" if there is none. */
    public String text(Tag tag) {
        int e = find(tag);
        if (e < 0) {
            return "";
        }
        int start = elements[e + 2];
        int end = start + elements[e + 3];
        for (int i = start; i < end; i++) {
            if (bytes[i] < 0 || bytes[i] == 0x1B) {
                return CharacterSets.decode(bytes, start, end - start, characterSets())
                        .trim();
            }
        }
        return new String(bytes, start, end - start, StandardCharsets.ISO_8859_1).trim();
    }

    /** The values of a text attribute that may have several. */
    public List<String> texts(Tag tag) {
        String text = text(tag);
        return text.isEmpty() ? List.of() : List.of(text.split(" *\\\\ *", Parser.MAX_ELEMENTS));
    }

    /** The values of a numeric attribute, whether stored as text or binary; none if it is absent. All are finite. */
    public double[] numbers(Tag tag) {
        int e = find(tag);
        if (e < 0) {
            return new double[0];
        }
        int vr = elements[e + 1];
        if (vr == 0 || vr == Parser.UNKNOWN_VR) {
            vr = tag.vr().charAt(0) << 8 | tag.vr().charAt(1);
        }
        try {
            return NumberValues.read(bytes, elements[e + 2], elements[e + 3], vr, encodingOf(e));
        } catch (NumberFormatException cause) {
            throw fault(tag, "is not a number. Correct it, or export the file again.");
        }
    }

    /** Exactly {@code count} numbers. */
    public double[] numbers(Tag tag, int count) {
        double[] numbers = numbers(tag);
        if (numbers.length != count) {
            String found = numbers.length == 0 ? "is missing" : "has " + numbers.length + " values, not " + count;
            throw fault(tag, found + ". Export the file again.");
        }
        return numbers;
    }

    /** The first value, or {@code absent}. */
    public double number(Tag tag, double absent) {
        double[] numbers = numbers(tag);
        return numbers.length == 0 ? absent : numbers[0];
    }

    /** The first value, or {@code absent}. */
    public int integer(Tag tag, int absent) {
        return (int) number(tag, absent);
    }

    /** The one value of an attribute that must be there. */
    public int integer(Tag tag) {
        return (int) numbers(tag, 1)[0];
    }

    /** The items of a sequence; none if it is absent. They are parsed at each call. */
    public List<Dataset> items(Tag tag) {
        int e = find(tag);
        if (e < 0) {
            return List.of();
        }
        try {
            return new Parser(new Source(bytes), elements[e + 2])
                    .readItems(elements[e + 2] + elements[e + 3], encodingOf(e), this);
        } catch (IOException cause) {
            throw fault(tag, "is damaged. Export the file again.");
        } catch (InputException cause) {
            throw cause.in(file + ", " + tag);
        }
    }

    /** The first item of a sequence, or an empty data set. */
    public Dataset first(Tag tag) {
        List<Dataset> items = items(tag);
        return items.isEmpty() ? item(new int[0], encoding) : items.get(0);
    }

    /** A fault that reads "FILE: TAG " and then {@code what}. */
    public InputException fault(Tag tag, String what) {
        return new InputException(file + ": " + tag + " " + what);
    }

    /** Whether both hold the same bytes for a tag, which spares parsing them twice. */
    boolean same(Tag tag, Dataset other) {
        int e = find(tag);
        int o = other.find(tag);
        if (e < 0 || o < 0) {
            return e < 0 && o < 0;
        }
        int from = elements[e + 2];
        int otherFrom = other.elements[o + 2];
        return encoding == other.encoding
                && Arrays.equals(
                        bytes, from, from + elements[e + 3], other.bytes, otherFrom, otherFrom + other.elements[o + 3]);
    }

    Dataset item(int[] itemElements, Encoding itemEncoding) {
        return new Dataset(file, bytes, itemElements, itemEncoding, this);
    }

    /** A value of unknown representation is implicit little-endian, whatever the file is. */
    private Encoding encodingOf(int e) {
        return elements[e + 1] == Parser.UNKNOWN_VR ? Encoding.IMPLICIT : encoding;
    }

    private String characterSets() {
        int e = find(Tag.SPECIFIC_CHARACTER_SET);
        if (e < 0) {
            return parent == null ? "" : parent.characterSets();
        }
        return new String(bytes, elements[e + 2], elements[e + 3], StandardCharsets.ISO_8859_1).trim();
    }

    private int find(Tag tag) {
        int code = tag.code();
        int low = 0;
        int high = elements.length / 4 - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int found = elements[4 * middle];
            if (found == code) {
                return elements[4 * middle + 3] == 0 ? -1 : 4 * middle;
            }
            if (found < code) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return -1;
    }
}
