package org.merit.io.dicom;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.merit.io.FileFaults;

/** Splits compressed pixel data into frames (DICOM PS3.5, A.4). */
final class Fragments {
    private Fragments() {}

    static List<byte[]> frames(DicomFile file, PixelFormat format, byte[] room) {
        // No lossless code makes a frame more than twice as long, bar its tables.
        long most = Math.min(Source.MAX_BYTES, 2 * format.bytes() + 65_536L * format.frames());
        ByteBuffer data = file.pixelBytes((int) most, room).order(ByteOrder.LITTLE_ENDIAN);
        List<byte[]> frames = new ArrayList<>();
        ByteArrayOutputStream frame = new ByteArrayOutputStream();
        for (boolean offsetTable = true; frames.size() <= format.frames(); offsetTable = false) {
            int tag = data.remaining() < 8 ? 0 : Integer.rotateLeft(data.getInt(), 16);
            if (tag == Parser.SEQUENCE_END) {
                break;
            }
            int length = tag == Parser.ITEM ? data.getInt() : -1;
            if (length < 0 || length > data.remaining()) {
                throw FileFaults.reading(file.path(), new EOFException());
            }
            int start = data.position();
            data.position(start + length);
            // Each RLE fragment is a frame; a JPEG frame starts with the marker FFD8 and may go on in later fragments.
            boolean startsFrame = file.syntax().isRle() || (length >= 2 && data.getShort(start) == (short) 0xD8FF);
            if (startsFrame && frame.size() > 0) {
                frames.add(frame.toByteArray());
                frame.reset();
            }
            frame.write(data.array(), start, offsetTable ? 0 : length);
        }
        frames.add(frame.toByteArray());
        if (frames.size() != format.frames()) {
            throw file.dataset()
                    .fault(Tag.PIXEL_DATA, "does not hold " + format.frames() + " frames. Export the file again.");
        }
        return frames;
    }
}
