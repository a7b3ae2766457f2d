package org.merit.io.dicom;

import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.merit.core.InputException;

/**
 * Finds where the elements of one data set lie (DICOM PS3.5, chapter 7). Values and the items of sequences are left
 * alone until they are asked for, so no dictionary is needed.
 */
final class Parser {
    static final int MAX_DEPTH = 32;
    static final int MAX_ELEMENTS = 1 << 16;
    static final int MAX_ITEMS = 1 << 18;
    static final int ITEM = 0xFFFE_E000;
    static final int SEQUENCE_END = 0xFFFE_E0DD;
    static final int UNDEFINED = -1;
    static final int UNKNOWN_VR = 'U' << 8 | 'N';
    private static final int ITEM_END = 0xFFFE_E00D;

    private final Source source;
    private int at;
    private int tag;
    private int vr;
    private int length;
    private int[] found = new int[32];
    private int count;

    Parser(Source source, int start) {
        this.source = source;
        this.at = start;
    }

    int position() {
        return at;
    }

    /** The length of the last element whose head was read, unsigned, or {@link #UNDEFINED}. */
    int length() {
        return length;
    }

    /** Reads the elements of group 2, which say how the rest is encoded. */
    void readMeta() throws IOException {
        while (source.has(at + 8L) && source.bytes()[at] == 2 && source.bytes()[at + 1] == 0) {
            Encoding encoding = looksExplicit() ? Encoding.EXPLICIT : Encoding.IMPLICIT;
            readHead(encoding);
            keep(encoding);
        }
    }

    /** Whether two capital letters follow the next tag. */
    boolean looksExplicit() throws IOException {
        source.require(at + 8L);
        return isCapital(source.bytes()[at + 4]) && isCapital(source.bytes()[at + 5]);
    }

    /** Reads top-level elements up to the value of the pixel data, and gives its tag, or 0 if there is none. */
    int readToPixels(Encoding encoding) throws IOException {
        while (source.has(at + 1L)) {
            readHead(encoding);
            if (tag == Tag.PIXEL_DATA.code() || tag == Pixels.FLOATS || tag == Pixels.DOUBLES) {
                return tag;
            }
            keep(encoding);
        }
        return 0;
    }

    /** Reads the items of a sequence whose value ends at {@code end}. */
    List<Dataset> readItems(int end, Encoding encoding, Dataset parent) throws IOException {
        List<Dataset> items = new ArrayList<>();
        while (at < end) {
            readHead(encoding);
            if (tag == SEQUENCE_END) {
                break;
            }
            long itemEnd = length == UNDEFINED ? end : valueEnd();
            if (tag != ITEM || itemEnd > end) {
                throw new EOFException();
            }
            if (items.size() == MAX_ITEMS) {
                throw tooMany(MAX_ITEMS + " items in one sequence");
            }
            while (at < itemEnd) {
                readHead(encoding);
                if (tag == ITEM_END) {
                    break;
                }
                keep(encoding);
            }
            if (at > itemEnd) {
                throw new EOFException();
            }
            items.add(parent.item(takeElements(), encoding));
        }
        return items;
    }

    /** The elements read since the last call, in the order of their tags: tag, VR, offset and length of each. */
    int[] takeElements() {
        int[] elements = Arrays.copyOf(found, count);
        count = 0;
        for (int i = 4; i < elements.length; i += 4) {
            if (elements[i] < elements[i - 4]) {
                return sorted(elements);
            }
        }
        return elements;
    }

    private static int[] sorted(int[] elements) {
        long[] order = new long[elements.length / 4];
        for (int i = 0; i < order.length; i++) {
            order[i] = (long) elements[4 * i] << 32 | i;
        }
        Arrays.sort(order);
        int[] sorted = new int[elements.length];
        for (int i = 0; i < order.length; i++) {
            System.arraycopy(elements, 4 * (int) order[i], sorted, 4 * i, 4);
        }
        return sorted;
    }

    private void keep(Encoding encoding) throws IOException {
        if (count == found.length) {
            if (count == 4 * MAX_ELEMENTS) {
                throw tooMany(MAX_ELEMENTS + " attributes in one data set");
            }
            found = Arrays.copyOf(found, 2 * count);
        }
        int start = at;
        found[count] = tag;
        found[count + 1] = vr;
        found[count + 2] = start;
        skipValue(encoding, 0);
        found[count + 3] = at - start;
        count += 4;
    }

    /** Steps over a value. Sequences and items of undefined length each count as half a level of nesting. */
    private void skipValue(Encoding encoding, int halfDepth) throws IOException {
        if (length != UNDEFINED) {
            long end = valueEnd();
            source.require(end);
            at = (int) end;
            return;
        }
        if (halfDepth >= 2 * MAX_DEPTH) {
            throw tooMany(MAX_DEPTH + " levels of nested sequences");
        }
        Encoding inner = vr == UNKNOWN_VR ? Encoding.IMPLICIT : encoding;
        int closing = tag == ITEM ? ITEM_END : SEQUENCE_END;
        for (readHead(inner); tag != closing; readHead(inner)) {
            skipValue(inner, halfDepth + 1);
        }
    }

    private long valueEnd() {
        return at + (length & 0xFFFF_FFFFL);
    }

    private void readHead(Encoding encoding) throws IOException {
        source.require(at + 8L);
        byte[] b = source.bytes();
        int p = at;
        int low = encoding == Encoding.BIG_ENDIAN ? 1 : 0;
        int high = 1 - low;
        tag = b[p + high] << 24 | (b[p + low] & 255) << 16 | (b[p + 2 + high] & 255) << 8 | (b[p + 2 + low] & 255);
        // Some writers put implicit elements inside the sequences of explicit files.
        if (encoding == Encoding.IMPLICIT || tag >>> 16 == 0xFFFE || !isCapital(b[p + 4]) || !isCapital(b[p + 5])) {
            vr = 0;
            length = int32(b, p + 4, low);
            at = p + 8;
            return;
        }
        vr = b[p + 4] << 8 | b[p + 5];
        if (Encoding.hasLongLength(b[p + 4], b[p + 5])) {
            source.require(p + 12L);
            length = int32(source.bytes(), p + 8, low);
            at = p + 12;
        } else {
            length = (b[p + 6 + high] & 255) << 8 | (b[p + 6 + low] & 255);
            at = p + 8;
        }
    }

    private static int int32(byte[] b, int p, int low) {
        int little = (b[p] & 255) | (b[p + 1] & 255) << 8 | (b[p + 2] & 255) << 16 | b[p + 3] << 24;
        return low == 0 ? little : Integer.reverseBytes(little);
    }

    private static boolean isCapital(byte b) {
        return b >= 'A' && b <= 'Z';
    }

    private static InputException tooMany(String what) {
        return new InputException("there are more than " + what + ". The file is probably damaged: export it again.");
    }
}
