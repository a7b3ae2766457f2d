package org.merit.io.listmode;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.io.FileFaults;
import org.merit.io.InputFiles;
import org.merit.io.interfile.InterfileHeader;

/** The one way in for lists of events: Merit's own, or PETLINK by its header or its data. */
public final class ListFiles {
    private static final int PEEK_BYTES = 1 << 13;
    private static final Pattern LIST_HEADER = Pattern.compile(
            "(?is)INTERFILE\\s*:=.*(PETLINK|CoincidenceList|LM event and tag words format|listmode word counts)");
    private static final Pattern DATA_NAME = Pattern.compile("(?i).*\\.(l|bf)(\\.gz)?");

    private ListFiles() {}

    /** Whether a path is a file of events, or PETLINK's header. */
    public static boolean isList(Path path) {
        if (!Files.isRegularFile(path)) {
            return false;
        }
        String start = start(path);
        return start.startsWith(EventFile.MAGIC)
                || LIST_HEADER.matcher(start).find()
                || DATA_NAME.matcher(name(path)).matches()
                || isHeader(ownHeader(path));
    }

    public static ListFile open(Path path) {
        String start = start(path);
        if (start.startsWith(EventFile.MAGIC)) {
            return new EventFile(path);
        }
        if (LIST_HEADER.matcher(start).find()) {
            return new PetlinkFile(new PetlinkHeader(InterfileHeader.read(path)), null);
        }
        Path header = headerOf(path)
                .orElseThrow(() -> new InputException(
                                DATA_NAME.matcher(name(path)).matches()
                                        ? "PETLINK cannot be read without its header. Put that beside it as "
                                                + ownHeader(path).getFileName() + ", or name the header."
                                        : "This is not list-mode data. Name a file from 'merit simulate', or Siemens"
                                                + " PETLINK with its header beside it.")
                        .in(path));
        return new PetlinkFile(new PetlinkHeader(InterfileHeader.read(header)), path);
    }

    /** The header of {@code x.l} or {@code x.l.gz} is {@code x.l.hdr}. */
    static Path ownHeader(Path data) {
        return data.resolveSibling(name(data).replaceFirst("(?i)\\.gz$", "") + ".hdr");
    }

    /** Its own header, or else one beside it that names it. */
    private static Optional<Path> headerOf(Path data) {
        if (isHeader(ownHeader(data))) {
            return Optional.of(ownHeader(data));
        }
        Path folder = Objects.requireNonNull(data.toAbsolutePath().getParent());
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> data.resolveSibling(name(file)))
                    .filter(file -> name(file).matches("(?i).*\\.hdr(\\..*)?") && isHeader(file))
                    .filter(file -> ownHeader(PetlinkHeader.dataFile(InterfileHeader.read(file)))
                            .equals(ownHeader(data)))
                    .sorted()
                    .findFirst();
        } catch (IOException e) {
            throw FileFaults.reading(folder, e);
        }
    }

    private static boolean isHeader(Path file) {
        return Files.isRegularFile(file) && LIST_HEADER.matcher(start(file)).find();
    }

    static String start(Path file) {
        try (InputStream in = InputFiles.open(file)) {
            return new String(in.readNBytes(PEEK_BYTES), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw FileFaults.reading(file, e);
        }
    }

    static String name(Path file) {
        return String.valueOf(file.getFileName());
    }
}
