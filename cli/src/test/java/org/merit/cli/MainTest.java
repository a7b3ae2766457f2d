package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

class MainTest {
    @TempDir
    Path folder;

    /** Reports its options, or fails as it is told to. */
    @Command(name = "probe")
    static final class Probe extends ResultCommand {
        @Option(names = "--true-counts", required = true, converter = CountConverter.class)
        double counts;

        @Option(names = "--fail")
        String failure = "";

        @Mixin
        SeedOption seed = new SeedOption();

        @Override
        Result compute(Workers workers, Progress progress) {
            return switch (failure) {
                case "input" -> throw new InputException("a.yaml: mend it.");
                case "memory" -> throw new OutOfMemoryError();
                case "bug" -> throw new IllegalStateException("broken");
                default ->
                    Result.builder("probe", "Probe")
                            .setting(
                                    "values",
                                    List.of(
                                            counts,
                                            workers.threads(),
                                            seed.seed().value()))
                            .build();
            };
        }
    }

    @Test
    void jsonStandsAloneAndEqualsTheFile() throws IOException {
        Run run = run(
                "probe",
                "--true-counts",
                "2.5M",
                "--threads",
                "3",
                "--seed",
                "7",
                "--json",
                "--out",
                folder.toString());
        assertThat(run.json().at("/settings/values").toString()).isEqualTo("[2500000,3,7]");
        assertThat(run.out()).isEqualTo(Files.readString(folder.resolve("results.json")));
        assertThat(run.err()).isEmpty();
        assertThat(folder.resolve("report.html")).isNotEmptyFile();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "prob|Did you mean 'probe'?",
                "probe --true-count 5M|Did you mean '--true-counts'?",
                "probe --true-counts 5M --jsno|Did you mean '--json'?",
                "probe --true-counts lots|Write it like 5M",
                "probe|Missing required option",
                "probe --true-counts 5M extra|'extra' is one argument too many",
                "probe --true-counts 5M --threads 0|--threads must be from 1",
                "probe --true-counts 5M --threads two|'two' is not a whole number",
                "probe --true-counts 5M --fail input|a.yaml: mend it."
            })
    void badInputGivesOneLineAndExitCode2(String line, String message) {
        Run run = run(line.split(" "));
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).hasLineCount(1).startsWith("merit: ").contains(message);
    }

    @Test
    void anUnwritableFolderIsRefusedBeforeTheWork() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "");
        Run run = run("probe", "--true-counts", "1", "--fail", "bug", "--out", file.toString());
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("is not a folder");
    }

    @ParameterizedTest
    @CsvSource({"memory,MERIT_JAVA_OPTS=-Xmx", "bug,IllegalStateException: broken"})
    void otherFailuresGiveExitCode1(String failure, String message) {
        Run run = run("probe", "--true-counts", "1", "--fail", failure);
        assertThat(run.code()).isEqualTo(1);
        assertThat(run.err()).contains(message);
    }

    @Test
    void everyCommandHasAVersionAndAWorkedExample() {
        assertThat(Run.merit("--version").out()).matches("merit \\d+\\.\\d+\\.\\d+\\S*\\R");
        assertThat(Run.merit().out()).contains("Example");
        for (String command : Main.commandLine().getSubcommands().keySet()) {
            assertThat(Run.merit(command, "--help").out()).containsSubsequence("Example", "merit " + command);
            assertThat(Run.merit(command, "--version")).isEqualTo(Run.merit("--version"));
        }
    }

    private static Run run(String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        CommandLine line = Main.commandLine().addSubcommand(new Probe());
        int code = Main.execute(line, new PrintWriter(out), new PrintWriter(err), args);
        return new Run(code, out.toString(), err.toString());
    }
}
