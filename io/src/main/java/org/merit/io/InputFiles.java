package org.merit.io;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Objects;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.result.Result;
import org.mozilla.universalchardet.UniversalDetector;

/** Reads text and fingerprints. Every fault is an {@link InputException} that names the file. */
public final class InputFiles {
    private InputFiles() {}

    /** Opens an ordinary file, never a device or a pipe. An entry of a zip gives no more bytes than it claims to have. */
    public static InputStream open(Path file) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        if (!attributes.isRegularFile()) {
            throw new IOException("not an ordinary file");
        }
        return new Bounded(Files.newInputStream(file), attributes.size());
    }

    /**
     * A file's text, without a byte-order mark. A file longer than the limit is refused. An 8-bit code page is guessed
     * from letter frequencies, so in a very short file its accented letters can come out wrong.
     */
    public static String text(Path file, int maxBytes) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(maxBytes);
            if (in.read() >= 0) {
                throw new InputException(file + ": a text file of this kind may have at most " + Numbers.count(maxBytes)
                        + " bytes, and this one has more. Check that it is the right file.");
            }
            String charset = UniversalDetector.detectCharset(new ByteArrayInputStream(bytes));
            String text = new String(bytes, Objects.requireNonNullElse(charset, "UTF-8"));
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (IOException e) {
            throw FileFaults.reading(file, e);
        }
    }

    /** The SHA-256 of a file's bytes, in hexadecimal. An entry of a zip must also match the zip's checksum. */
    public static String sha256(Path file) {
        boolean zipped = Archives.inside(file);
        CRC32 checksum = new CRC32();
        try (InputStream in = zipped ? new CheckedInputStream(open(file), checksum) : Files.newInputStream(file)) {
            MessageDigest digest = digest();
            byte[] buffer = new byte[1 << 16];
            for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                digest.update(buffer, 0, length);
            }
            // The JDK's zip file system does not check this itself.
            if (zipped && !Files.getAttribute(file, "zip:crc").equals(checksum.getValue())) {
                throw new ZipException("wrong checksum");
            }
            return HexFormat.of().formatHex(digest.digest());
        } catch (IOException e) {
            throw FileFaults.reading(file, e);
        }
    }

    /** The SHA-256 of a text in UTF-8, in hexadecimal. */
    public static String sha256(String text) {
        return HexFormat.of().formatHex(digest().digest(text.getBytes(StandardCharsets.UTF_8)));
    }

    private static MessageDigest digest() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }

    /** A file's entry in a result's provenance. */
    public static Result.Input describe(Path file) {
        return new Result.Input(Archives.name(file), sha256(file));
    }
}
