package org.merit.trial.method;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.merit.core.InputException;
import org.merit.core.image.Volume;
import org.merit.core.result.Result;
import org.merit.io.ScratchFolder;
import org.merit.io.image.ImageFiles;

/**
 * A user's program, run once an image with no shell. It reads the NIfTI file {@code {input}} and writes
 * {@code {output}} on the same voxels.
 *
 * @param folder where it runs
 * @param files the scripts and data that decide what it does, so that a change in one is a change of method
 */
public record ExternalCommand(List<String> words, Path folder, double timeoutS, List<Result.Input> files)
        implements Method.FromImage {
    private static final String INPUT = "{input}";
    private static final String OUTPUT = "{output}";

    public ExternalCommand {
        words = checked(words);
        files = List.copyOf(files);
    }

    /** The words of a command, if they name a program and both of its files. */
    public static List<String> checked(List<String> words) {
        for (String mark : List.of(INPUT, OUTPUT)) {
            if (words.size() < 2 || words.stream().noneMatch(word -> word.contains(mark))) {
                throw new InputException(
                        "must be a list of a program and its arguments, with " + INPUT + " and " + OUTPUT
                                + " among them, such as [python3, denoise.py, \"{input}\", \"{output}\"]. No shell is used.");
            }
        }
        return List.copyOf(words);
    }

    @Override
    public Volume apply(Volume image) {
        try (ScratchFolder scratch = new ScratchFolder()) {
            Path input = scratch.file("input.nii");
            Path output = scratch.file("output.nii");
            ImageFiles.write(image, input);
            List<String> line = words.stream()
                    .map(word -> word.replace(INPUT, input.toString()).replace(OUTPUT, output.toString()))
                    .toList();
            String lastWords = Programs.run(line, folder, timeoutS, scratch);
            new WatchedFiles(files.stream()
                            .filter(file -> CommandFiles.isScript(Path.of(file.path())))
                            .toList())
                    .requireUnchanged();
            if (!Files.exists(output)) {
                throw new InputException(
                        "it wrote nothing at " + OUTPUT + ". Save the image under exactly the name given." + lastWords);
            }
            return OwnOutput.onGrid(ImageFiles.read(output), image.grid());
        } catch (InputException e) {
            throw e.in(description());
        }
    }

    @Override
    public Map<String, Object> settings() {
        return new TreeMap<>(Map.of(
                "command",
                words,
                "files_sha256",
                files.stream().map(Result.Input::sha256).toList()));
    }

    @Override
    public String description() {
        return "the command '" + String.join(" ", words) + "'";
    }
}
