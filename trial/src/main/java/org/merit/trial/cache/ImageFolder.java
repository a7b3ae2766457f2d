package org.merit.trial.cache;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.io.FileFaults;
import org.merit.io.Folders;
import org.merit.io.InputFiles;
import org.merit.io.OutputFiles;

/**
 * The folder {@code images} of a trial's output, which holds one whole run or is absent. It is filled under a hidden
 * name and renamed into place. A list of its files with their hashes keeps a user's files from being removed.
 */
public final class ImageFolder implements AutoCloseable {
    private static final String LIST = ".merit-images";
    private static final String HEADER = "# Images written by Merit, version 1, for ";
    private static final String HIDDEN = ".merit-images-";
    /** What file managers leave in a folder that was only looked at. */
    private static final Set<String> LITTER = Set.of(".DS_Store", "Thumbs.db", "desktop.ini");

    private static final int MAX_LIST_BYTES = 1 << 27;

    private final Path out;
    private final Path folder;
    private final Path partial;
    private final String header;
    private final List<Path> inputs;

    /**
     * Touches nothing yet.
     *
     * @param content stands for everything that decides the images
     * @param inputs the trial's own input files
     */
    public ImageFolder(Path out, Key content, List<Path> inputs) {
        this.out = out;
        this.folder = out.resolve("images");
        this.partial = hidden();
        this.header = HEADER + content.with("build", Build.NAME).hex();
        this.inputs = List.copyOf(inputs);
    }

    public Path path() {
        return folder;
    }

    /** Refuses, before long work, a folder that could not be replaced, and clears what a killed run left. */
    public void prepare() {
        OutputFiles.checkFolder(folder);
        requireOwn();
        for (String name : Objects.requireNonNullElse(out.toFile().list(), new String[0])) {
            if (name.startsWith(HIDDEN)) {
                Folders.delete(out.resolve(name));
            }
        }
    }

    /** Where to write a file that is to have this name within the folder. */
    public Path file(String name) {
        return partial.resolve(name);
    }

    /** Puts the new folder, which holds these files, in the place of the old one. */
    public void publish(Collection<String> names) {
        OutputFiles.writeText(
                file(LIST),
                names.stream()
                        .map(name -> entry(partial, name))
                        .collect(Collectors.joining("\n", header + "\n", "\n")));
        requireOwn();
        remove();
        move(partial, folder);
    }

    /** For a run that saves no images: removes those of a different trial, and says what became of them. */
    public Optional<String> removeIfStale() {
        List<String> list = list();
        if (list.isEmpty() || list.get(0).equals(header)) {
            return Optional.empty();
        }
        if (foreign().isPresent()) {
            return Optional.of(folder + " is from an earlier, different run. It was left, as it holds files of yours.");
        }
        remove();
        return Optional.of(
                folder + " was from an earlier, different run, and was removed. --save-images writes it anew.");
    }

    @Override
    public void close() {
        if (Files.exists(partial)) {
            Folders.delete(partial);
        }
    }

    private void requireOwn() {
        foreign().ifPresent(file -> {
            throw new InputException("--save-images replaces all of " + folder + ", and this file is an input, or was"
                            + " added or edited there. Move it, or give --out another folder.")
                    .in(file);
        });
    }

    /** A file in the folder that Merit may not remove. */
    private Optional<Path> foreign() {
        if (!Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            return Optional.empty();
        }
        Set<String> entries = new HashSet<>(list());
        try (Stream<Path> files = Files.walk(folder)) {
            Path real = folder.toRealPath();
            for (Path input : inputs) {
                if (Files.exists(input) && input.toRealPath().startsWith(real)) {
                    return Optional.of(input);
                }
            }
            return files.filter(file -> !Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS))
                    .filter(file -> !LITTER.contains(String.valueOf(file.getFileName())))
                    .filter(file -> !isOwn(file, entries))
                    .findFirst();
        } catch (IOException e) {
            throw FileFaults.reading(folder, e);
        }
    }

    private boolean isOwn(Path file, Set<String> entries) {
        String name = folder.relativize(file).toString().replace('\\', '/');
        return !entries.isEmpty()
                && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                && (name.equals(LIST) || entries.contains(entry(folder, name)));
    }

    private List<String> list() {
        Path list = folder.resolve(LIST);
        String text = Files.isRegularFile(list) ? InputFiles.text(list, MAX_LIST_BYTES) : "";
        return text.startsWith(HEADER) ? text.lines().toList() : List.of();
    }

    /** Renames first, so that a kill leaves no half folder under the real name. */
    private void remove() {
        if (Files.exists(folder)) {
            Path old = hidden();
            move(folder, old);
            Folders.delete(old);
        }
    }

    private Path hidden() {
        return out.resolve(HIDDEN + UUID.randomUUID());
    }

    private static String entry(Path root, String name) {
        return InputFiles.sha256(root.resolve(name)) + "  " + name;
    }

    private static void move(Path from, Path to) {
        try {
            Files.move(from, to);
        } catch (IOException e) {
            throw FileFaults.writing(to, e);
        }
    }
}
