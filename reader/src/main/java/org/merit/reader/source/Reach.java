package org.merit.reader.source;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.io.Archives;
import org.merit.io.image.Images;

/** Where a study's paths may lead: anywhere, or only into one folder. */
final class Reach {
    static final Reach ANYWHERE = new Reach(null);

    private final @Nullable Path root;

    private Reach(@Nullable Path root) {
        this.root = root;
    }

    /** A folder that holds only folders and ordinary files, so that a path leads where its text says. */
    static Reach within(Path folder) {
        try {
            Path root = folder.toRealPath();
            try (Stream<Path> entries = Files.walk(root)) {
                entries.filter(entry -> !Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)
                                && !Files.isRegularFile(entry, LinkOption.NOFOLLOW_LINKS))
                        .findFirst()
                        .ifPresent(entry -> {
                            throw new InputException("This is a link or a device. Put the file itself in its place.")
                                    .in(root.relativize(entry));
                        });
            }
            return new Reach(root);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The path to open for one that is relative to the folder, or lies in it. */
    Path check(Path path) {
        if (root == null) {
            return path;
        }
        Path direct = root.resolve(path).normalize();
        if (!direct.startsWith(root)) {
            throw new InputException(
                    "The path leads out of the study's folder. Put the file in that folder, and give its path from there.");
        }
        return direct;
    }

    /** Refuses an image whose header puts its voxels elsewhere, without opening them. */
    void checkParts(ImageFile image) {
        if (root == null) {
            return;
        }
        List<Path> parts = Images.withOne(
                image.path(),
                image.series(),
                Workers.ONE,
                warning -> {},
                found -> found.files().stream()
                        .filter(file -> !Archives.inside(file))
                        .toList());
        if (!parts.stream().allMatch(part -> part.normalize().startsWith(root))) {
            throw new InputException(
                            "Its data file lies outside the study's folder. Put it beside the header, and mend its name there.")
                    .in(image.path());
        }
    }

    /** A message without the folder's own place. */
    String relative(String message) {
        return root == null
                ? message
                : message.replace(root + root.getFileSystem().getSeparator(), "")
                        .replace(root.toString(), ".");
    }
}
