package org.merit.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Set;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Spelling;
import org.merit.io.Product;
import org.merit.report.text.PlainText;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Turns each kind of failure into one message and an exit code. */
final class Failures {
    static final int FAILED = 1;
    static final int BAD_INPUT = 2;

    private Failures() {}

    static int usage(CommandLine.ParameterException fault, PrintWriter err) {
        CommandSpec command = fault.getCommandLine().getCommandSpec();
        // A misspelt option is the cause, even where picocli first notices that a required one is missing.
        List<String> unmatched = fault instanceof CommandLine.UnmatchedArgumentException unknown
                ? unknown.getUnmatched()
                : fault.getCommandLine().getUnmatchedArguments();
        String cause = unmatched.isEmpty() ? sentence(fault) : unknown(unmatched.get(0), command);
        say(cause + " See '" + command.qualifiedName() + " --help'.", err);
        return BAD_INPUT;
    }

    static int report(Exception fault, PrintWriter err) {
        if (fault instanceof InputException) {
            say(String.valueOf(fault.getMessage()), err);
            return BAD_INPUT;
        }
        say(
                "this is a fault in Merit " + Product.VERSION + ". Please report it with the command and these lines:",
                err);
        fault.printStackTrace(err);
        return FAILED;
    }

    static int outOfMemory(PrintWriter err) {
        say(
                "out of memory, with " + Numbers.rounded(Runtime.getRuntime().maxMemory() / 1e9, 2)
                        + " GB allowed. Use fewer --threads, or allow more, such as MERIT_JAVA_OPTS=-Xmx16g.",
                err);
        return FAILED;
    }

    /** Picocli's message, with Java's types in a user's words. */
    private static String sentence(Exception fault) {
        String message = String.valueOf(fault.getMessage())
                .strip()
                .replaceFirst("is not (an int|a long)$", "is not a whole number in range")
                .replaceFirst("is not a double$", "is not a number");
        return message.endsWith(".") ? message : message + ".";
    }

    private static String unknown(String word, CommandSpec command) {
        if (word.startsWith("-")) {
            String option = word.split("=", 2)[0];
            return "unknown option '" + option + "'."
                    + Spelling.nearest(option, command.optionsMap().keySet())
                            .map(name -> " Did you mean '" + name + "'?")
                            .orElse("");
        }
        Set<String> commands = command.subcommands().keySet();
        return commands.isEmpty()
                ? "'" + word + "' is one argument too many."
                : "unknown command '" + word + "'. " + Spelling.suggestion(word, commands);
    }

    private static void say(String message, PrintWriter err) {
        err.println("merit: " + PlainText.printable(message));
    }
}
