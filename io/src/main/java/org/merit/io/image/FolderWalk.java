package org.merit.io.image;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.merit.core.InputException;
import org.merit.io.Archives;
import org.merit.io.FileFaults;

/** Lists the ordinary files below a folder, without what file managers hide there. */
final class FolderWalk extends SimpleFileVisitor<Path> {
    private static final int MAX_DEPTH = 32;
    private static final int MAX_ENTRIES = 500_000;

    private final Path root;
    private final Consumer<String> warnings;
    private final List<Path> files = new ArrayList<>();
    private int entries;

    private FolderWalk(Path root, Consumer<String> warnings) {
        this.root = root;
        this.warnings = warnings;
    }

    /** Sorted by path. Links are followed. */
    static List<Path> files(Path folder, Consumer<String> warnings) {
        FolderWalk walk = new FolderWalk(folder, warnings);
        try {
            Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), MAX_DEPTH + 1, walk);
        } catch (IOException e) {
            throw FileFaults.reading(folder, e);
        }
        return walk.files.stream().sorted().toList();
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
        count();
        return !folder.equals(root) && isHidden(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        count();
        if (attributes.isDirectory()) {
            throw new InputException("Its folders are nested more than " + MAX_DEPTH + " deep. Name one further in.")
                    .in(root);
        }
        if (attributes.isRegularFile() && !isHidden(file)) {
            files.add(file);
        }
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException cause) {
        if (!(cause instanceof FileSystemLoopException)) {
            warnings.accept(Archives.name(file) + " cannot be read, and is passed over. Check its permissions.");
        }
        return FileVisitResult.CONTINUE;
    }

    private void count() {
        if (++entries > MAX_ENTRIES) {
            throw new InputException("It holds more than " + MAX_ENTRIES + " files. Name a folder further in.")
                    .in(root);
        }
    }

    private static boolean isHidden(Path path) {
        String name = String.valueOf(path.getFileName());
        return name.startsWith(".") || name.equals("__MACOSX");
    }
}
