package org.merit.io.table;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.core.Numbers;

/** Unpacks an xlsx file once before the library does, which has no limits and trusts the zip's directory. */
final class XlsxParts {
    private static final int MOST_PARTS = 10_000;
    private static final int MOST_RATIO = 200;
    private static final long ALWAYS_ALLOWED_BYTES = 20_000_000;
    /** Parsing a number takes time by the square of its length. */
    private static final int MOST_DIGITS = 1000;

    private final byte[] buffer = new byte[1 << 16];
    private final long mostBytes;
    private long bytes;

    private XlsxParts(long packedBytes) {
        mostBytes = Math.min(8 * Cells.budget(), Math.max(ALWAYS_ALLOWED_BYTES, MOST_RATIO * packedBytes));
    }

    /** The parts' names in lower case, if the workbook is within the limits. */
    static List<String> checked(Path file) throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(file);
                Stream<Path> walk = Files.walk(zip.getPath("/"))) {
            List<Path> parts =
                    walk.filter(Files::isRegularFile).limit(MOST_PARTS + 1).toList();
            List<String> names = parts.stream()
                    .map(part -> part.toString().toLowerCase(Locale.ROOT))
                    .toList();
            if (parts.size() > MOST_PARTS) {
                throw new InputException("a workbook may have at most " + MOST_PARTS + " parts. Save the table alone.");
            }
            if (names.stream().noneMatch(name -> name.contains("workbook") && name.endsWith(".xml"))) {
                throw new InputException(
                        "this is a zip or a workbook of another kind, such as ods or xlsb. Save the table as xlsx or CSV.");
            }
            XlsxParts limits = new XlsxParts(Files.size(file));
            for (Path part : parts) {
                limits.unpack(part);
            }
            return names;
        }
    }

    private void unpack(Path part) throws IOException {
        boolean xml = part.toString().endsWith(".xml");
        int digits = 0;
        try (InputStream in = Files.newInputStream(part)) {
            for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                bytes += length;
                if (bytes > mostBytes) {
                    throw new InputException("the workbook unpacks to more than its limit of "
                            + Numbers.count((double) mostBytes) + " bytes. Save the table alone as CSV.");
                }
                for (int at = 0; xml && at < length; at++) {
                    digits = buffer[at] >= '0' && buffer[at] <= '9' ? digits + 1 : 0;
                    if (digits > MOST_DIGITS) {
                        throw new InputException(
                                "a cell has over " + MOST_DIGITS + " digits. Remove it, or save the table as CSV.");
                    }
                }
            }
        }
    }
}
