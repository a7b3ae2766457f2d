package org.merit.trial.analysis;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One thing that the study as written found, and what becomes of it as uncertain inputs vary.
 *
 * @param yardstick the figure that it rests on; null for a lowest dose, which rests on all that have a margin
 * @param subject an arm against the reference, a dose or a method
 * @param found what the study as written says
 * @param leading whether the answer rests on it: all do, bar the differences in figures that neither lead nor have a margin
 * @param definite false for an inconclusive verdict and the like, which claim nothing
 * @param fates by variation
 */
public record Conclusion(
        Kind kind,
        @Nullable Yardstick yardstick,
        String subject,
        String found,
        boolean leading,
        boolean definite,
        Map<String, Fate> fates) {
    /** The sorts of conclusion, in the order in which an answer gives them. */
    public enum Kind {
        LOWEST_DOSE,
        VERDICT,
        BEST_METHOD,
        DIFFERENCE
    }

    /** How a varied run bears on a conclusion, the gravest first. */
    public enum Status {
        /** The run shows the contrary. */
        REVERSED("reversed"),
        /** The run shows neither it nor the contrary. */
        NOT_SHOWN("no longer shown"),
        /** The run shows it and more, or settles what was open. */
        GOES_FURTHER("goes further"),
        HOLDS("holds");

        private final String text;

        Status(String text) {
            this.text = text;
        }

        public String text() {
            return text;
        }

        public boolean fails() {
            return this == REVERSED || this == NOT_SHOWN;
        }
    }

    /** What one varied run says. */
    public record Fate(Status status, String found) {}

    /** The gravest status under any variation. */
    public Status status() {
        return fates.values().stream().map(Fate::status).min(Status::compareTo).orElseThrow();
    }
}
