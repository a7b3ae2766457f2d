package org.merit.trial.method;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.io.FileFaults;
import org.merit.io.InputFiles;

/** Finds the files that decide what a command does, so that a change in one of them counts as a change of method. */
public final class CommandFiles {
    private static final String SCRIPTS = "py|sh|bash|r|jl|js|rb|pl|m|java";
    private static final Pattern SCRIPT = Pattern.compile("(?i)[^\\s{}=]+\\.(" + SCRIPTS + ")");

    /** Code, settings and weights. Other files that a script names may be ones that it writes. */
    private static final Pattern READ = Pattern.compile("(?i).+\\.(" + SCRIPTS
            + "|jar|so|json|ya?ml|toml|ini|cfg|conf|pt|pth|ckpt|onnx|h5|keras|safetensors|npy|npz|pkl|joblib|mat|rds)");

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_./-]+");
    private static final int MAX_SCRIPT_BYTES = 1 << 22;
    private static final int MAX_FOLDER_FILES = 1000;

    private CommandFiles() {}

    /**
     * The program; each argument, or value of {@code --option=value}, that is a file and not a log; and the code,
     * settings and weights that the command or its scripts name or import, from their own folder or the study's.
     *
     * @throws InputException if the program, or an argument named like a script, is not there
     */
    public static List<Path> of(List<String> words, Path folder) {
        Set<Path> files = new LinkedHashSet<>(List.of(Programs.find(words.get(0), folder)));
        for (String word : words.subList(1, words.size())) {
            Optional<Path> file =
                    Programs.file(folder, word).or(() -> Programs.file(folder, word.substring(word.indexOf('=') + 1)));
            if (file.isEmpty() && SCRIPT.matcher(word).matches() && !words.contains("-m")) {
                throw new InputException(
                        "there is no file " + folder.resolve(word) + ". Paths start from the study file's folder.");
            }
            file.filter(path -> !word.endsWith(".log")).ifPresent(files::add);
            mentioned(word, folder).forEach(files::add);
        }
        Queue<Path> unread = new ArrayDeque<>(files);
        while (!unread.isEmpty()) {
            Path file = unread.remove();
            if (isScript(file)) {
                String text = InputFiles.text(file, MAX_SCRIPT_BYTES);
                Stream.of(file.resolveSibling(""), folder)
                        .distinct()
                        .flatMap(start -> mentioned(text, start))
                        .filter(files::add)
                        .forEach(unread::add);
            }
        }
        return List.copyOf(files);
    }

    /** A file, or the files at any depth in a folder, without the byte code that Python leaves there. */
    public static List<Path> under(Path fileOrFolder) {
        return under(fileOrFolder, file -> !file.toString().endsWith(".pyc"));
    }

    /** A file, or the files at any depth in a folder, as far as they are wanted. */
    public static List<Path> under(Path fileOrFolder, Predicate<Path> wanted) {
        try (Stream<Path> all = Files.walk(fileOrFolder, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> files = all.filter(file -> Files.isRegularFile(file) && wanted.test(file))
                    .limit(MAX_FOLDER_FILES + 1)
                    .sorted()
                    .toList();
            if (files.size() > MAX_FOLDER_FILES) {
                throw new InputException(fileOrFolder + " holds more than " + MAX_FOLDER_FILES
                        + " files. Name only those that the method reads.");
            }
            return files;
        } catch (IOException e) {
            throw FileFaults.reading(fileOrFolder, e);
        } catch (UncheckedIOException e) {
            throw FileFaults.reading(fileOrFolder, Objects.requireNonNull(e.getCause()));
        }
    }

    static boolean isScript(Path file) {
        return SCRIPT.matcher(String.valueOf(file.getFileName()).replace(' ', '_'))
                        .matches()
                && file.toFile().length() <= MAX_SCRIPT_BYTES;
    }

    private static Stream<Path> mentioned(String text, Path start) {
        return WORD.matcher(text)
                .results()
                .map(MatchResult::group)
                .distinct()
                .flatMap(word -> {
                    String relative = word.replaceFirst("^/+", "");
                    Stream<Path> named = Stream.of(word, relative)
                            .filter(READ.asMatchPredicate())
                            .flatMap(name -> Programs.file(start, name).stream());
                    return Stream.concat(named, module(relative, start));
                })
                .map(Path::normalize);
    }

    /** The Python module of this dotted name, or all of the package that it is in. */
    private static Stream<Path> module(String name, Path start) {
        String top = name.replaceFirst("^\\.", "").split("\\.", 2)[0];
        if (top.isEmpty() || top.contains("/")) {
            return Stream.empty();
        }
        if (Programs.file(start, top + "/__init__.py")
                .or(() -> Programs.file(start, top + "/__main__.py"))
                .isPresent()) {
            return under(start.resolve(top)).stream().filter(CommandFiles::isScript);
        }
        return Stream.of(top, name.replaceFirst("^\\.", "").replace('.', '/'))
                .flatMap(stem -> Programs.file(start, stem + ".py").stream());
    }
}
