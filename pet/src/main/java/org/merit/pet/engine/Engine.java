package org.merit.pet.engine;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.merit.core.InputException;
import org.merit.core.Spelling;
import org.merit.pet.montecarlo.MonteCarloSimulator;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.simulation.AnalyticSimulator;
import org.merit.pet.simulation.Simulator;

/** The ways to turn a patient into counts. */
public enum Engine {
    /** Poisson draws about each bin's mean. */
    ANALYTIC,

    /** Follows every positron and photon. */
    MONTE_CARLO;

    /** The engine with this name, in any letter case. */
    public static Engine named(String name) {
        String wanted = name.strip().toLowerCase(Locale.ROOT).replaceAll("[ _]", "-");
        return Arrays.stream(values())
                .filter(engine -> engine.label().equals(wanted))
                .findFirst()
                .orElseThrow(() -> new InputException(
                        "This Merit has no engine '" + wanted + "'. " + Spelling.suggestion(wanted, labels())));
    }

    public static List<String> labels() {
        return Arrays.stream(values()).map(Engine::label).toList();
    }

    /** The spelling in options and study files. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Simulator simulator(Scanner scanner) {
        return switch (this) {
            case ANALYTIC -> new AnalyticSimulator(scanner);
            case MONTE_CARLO -> new MonteCarloSimulator(scanner);
        };
    }
}
