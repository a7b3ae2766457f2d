package org.merit.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.merit.core.InputException;
import org.merit.core.result.Result;
import org.merit.io.FileFaults;
import org.merit.io.InputFiles;
import org.merit.io.OutputFiles;

/**
 * Replaces the report in a folder. A hidden list records the tables and figures written, with their hashes, so that
 * the next run removes those it no longer has, and never a file that a user made, edited or gave as input.
 */
final class ReportFolder {
    private static final String LIST = ".merit-files";
    private static final List<String> NAMES = List.of("report.html", "results.json", "tables", "figures", LIST);
    private static final String HEADER = "# Files written by Merit, version 1\n";
    private static final Pattern ENTRY = Pattern.compile("([0-9a-f]{64})  ((?:tables|figures)/[\\w-]+\\.(?:csv|svg))");
    private static final int MAX_LIST_BYTES = 1 << 24;

    private ReportFolder() {}

    static void requireApart(Path folder, Path file) {
        Path root = folder.toAbsolutePath().normalize();
        Path own = file.toAbsolutePath().normalize();
        if (root.startsWith(own) || NAMES.stream().map(root::resolve).anyMatch(own::equals)) {
            throw new InputException("The report in " + folder + " needs this name. Give --out another folder.")
                    .in(file);
        }
    }

    /** Writes texts under their paths, which are relative to the folder. */
    static void replace(Path folder, Map<String, String> files, List<Result.Input> inputs) {
        List<Path> kept = inputs.stream()
                .map(input -> Path.of(input.path()))
                .filter(Files::exists)
                .toList();
        files.keySet().forEach(name -> OutputFiles.checkFile(folder.resolve(name), kept));
        List<String> earlier = entries(folder);
        List<String> entries = new ArrayList<>();
        files.forEach((name, text) -> {
            OutputFiles.writeText(folder.resolve(name), text);
            entries.add(InputFiles.sha256(folder.resolve(name)) + "  " + name + "\n");
        });
        Set<String> read = inputs.stream().map(Result.Input::sha256).collect(Collectors.toSet());
        for (String line : earlier) {
            Matcher entry = ENTRY.matcher(line);
            if (entry.matches() && !files.containsKey(entry.group(2)) && !read.contains(entry.group(1))) {
                removeIfUnchanged(folder.resolve(entry.group(2)), entry.group(1));
            }
        }
        OutputFiles.writeText(folder.resolve(LIST), HEADER + String.join("", entries));
    }

    private static List<String> entries(Path folder) {
        Path list = folder.resolve(LIST);
        String text = Files.isRegularFile(list) ? InputFiles.text(list, MAX_LIST_BYTES) : "";
        return text.startsWith(HEADER) ? text.lines().toList() : List.of();
    }

    private static void removeIfUnchanged(Path file, String sha256) {
        try {
            if (Files.isRegularFile(file) && InputFiles.sha256(file).equals(sha256)) {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw FileFaults.writing(file, e);
        }
    }
}
