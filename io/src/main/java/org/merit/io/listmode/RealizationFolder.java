package org.merit.io.listmode;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.io.FileFaults;
import org.merit.io.Folders;
import org.merit.io.OutputFiles;

/**
 * Puts {@code realization-1}, ... into a folder. They are written in a hidden folder within it, and take the place of
 * an earlier set only when all are whole, so that two sets never mix.
 */
public final class RealizationFolder implements AutoCloseable {
    private static final Pattern NAME = Pattern.compile("realization-(\\d{1,9})(\\.hdr)?");

    private final Path folder;
    private final Path hidden;
    private final List<OutputStream> streams = new ArrayList<>();

    /** Makes the folder, which has passed {@link #check}. */
    public RealizationFolder(Path folder) {
        this.folder = folder;
        try {
            hidden = Files.createTempDirectory(
                    Files.isDirectory(folder) ? folder : Files.createDirectories(folder), ".merit-partial-");
        } catch (IOException e) {
            throw FileFaults.writing(folder, e);
        }
    }

    /** Refuses a folder that cannot be written in, or where an input would be replaced or an earlier realisation stay. */
    public static void check(Path folder, int realizations, List<Path> inputs) {
        OutputFiles.checkFolder(folder);
        for (Path old : realizationsIn(folder)) {
            OutputFiles.checkFile(old, inputs);
            Matcher name = NAME.matcher(ListFiles.name(old));
            if (name.matches() && Integer.parseInt(name.group(1)) > realizations) {
                throw new InputException("This is from an earlier set, and would be left among the new realisations,"
                                + " with which it shares counts. Remove it, or choose another folder.")
                        .in(old);
            }
        }
    }

    /** The name of a realisation, numbered from 0. */
    public static Path file(Path folder, int realization) {
        return folder.resolve("realization-" + (realization + 1));
    }

    /** Where to write a realisation until {@link #commit}. */
    public Path draft(int realization) {
        return file(hidden, realization);
    }

    /** A stream to a draft, which this closes. */
    public OutputStream stream(int realization) {
        try {
            streams.add(Files.newOutputStream(draft(realization)));
            return streams.get(streams.size() - 1);
        } catch (IOException e) {
            throw FileFaults.writing(folder, e);
        }
    }

    /** Moves the drafts into place, each header after its data. */
    public void commit() {
        try {
            closeStreams();
            for (Path old : realizationsIn(folder)) {
                Files.delete(old);
            }
            for (Path draft : realizationsIn(hidden)) {
                Files.move(draft, folder.resolve(ListFiles.name(draft)), StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException e) {
            throw FileFaults.writing(folder, e);
        }
    }

    @Override
    public void close() {
        try {
            closeStreams();
        } catch (IOException e) {
            throw FileFaults.writing(folder, e);
        } finally {
            Folders.delete(hidden);
        }
    }

    private void closeStreams() throws IOException {
        while (!streams.isEmpty()) {
            streams.remove(streams.size() - 1).close();
        }
    }

    private static List<Path> realizationsIn(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> NAME.matcher(ListFiles.name(file)).matches())
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw FileFaults.reading(folder, e);
        }
    }
}
