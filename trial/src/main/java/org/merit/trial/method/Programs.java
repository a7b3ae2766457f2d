package org.merit.trial.method;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.io.ScratchFolder;

/** Finds and runs other programs. */
final class Programs {
    private static final int OUTPUT_BYTES = 1000;
    private static final int ERROR_BYTES = 2000;

    private Programs() {}

    /**
     * Runs a program to its end, with empty input.
     *
     * @return the end of what it printed, as sentences to add to a message; a failure's message has them already
     */
    static String run(List<String> words, Path folder, double timeoutS, ScratchFolder scratch) {
        // Kept apart, or output that the program flushes as it exits would push its error out of sight.
        Path output = scratch.file("output.txt");
        Path errors = scratch.file("errors.txt");
        List<String> line = new ArrayList<>(words);
        line.set(0, find(words.get(0), folder).toAbsolutePath().toString());
        try {
            Process process = new ProcessBuilder(line)
                    .directory(folder.toAbsolutePath().toFile())
                    .redirectOutput(output.toFile())
                    .redirectError(errors.toFile())
                    .start();
            process.getOutputStream().close();
            boolean ended = ends(process, timeoutS);
            String lastWords = tail("output", output, OUTPUT_BYTES) + tail("error output", errors, ERROR_BYTES);
            if (!ended) {
                throw new InputException("it was stopped after " + Numbers.plain(timeoutS)
                        + " s. Raise timeout_s if it needs longer." + lastWords);
            }
            if (process.exitValue() != 0) {
                throw new InputException("it failed with exit code " + process.exitValue() + "." + lastWords);
            }
            return lastWords;
        } catch (IOException e) {
            throw new InputException("it could not be run: " + e.getMessage(), e);
        }
    }

    private static boolean ends(Process process, double timeoutS) {
        try {
            return process.waitFor(Math.round(1000 * timeoutS), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted", e);
        } finally {
            if (process.isAlive()) {
                List<ProcessHandle> children = process.descendants().toList();
                process.destroyForcibly().onExit().join();
                children.forEach(ProcessHandle::destroyForcibly);
            }
        }
    }

    private static String tail(String stream, Path messages, int bytes) throws IOException {
        try (InputStream in = Files.newInputStream(messages)) {
            in.skipNBytes(Math.max(0, Files.size(messages) - bytes));
            String text = new String(in.readNBytes(bytes), StandardCharsets.UTF_8).strip();
            return text.isEmpty() ? "" : "\nThe end of its " + stream + ":\n" + text;
        }
    }

    static Path find(String program, Path folder) {
        Stream<String> places = isPath(program)
                ? Stream.of(program)
                : Arrays.stream(Objects.toString(System.getenv("PATH"), "").split(File.pathSeparator, -1))
                        .filter(place -> !place.isEmpty())
                        .map(place -> place + File.separator + program);
        return places.flatMap(place -> Stream.of(place, place + ".exe"))
                .flatMap(place -> file(folder, place).stream())
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new InputException(
                        isPath(program)
                                ? "'" + program
                                        + "' is missing or not executable. Paths start from the study file's folder."
                                : "the program '" + program
                                        + "' is not on the PATH. Install it, or give its path, such as ./" + program
                                        + "."));
    }

    private static boolean isPath(String program) {
        return program.contains("/") || program.contains(File.separator);
    }

    static Optional<Path> file(Path folder, String word) {
        try {
            return Optional.of(folder.resolve(word)).filter(Files::isRegularFile);
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }
}
