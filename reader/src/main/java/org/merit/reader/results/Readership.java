package org.merit.reader.results;

import java.util.List;

/**
 * Whose answers are analysed. People and scripted readers are never pooled.
 *
 * @param unfinished whether readers who are part-way count too
 * @param scripted whether to take the scripted readers even though there are people to analyse
 */
public record Readership(boolean unfinished, boolean scripted) {
    /** The people who have finished, or without any the scripted readers who have. */
    public static final Readership DEFAULT = new Readership(false, false);

    /** Every choice, the plainest first. */
    static final List<Readership> ALL =
            List.of(DEFAULT, new Readership(true, false), new Readership(false, true), new Readership(true, true));

    /** What the names of its tables start with. */
    String prefix() {
        return (scripted ? "scripted-" : "") + (unfinished ? "interim-" : "");
    }
}
