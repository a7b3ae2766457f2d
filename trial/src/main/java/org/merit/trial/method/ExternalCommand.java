package org.merit.trial.method;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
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
            Programs.run(line, folder, timeoutS, scratch.file("messages.txt"));
            requireSameScripts();
            if (!Files.exists(output)) {
                throw new InputException(
                        "it wrote nothing at " + OUTPUT + ". Save the image under exactly the name given.");
            }
            return onGrid(ImageFiles.read(output), image.grid());
        } catch (InputException e) {
            throw e.in(description());
        }
    }

    /** An edit during the run would otherwise mix two methods, and be cached under the name of the first. */
    private void requireSameScripts() {
        for (Result.Input file : files) {
            Path path = Path.of(file.path());
            if (CommandFiles.isScript(path) && !InputFiles.sha256(path).equals(file.sha256())) {
                throw new InputException(
                        path + " changed during the trial. Run it again: the other methods' work is kept.");
            }
        }
    }

    private static Volume onGrid(Volume output, Grid grid) {
        Volume aligned = Orientation.aligned(output);
        if (!aligned.grid().matches(grid)) {
            throw new InputException("its output has " + describe(aligned.grid()) + ", but its input had "
                    + describe(grid) + ". Save the output with the input's size and affine.");
        }
        for (float value : aligned.values()) {
            if (!Float.isFinite(value)) {
                throw new InputException(
                        "its output holds " + value + ". Write finite values; the input is 0 outside the body.");
            }
        }
        return new Volume(grid, Unit.SUV, aligned.values());
    }

    private static String describe(Grid grid) {
        return grid.describe() + " about ("
                + IntStream.range(0, 3)
                        .mapToObj(axis -> Numbers.plain(Math.rint(grid.centre().get(axis) * 100) / 100))
                        .collect(Collectors.joining(", "))
                + ") mm";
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
