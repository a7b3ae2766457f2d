package org.merit.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Require;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.report.Report;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A command that makes a {@link Result}, with the options that say how it is run and shown. */
abstract class ResultCommand implements Runnable {
    @Option(
            names = "--out",
            paramLabel = "DIR",
            order = 1000,
            description = "Write report.html, results.json, tables and figures here.")
    @Nullable
    Path out;

    @Option(names = "--json", order = 1001, description = "Print results.json instead of the summary.")
    boolean json;

    @Option(
            names = "--threads",
            paramLabel = "N",
            order = 1002,
            description = "Threads to use (default: all processors). Results do not depend on it.")
    @Nullable
    Integer threads;

    @Spec
    @Nullable
    CommandSpec spec;

    /** Calls the command's library function. */
    abstract Result compute(Workers workers, Progress progress);

    /** The command's own files, whose names the report must not take. */
    List<Path> ownFiles() {
        return List.of();
    }

    @Override
    public final void run() {
        CommandLine line = Objects.requireNonNull(spec).commandLine();
        Workers workers =
                threads == null ? Workers.all() : new Workers((int) Require.between("--threads", threads, 1, 1024));
        if (out != null) {
            Report.checkFolder(out, ownFiles());
        }
        Result result = computeWithProgress(workers, line.getErr());
        if (out != null) {
            Report.write(result, out);
        }
        line.getOut().print(json ? Report.json(result) : Report.summary(result));
        if (out != null && !json) {
            line.getOut().print("\nReport: " + out.resolve("report.html") + "\n");
        }
    }

    private Result computeWithProgress(Workers workers, PrintWriter err) {
        // Java cannot tell whether standard error is a terminal, so the launcher says.
        if (!Boolean.getBoolean("merit.terminal")) {
            return compute(workers, Progress.NONE);
        }
        try (ProgressLine progress = new ProgressLine(err, System::nanoTime)) {
            return compute(workers, progress);
        }
    }
}
