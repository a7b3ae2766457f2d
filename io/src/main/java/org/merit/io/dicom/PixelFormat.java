package org.merit.io.dicom;

import org.merit.core.InputException;

/** The size of a file's frames, and how a pixel's bits make a number. */
record PixelFormat(
        int columns, int rows, int frames, int bits, int bitsStored, int highBit, boolean signed, boolean real) {
    /** The most pixels in one frame. */
    static final int MAX_FRAME_PIXELS = 1 << 24;

    /** Checks all that can be checked without reading the pixels. */
    static PixelFormat of(DicomFile file) {
        Dataset header = file.dataset();
        TransferSyntax syntax = file.syntax();
        if (!file.hasPixels()) {
            throw header.fault(Tag.PIXEL_DATA, "is missing. The file may be cut off: copy or export it again.");
        }
        if (!syntax.isNative() && !syntax.isRle() && !syntax.isJpegLossless()) {
            throw new InputException(file.path() + ": " + syntax.refusal());
        }
        if (header.integer(Tag.SAMPLES_PER_PIXEL, 1) != 1) {
            throw header.fault(
                    Tag.SAMPLES_PER_PIXEL, "is not 1: this is a colour picture. Choose the original series.");
        }
        int columns = header.integer(Tag.COLUMNS);
        int rows = header.integer(Tag.ROWS);
        int frames = header.integer(Tag.NUMBER_OF_FRAMES, 1);
        if (columns < 1
                || rows < 1
                || frames < 1
                || (long) columns * rows > MAX_FRAME_PIXELS
                || frames > Parser.MAX_ITEMS) {
            throw new InputException(file.path() + ": the header gives " + frames + " frames of " + columns + " x "
                    + rows
                    + " pixels. A file may have from 1 to " + Parser.MAX_ITEMS + " frames of up to " + MAX_FRAME_PIXELS
                    + " pixels. Export it again.");
        }
        int tag = file.place().tag();
        PixelFormat format = tag == Tag.PIXEL_DATA.code()
                ? integers(header, columns, rows, frames)
                : new PixelFormat(columns, rows, frames, tag == Pixels.FLOATS ? 32 : 64, 32, 31, true, true);
        format.checkLength(file);
        return format;
    }

    int framePixels() {
        return columns * rows;
    }

    /** The length of all frames, uncompressed. */
    long bytes() {
        return ((long) framePixels() * frames * bits + 7) / 8;
    }

    private static PixelFormat integers(Dataset header, int columns, int rows, int frames) {
        int bits = header.integer(Tag.BITS_ALLOCATED);
        if (bits != 1 && bits != 8 && bits != 16 && bits != 32) {
            throw header.fault(Tag.BITS_ALLOCATED, "is " + bits + ", not 1, 8, 16 or 32. Export the file again.");
        }
        int stored = header.integer(Tag.BITS_STORED, bits);
        int highBit = header.integer(Tag.HIGH_BIT, stored - 1);
        if (stored < 1 || highBit < stored - 1 || highBit >= bits) {
            throw header.fault(
                    Tag.BITS_STORED, "and " + Tag.HIGH_BIT + " do not fit " + bits + " bits. Export the file again.");
        }
        boolean signed = header.integer(Tag.PIXEL_REPRESENTATION, 0) == 1;
        return new PixelFormat(columns, rows, frames, bits, stored, highBit, signed, false);
    }

    private void checkLength(DicomFile file) {
        int length = file.place().length();
        if (file.syntax().isNative() == (length == Parser.UNDEFINED)) {
            throw file.dataset().fault(Tag.PIXEL_DATA, "does not fit the transfer syntax. Export the file again.");
        }
        if (length != Parser.UNDEFINED && Integer.toUnsignedLong(length) < bytes()) {
            throw file.dataset()
                    .fault(
                            Tag.PIXEL_DATA,
                            "is too short: it has " + Integer.toUnsignedString(length)
                                    + " bytes, and " + frames + " frames of " + columns + " x " + rows + " pixels need "
                                    + bytes()
                                    + ". Copy or export the file again.");
        }
        // A cut-off file is told from a large one before memory is set aside for it.
        if (bytes() > 1 << 20 && file.syntax().isNative() && !file.syntax().isDeflated()) {
            file.requireSize(file.place().offset() + bytes());
        }
        if (bytes() > Source.MAX_BYTES) {
            throw file.dataset()
                    .fault(
                            Tag.PIXEL_DATA,
                            "takes " + (bytes() >> 20) + " MiB, past the limit of "
                                    + (Source.MAX_BYTES >> 20)
                                    + " MiB (a third of Java's memory, at most 2 GiB). If the file is"
                                    + " sound, give Java more with -Xmx.");
        }
    }
}
