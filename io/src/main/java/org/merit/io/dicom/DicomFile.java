package org.merit.io.dicom;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.io.FileFaults;

/** One DICOM file. Its attributes are held; its pixels stay in the file until they are asked for. */
public final class DicomFile {
    /** The most bytes before the pixel data. */
    static final int MAX_HEADER_BYTES = Math.min(1 << 28, Source.MAX_BYTES / 2);

    private static final int PREAMBLE = 128;
    private static final int FIRST_READ = 8192;

    private final Dataset dataset;
    private final TransferSyntax syntax;
    private final PixelPlace place;
    private final @Nullable InputException damage;

    /** Where the pixel data lie. In a deflated file, {@code offset} counts inflated bytes from {@code deflatedAt}. */
    record PixelPlace(int tag, int deflatedAt, int offset, int length) {}

    private DicomFile(Dataset dataset, TransferSyntax syntax, PixelPlace place, @Nullable InputException damage) {
        this.dataset = dataset;
        this.syntax = syntax;
        this.place = place;
        this.damage = damage;
    }

    /** Whether a file starts as DICOM does, with or without the preamble. A folder does not. */
    public static boolean isDicom(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = open(file)) {
            int start = start(new Source(in, new byte[PREAMBLE + 8], MAX_HEADER_BYTES));
            return start > 0 || (start == 0 && tryToRead(file) != null);
        } catch (IOException e) {
            throw FileFaults.reading(file, e);
        }
    }

    /** Reads the attributes of a file. */
    public static DicomFile read(Path file) {
        DicomFile read = tryToRead(file);
        if (read == null) {
            throw new InputException(file + ": this is not a DICOM file. Check that it is the right file.");
        }
        if (read.damage != null) {
            throw read.damage;
        }
        return read;
    }

    /** Null for a file that is not DICOM. Of a damaged one, the attributes before the damage are kept. */
    static @Nullable DicomFile tryToRead(Path file) {
        try (InputStream in = open(file)) {
            Source source = new Source(in, new byte[FIRST_READ], MAX_HEADER_BYTES);
            int start = start(source);
            if (start < 0) {
                return null;
            }
            DicomFile read = parse(file, in, source, start);
            // Raw numbers can start like an element, so a file with no preamble must also say what it is.
            Dataset header = read.dataset;
            return start > 0 || header.has(Tag.SOP_CLASS_UID) || header.has(Tag.MODALITY) ? read : null;
        } catch (IOException e) {
            throw FileFaults.reading(file, e);
        }
    }

    public Path path() {
        return dataset.file();
    }

    /** The attributes before the pixel data. */
    public Dataset dataset() {
        return dataset;
    }

    public boolean hasPixels() {
        return place.tag() != 0;
    }

    /** Reads the pixel data. */
    public Pixels pixels() {
        return new Pixels(this);
    }

    @Nullable
    InputException damage() {
        return damage;
    }

    TransferSyntax syntax() {
        return syntax;
    }

    PixelPlace place() {
        return place;
    }

    void requireSize(long bytes) {
        try {
            if (Files.size(path()) < bytes) {
                throw new EOFException();
            }
        } catch (IOException e) {
            throw FileFaults.reading(path(), e);
        }
    }

    /** The first {@code count} bytes from the start of the pixel data, or fewer if the file ends; in {@code room} if they fit. */
    ByteBuffer pixelBytes(int count, byte[] room) {
        Inflater inflater = syntax.isDeflated() ? new Inflater(true) : null;
        try (InputStream stored = open(path())) {
            stored.skipNBytes(place.deflatedAt());
            InputStream in = inflater == null ? stored : new InflaterInputStream(stored, inflater, FIRST_READ);
            in.skipNBytes(place.offset());
            Source source = new Source(in, room, count);
            source.has(count);
            return ByteBuffer.wrap(source.bytes(), 0, source.size());
        } catch (IOException e) {
            throw FileFaults.reading(path(), e);
        } catch (InputException e) {
            throw e.in(path());
        } finally {
            if (inflater != null) {
                inflater.end();
            }
        }
    }

    /** A plain file stream runs far less Java than a channel does, which tells in a JVM that has just started. */
    private static InputStream open(Path file) throws IOException {
        if (file.getFileSystem() != FileSystems.getDefault()) {
            return Files.newInputStream(file);
        }
        try {
            return new FileInputStream(file.toString());
        } catch (FileNotFoundException e) {
            // Only a channel says why, and only it opens a name that is not valid text.
            return Files.newInputStream(file);
        }
    }

    /** The offset of the first element, or -1. Without a preamble it must be an early one of group 2 or 8. */
    private static int start(Source source) throws IOException {
        boolean roomForPreamble = source.has(PREAMBLE + 4);
        byte[] b = source.bytes();
        if (roomForPreamble && isMagic(b, PREAMBLE)) {
            return PREAMBLE + 4;
        }
        if (!source.has(16)) {
            return -1;
        }
        if (isMagic(b, 0)) {
            return 4;
        }
        int low = b[0] == 0 ? 1 : 0;
        boolean early =
                (b[low] == 2 || b[low] == 8) && b[1 - low] == 0 && (b[2 + low] & 255) <= 0x70 && b[3 - low] == 0;
        boolean shortImplicit = low == 0 && b[4] % 2 == 0 && b[5] == 0 && b[6] == 0 && b[7] == 0;
        return early && (shortImplicit || new Parser(source, 0).looksExplicit()) ? 0 : -1;
    }

    private static boolean isMagic(byte[] b, int at) {
        return b[at] == 'D' && b[at + 1] == 'I' && b[at + 2] == 'C' && b[at + 3] == 'M';
    }

    private static DicomFile parse(Path file, InputStream in, Source stored, int start) {
        Source source = stored;
        Parser parser = new Parser(source, start);
        TransferSyntax syntax = new TransferSyntax(TransferSyntax.EXPLICIT);
        Encoding encoding = Encoding.EXPLICIT;
        PixelPlace place = new PixelPlace(0, 0, 0, 0);
        InputException damage = null;
        Inflater inflater = null;
        try {
            parser.readMeta();
            syntax = syntax(new Dataset(file, source.bytes(), parser.takeElements(), encoding, null), parser, source);
            int deflatedAt = 0;
            if (syntax.isDeflated()) {
                deflatedAt = parser.position();
                InputStream read = new ByteArrayInputStream(source.bytes(), deflatedAt, source.size() - deflatedAt);
                inflater = new Inflater(true);
                InputStream inflated = new InflaterInputStream(new SequenceInputStream(read, in), inflater, FIRST_READ);
                source = new Source(inflated, new byte[FIRST_READ], MAX_HEADER_BYTES);
                parser = new Parser(source, 0);
            }
            // The bytes decide between implicit and explicit: some writers name one and use the other.
            encoding = syntax.isBigEndian()
                    ? Encoding.BIG_ENDIAN
                    : parser.looksExplicit() ? Encoding.EXPLICIT : Encoding.IMPLICIT;
            int pixels = parser.readToPixels(encoding);
            place = new PixelPlace(pixels, deflatedAt, parser.position(), parser.length());
        } catch (IOException e) {
            damage = FileFaults.reading(file, e);
        } catch (InputException e) {
            damage = e.in(file);
        } finally {
            if (inflater != null) {
                inflater.end();
            }
        }
        int[] elements = parser.takeElements();
        byte[] bytes = damage == null ? source.bytes() : soundPart(source.bytes(), elements);
        return new DicomFile(new Dataset(file, bytes, elements, encoding, null), syntax, place, damage);
    }

    /** Drops what was read in vain, so that a folder of damaged files does not fill the memory. */
    private static byte[] soundPart(byte[] bytes, int[] elements) {
        int end = 0;
        for (int e = 0; e < elements.length; e += 4) {
            end = Math.max(end, elements[e + 2] + elements[e + 3]);
        }
        return end > bytes.length / 2 ? bytes : Source.resized(bytes, end);
    }

    private static TransferSyntax syntax(Dataset meta, Parser parser, Source source) throws IOException {
        String uid = meta.text(Tag.TRANSFER_SYNTAX_UID);
        if (!uid.isEmpty()) {
            return new TransferSyntax(uid);
        }
        boolean bigEndian = parser.looksExplicit() && source.bytes()[parser.position()] == 0;
        return new TransferSyntax(bigEndian ? TransferSyntax.BIG_ENDIAN : TransferSyntax.EXPLICIT);
    }
}
