package org.merit.io.dicom;

import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Collects attributes and encodes them as explicit-VR little-endian DICOM, with text in UTF-8. */
public final class DatasetBuilder {
    private static final Tag META_LENGTH = new Tag(0x0002_0000, "UL", "FileMetaInformationGroupLength");
    private static final Tag META_VERSION = new Tag(0x0002_0001, "OB", "FileMetaInformationVersion");
    private static final Tag IMPLEMENTATION = new Tag(0x0002_0012, "UI", "ImplementationClassUID");
    private static final String MERIT_UID = "2.25.141887360724931902355816473190128406557";
    private static final int DECIMAL_CHARACTERS = 16;

    private final Map<Tag, byte[]> values =
            new TreeMap<>(Comparator.comparingLong(tag -> Integer.toUnsignedLong(tag.code())));

    public DatasetBuilder copy() {
        DatasetBuilder copy = new DatasetBuilder();
        copy.values.putAll(values);
        return copy;
    }

    /** Text, with a backslash between values. "" gives an empty attribute. */
    public DatasetBuilder put(Tag tag, String text) {
        return put(tag, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Numbers, as the tag's representation has them. A decimal string keeps the digits that fit its 16 characters. */
    public DatasetBuilder put(Tag tag, double... numbers) {
        if (tag.vr().equals("DS") || tag.vr().equals("IS")) {
            return put(
                    tag,
                    Arrays.stream(numbers).mapToObj(DatasetBuilder::decimal).collect(Collectors.joining("\\")));
        }
        ByteBuffer out = little(8 * numbers.length);
        for (double number : numbers) {
            switch (tag.vr()) {
                case "US", "SS" -> out.putShort((short) (int) number);
                case "UL", "SL" -> out.putInt((int) (long) number);
                case "AT" -> out.putInt(Integer.rotateLeft((int) number, 16));
                case "FL" -> out.putFloat((float) number);
                case "FD" -> out.putDouble(number);
                default -> throw new IllegalArgumentException(tag + " holds no numbers");
            }
        }
        return put(tag, Arrays.copyOf(out.array(), out.position()));
    }

    /** A value as it is stored. The array is shared, not copied. */
    public DatasetBuilder put(Tag tag, byte[] bytes) {
        values.remove(tag);
        values.put(tag, bytes);
        return this;
    }

    /** A sequence of the items as they are now. */
    public DatasetBuilder put(Tag tag, List<DatasetBuilder> items) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (DatasetBuilder item : items) {
            byte[] bytes = item.encode();
            out.writeBytes(little(8)
                    .putInt(Integer.rotateLeft(Parser.ITEM, 16))
                    .putInt(bytes.length)
                    .array());
            out.writeBytes(bytes);
        }
        return put(tag, out.toByteArray());
    }

    public DatasetBuilder remove(Tag tag) {
        values.remove(tag);
        return this;
    }

    /** The elements alone. */
    public byte[] encode() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        values.forEach((tag, value) -> write(tag, value, out));
        return out.toByteArray();
    }

    /** A whole file: preamble, file meta information and the elements, which get a character set if they name none. */
    public byte[] encodeFile() {
        DatasetBuilder meta = new DatasetBuilder()
                .put(META_VERSION, new byte[] {0, 1})
                .put(Tag.MEDIA_STORAGE_SOP_CLASS_UID, values.getOrDefault(Tag.SOP_CLASS_UID, new byte[0]))
                .put(Tag.MEDIA_STORAGE_SOP_INSTANCE_UID, values.getOrDefault(Tag.SOP_INSTANCE_UID, new byte[0]))
                .put(Tag.TRANSFER_SYNTAX_UID, TransferSyntax.EXPLICIT)
                .put(IMPLEMENTATION, MERIT_UID);
        DatasetBuilder body = values.containsKey(Tag.SPECIFIC_CHARACTER_SET)
                ? this
                : copy().put(Tag.SPECIFIC_CHARACTER_SET, "ISO_IR 192");
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(new byte[128]);
        out.writeBytes("DICM".getBytes(StandardCharsets.US_ASCII));
        out.writeBytes(meta.put(META_LENGTH, meta.encode().length).encode());
        out.writeBytes(body.encode());
        return out.toByteArray();
    }

    private static void write(Tag tag, byte[] value, ByteArrayOutputStream out) {
        String vr = tag.vr();
        int length = value.length + value.length % 2;
        ByteBuffer head = little(12).putInt(Integer.rotateLeft(tag.code(), 16));
        if (Encoding.hasLongLength(vr.charAt(0), vr.charAt(1))) {
            head.put(vr.getBytes(StandardCharsets.US_ASCII)).putShort((short) 0).putInt(length);
        } else if (length > 0xFFFF) {
            // PS3.5, 6.2.2: a value too long for its own representation is stored as unknown.
            head.put((byte) 'U').put((byte) 'N').putShort((short) 0).putInt(length);
        } else {
            head.put(vr.getBytes(StandardCharsets.US_ASCII)).putShort((short) length);
        }
        out.write(head.array(), 0, head.position());
        out.writeBytes(value);
        if (length > value.length) {
            out.write(vr.equals("UI") || vr.equals("UN") || vr.startsWith("O") ? 0 : ' ');
        }
    }

    private static String decimal(double number) {
        for (int digits = DECIMAL_CHARACTERS; ; digits--) {
            BigDecimal rounded =
                    BigDecimal.valueOf(number).round(new MathContext(digits)).stripTrailingZeros();
            for (String text : List.of(rounded.toPlainString(), rounded.toString())) {
                if (text.length() <= DECIMAL_CHARACTERS) {
                    return text;
                }
            }
        }
    }

    private static ByteBuffer little(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
