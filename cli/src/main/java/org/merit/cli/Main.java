package org.merit.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.merit.io.Product;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The {@code merit} command. */
@Command(
        name = "merit",
        description = "Task-based evaluation of medical imaging methods.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {
            "%nExample:",
            "  merit trial examples/low-dose-lung.yaml --out out",
            "%n'merit COMMAND --help' describes a command."
        })
public final class Main implements CommandGroup {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = "--version",
            versionHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show the version.")
    boolean version;

    private Main() {}

    @Override
    public List<Class<?>> commands() {
        return List.of(
                TrialCommand.class,
                AnalyzeCommand.class,
                ServeCommand.class,
                StudyCommand.class,
                ObserveCommand.class,
                PowerCommand.class,
                InfoCommand.class,
                ConvertCommand.class,
                TrainCommand.class,
                ApplyCommand.class,
                SegmentCommand.class,
                MeasureCommand.class,
                RadiomicsCommand.class,
                CompareCommand.class,
                NemaCommand.class,
                ValidateCommand.class,
                HarmonizeCommand.class,
                KineticsCommand.class,
                PhantomCommand.class,
                SimulateCommand.class,
                ThinCommand.class,
                HistogramCommand.class,
                ProjectCommand.class,
                RegisterCommand.class,
                ReconstructCommand.class);
    }

    public static void main(String[] args) {
        PrintWriter out = writer(FileDescriptor.out);
        PrintWriter err = writer(FileDescriptor.err);
        // Standard output is for results alone, whatever a user's own Java method prints.
        System.setOut(System.err);
        System.exit(VectorModule.load(err) ? run(out, err, args) : Failures.FAILED);
    }

    /** Runs a command line in this JVM, and gives its exit code. */
    public static int run(PrintWriter out, PrintWriter err, String... args) {
        return execute(commandLine(args), out, err, args);
    }

    static CommandLine commandLine(String... args) {
        return CommandGroup.parser(new Main(), List.of(args));
    }

    static int execute(CommandLine line, PrintWriter out, PrintWriter err, String... args) {
        line.setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((fault, given) -> Failures.usage(fault, err))
                .setExecutionExceptionHandler((fault, command, parsed) -> Failures.report(fault, err))
                .setExecutionStrategy(Main::dispatch);
        int code;
        try {
            code = line.execute(args.length == 0 ? new String[] {"--help"} : args);
        } catch (OutOfMemoryError e) {
            code = Failures.outOfMemory(err);
        }
        if (out.checkError() && code == 0) {
            err.println("merit: standard output could not be written.");
            code = Failures.FAILED;
        }
        err.flush();
        return code;
    }

    private static int dispatch(CommandLine.ParseResult parsed) {
        for (CommandLine command : parsed.asCommandLineList()) {
            command.getCommandSpec()
                    .version("merit " + Product.VERSION)
                    .usageMessage()
                    .sortOptions(false)
                    .sortSynopsis(false)
                    .abbreviateSynopsis(true)
                    .width(100)
                    .longOptionsMaxWidth(28);
        }
        return new CommandLine.RunLast().execute(parsed);
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(new FileOutputStream(stream), true, StandardCharsets.UTF_8);
    }
}
