package org.merit.cli;

import org.jspecify.annotations.Nullable;
import org.merit.core.Seed;
import picocli.CommandLine.Option;

/** The {@code --seed} option, for commands that draw random numbers. */
final class SeedOption {
    @Option(
            names = "--seed",
            paramLabel = "N",
            order = 999,
            description = "Seed of the random numbers (default: the study's, or 1).")
    @Nullable
    Long value;

    Seed seed() {
        return new Seed(value == null ? 1 : value);
    }
}
