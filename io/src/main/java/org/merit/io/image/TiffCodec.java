package org.merit.io.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.merit.core.InputException;

/** TIFF's lossless compressions and predictors. Each decoder fills an array of known size and goes no further. */
final class TiffCodec {
    private static final int CLEAR = 256;
    private static final int END = 257;
    private static final int CODES = 4096;

    private TiffCodec() {}

    static void decode(int compression, ByteBuffer in, byte[] out) {
        int filled = switch (compression) {
            case 1 -> copy(in, out, 0, out.length);
            case 5 -> lzw(in, out);
            case 8, 32946 -> inflate(in, out);
            case 32773 -> packBits(in, out);
            default ->
                throw new InputException("Merit does not read TIFF compression " + compression + name(compression)
                        + ". Save it uncompressed, or with LZW, Deflate or PackBits.");
        };
        if (filled < out.length) {
            throw TiffDirectory.damaged("a strip or tile has too few pixels");
        }
    }

    /** Undoes predictor 2 on a row: each number is stored as its difference from the one before. */
    static void sumIntegers(byte[] bytes, int start, int length, int size, ByteOrder order) {
        for (int at = start + size; at < start + length; at += size) {
            int carry = 0;
            for (int n = 0; n < size; n++) {
                int place = at + (order == ByteOrder.LITTLE_ENDIAN ? n : size - 1 - n);
                carry += Byte.toUnsignedInt(bytes[place]) + Byte.toUnsignedInt(bytes[place - size]);
                bytes[place] = (byte) carry;
                carry >>= 8;
            }
        }
    }

    /** Undoes predictor 3 on a row, which holds differences of bytes, all the highest first. It leaves big-endian numbers. */
    static void sumFloats(byte[] bytes, int start, int length, int size) {
        sumIntegers(bytes, start, length, 1, ByteOrder.BIG_ENDIAN);
        byte[] planes = Arrays.copyOfRange(bytes, start, start + length);
        int count = length / size;
        for (int n = 0; n < length; n++) {
            bytes[start + n % count * size + n / count] = planes[n];
        }
    }

    private static String name(int compression) {
        return switch (compression) {
            case 2, 3, 4 -> " (CCITT)";
            case 6, 7 -> " (JPEG)";
            case 34712 -> " (JPEG 2000)";
            case 50000 -> " (Zstandard)";
            default -> "";
        };
    }

    private static int copy(ByteBuffer in, byte[] out, int at, int wanted) {
        int length = Math.min(wanted, Math.min(in.remaining(), out.length - at));
        in.get(out, at, length);
        return length;
    }

    private static int inflate(ByteBuffer in, byte[] out) {
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(in);
            return inflater.inflate(out);
        } catch (DataFormatException e) {
            throw TiffDirectory.damaged(String.valueOf(e.getMessage()));
        } finally {
            inflater.end();
        }
    }

    private static int packBits(ByteBuffer in, byte[] out) {
        int at = 0;
        while (at < out.length && in.remaining() > 1) {
            int code = in.get();
            if (code >= 0) {
                at += copy(in, out, at, code + 1);
            } else if (code != Byte.MIN_VALUE) {
                int end = Math.min(out.length, at + 1 - code);
                Arrays.fill(out, at, end, in.get());
                at = end;
            }
        }
        return at;
    }

    /** Each code after a clear begins a table entry, which is the output from its start up to the next code's first byte. */
    private static int lzw(ByteBuffer in, byte[] out) {
        int[] starts = new int[CODES + 1];
        int next = END + 1;
        int at = 0;
        int bits = 0;
        int held = 0;
        while (at < out.length) {
            int width = Math.min(12, Integer.SIZE - Integer.numberOfLeadingZeros(next));
            for (; held < width && in.hasRemaining(); held += 8) {
                bits = bits << 8 | Byte.toUnsignedInt(in.get());
            }
            held -= width;
            int code = held < 0 ? END : bits >>> held & (1 << width) - 1;
            if (code == END || code >= next) {
                break;
            }
            if (code == CLEAR) {
                next = END + 1;
                continue;
            }
            if (next <= CODES) {
                starts[next++] = at;
            }
            if (code < CLEAR) {
                out[at++] = (byte) code;
            } else {
                for (int from = starts[code]; from <= starts[code + 1] && at < out.length; from++) {
                    out[at++] = out[from];
                }
            }
        }
        return at;
    }
}
