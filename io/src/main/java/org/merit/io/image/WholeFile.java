package org.merit.io.image;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.io.InputFiles;

/** Reads into memory a file whose format needs access at random. */
final class WholeFile {
    private WholeFile() {}

    static byte[] read(Path file) throws IOException {
        long limit = Math.min(2_000_000_000, Runtime.getRuntime().maxMemory() / 5);
        try (InputStream in = InputFiles.open(file)) {
            long size = Files.size(file);
            if (size > limit || size < 0) {
                throw new InputException(
                        "A file of this kind may have 2 GB, and a fifth of Java's memory, but this has "
                                + Numbers.count((double) size)
                                + " bytes. Split it, or allow more, such as MERIT_JAVA_OPTS=-Xmx16g.");
            }
            byte[] bytes = new byte[(int) size];
            if (in.readNBytes(bytes, 0, bytes.length) < bytes.length) {
                throw new EOFException();
            }
            return bytes;
        }
    }
}
