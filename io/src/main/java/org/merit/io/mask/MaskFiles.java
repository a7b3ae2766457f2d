package org.merit.io.mask;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.io.Archives;
import org.merit.io.FileFaults;
import org.merit.io.dicom.DicomFile;
import org.merit.io.dicom.Tag;

/** Finds the RTSTRUCT or SEG that a path names. */
final class MaskFiles {
    private static final int MAX_DEPTH = 8;
    private static final int MAX_FILES = 20_000;

    private MaskFiles() {}

    /** The file itself, or the only one in a folder; null if there is none, and so the path should be a label image. */
    static @Nullable DicomFile dicom(Path path) {
        List<DicomFile> found = files(path).stream()
                .filter(DicomFile::isDicom)
                .map(DicomFile::read)
                .filter(file ->
                        Set.of("RTSTRUCT", "SEG").contains(file.dataset().text(Tag.MODALITY)))
                .limit(5)
                .toList();
        if (found.size() > 1) {
            throw new InputException(path + ": there are several masks here. Name one, such as "
                    + found.stream().map(file -> Archives.name(file.path())).collect(Collectors.joining(" or ")) + ".");
        }
        return found.isEmpty() ? null : found.get(0);
    }

    private static List<Path> files(Path path) {
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        try (Stream<Path> walk = Files.walk(path, MAX_DEPTH)) {
            List<Path> files = walk.limit(MAX_FILES + 1).sorted().toList();
            if (files.size() > MAX_FILES) {
                throw new InputException(
                        path + ": there are over " + MAX_FILES + " files here. Name the mask's own file.");
            }
            return files;
        } catch (IOException e) {
            throw FileFaults.reading(path, e);
        } catch (UncheckedIOException e) {
            throw FileFaults.reading(path, Objects.requireNonNull(e.getCause()));
        }
    }
}
