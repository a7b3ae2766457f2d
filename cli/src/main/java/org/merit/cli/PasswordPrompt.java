package org.merit.cli;

import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.merit.core.InputException;

/** Asks for a password. As an argument it would show in the list of processes and in the shell's history. */
final class PasswordPrompt {
    private PasswordPrompt() {}

    /** Typed twice and unseen at a terminal, and otherwise the first line of standard input. */
    @SuppressWarnings("SystemConsoleNull")
    static String ask() {
        Console console = System.console();
        if (console == null) {
            return firstLine();
        }
        char[] typed = console.readPassword("New password: ");
        if (typed == null || !Arrays.equals(typed, console.readPassword("The same again: "))) {
            throw new InputException("The two passwords differ, so nothing was changed. Try again.");
        }
        return new String(typed);
    }

    private static String firstLine() {
        try {
            String line = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)).readLine();
            if (line == null) {
                throw new InputException("Standard input is empty. Give the password as its first line.");
            }
            return line.replaceFirst("^\uFEFF", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
