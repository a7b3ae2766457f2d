package org.merit.io.image;

import java.io.EOFException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.merit.core.InputException;

/** The tags of one page of a TIFF or BigTIFF file. A tag's values stay in the file until they are asked for. */
final class TiffDirectory {
    private static final int MAX_PAGES = 100_000;
    private static final int MAX_TAGS = 500;

    private final ByteBuffer file;
    private final int word;
    private final long first;
    private final long tags;

    private TiffDirectory(ByteBuffer file, int word, long at) throws EOFException {
        this.file = file;
        this.word = word;
        int countBytes = word == 8 ? 8 : 2;
        tags = unsigned(file, at, countBytes);
        first = at + countBytes;
        if (tags < 1 || tags > MAX_TAGS) {
            throw damaged("a page has " + tags + " tags");
        }
    }

    static List<TiffDirectory> all(byte[] bytes) throws EOFException {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        long mark = unsigned(file, 0, 2);
        file.order(mark == 0x4949 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        long version = unsigned(file, 2, 2);
        if ((mark != 0x4949 && mark != 0x4D4D) || (version != 42 && version != 43)) {
            throw new InputException("This is not a TIFF file. Check that its name fits its format.");
        }
        int word = version == 42 ? 4 : 8;
        List<TiffDirectory> pages = new ArrayList<>();
        Set<Long> seen = new HashSet<>();
        for (long at = unsigned(file, word, word); at != 0; ) {
            if (!seen.add(at) || seen.size() > MAX_PAGES) {
                throw damaged("its pages run in a circle, or number over " + MAX_PAGES);
            }
            TiffDirectory page = new TiffDirectory(file, word, at);
            pages.add(page);
            at = unsigned(file, page.entry(page.tags), word);
        }
        return pages;
    }

    static InputException damaged(String why) {
        return new InputException("This TIFF is damaged: " + why + ". Copy or export it again.");
    }

    ByteOrder order() {
        return file.order();
    }

    boolean has(int tag) {
        return find(tag) >= 0;
    }

    /** A tag's first value, which must fit an int. */
    int integer(int tag, int fallback) throws EOFException {
        long value = has(tag) ? value(tag, 0) : fallback;
        return value < 0 || value > Integer.MAX_VALUE ? Integer.MAX_VALUE : (int) value;
    }

    long value(int tag, int index) throws EOFException {
        long entry = find(tag);
        if (entry < 0 || index >= count(entry)) {
            throw damaged("tag " + tag + " is missing or too short");
        }
        int size = switch ((int) unsigned(file, entry + 2, 2)) {
            case 1 -> 1;
            case 3 -> 2;
            case 4 -> 4;
            case 16 -> 8;
            default -> throw damaged("tag " + tag + " is not a whole number");
        };
        return unsigned(file, start(entry, size) + (long) index * size, size);
    }

    /** The start of a text, or nothing if the tag is absent. */
    String text(int tag) throws EOFException {
        long entry = find(tag);
        return entry < 0
                ? ""
                : StandardCharsets.ISO_8859_1
                        .decode(slice(start(entry, 1), Math.min(count(entry), 1 << 16)))
                        .toString();
    }

    /** Some of the file's bytes. */
    ByteBuffer slice(long at, long length) throws EOFException {
        requireInside(file, at, length);
        return file.slice((int) at, (int) length);
    }

    private long count(long entry) throws EOFException {
        return unsigned(file, entry + 4, word);
    }

    /** Values that fit in their entry stand there, and others where it points. */
    private long start(long entry, int size) throws EOFException {
        long field = entry + 4 + word;
        return count(entry) <= word / size ? field : unsigned(file, field, word);
    }

    private long entry(long index) {
        return first + index * (4 + 2L * word);
    }

    private long find(int tag) {
        for (int n = 0; n < tags; n++) {
            if (Short.toUnsignedInt(file.getShort((int) entry(n))) == tag) {
                return entry(n);
            }
        }
        return -1;
    }

    private static long unsigned(ByteBuffer file, long at, int size) throws EOFException {
        requireInside(file, at, size);
        return switch (size) {
            case 1 -> Byte.toUnsignedLong(file.get((int) at));
            case 2 -> Short.toUnsignedLong(file.getShort((int) at));
            case 4 -> Integer.toUnsignedLong(file.getInt((int) at));
            default -> file.getLong((int) at);
        };
    }

    private static void requireInside(ByteBuffer file, long at, long length) throws EOFException {
        if (at < 0 || length < 0 || length > file.limit() - at) {
            throw new EOFException();
        }
    }
}
