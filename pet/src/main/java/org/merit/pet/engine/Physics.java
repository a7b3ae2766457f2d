package org.merit.pet.engine;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.simulation.Simulator;

/** How one bed position is simulated, whatever the scanner and the dose. */
public record Physics(Engine engine) {
    public static final Physics DEFAULT = new Physics(Engine.ANALYTIC);

    public Simulator simulator(Scanner scanner) {
        return engine.simulator(scanner);
    }

    /** A simulator of {@code actual}, whose scans say that they are from {@code nominal}. */
    public Simulator simulator(Scanner actual, Scanner nominal) {
        return actual.equals(nominal) ? simulator(actual) : new Misdescribed(simulator(actual), actual, nominal);
    }

    /** A phrase for each thing that differs from the default. */
    public List<String> words() {
        List<String> words = new ArrayList<>();
        if (engine != Engine.ANALYTIC) {
            words.add(engine.label() + " engine");
        }
        return words;
    }

    /** Under a study file's keys. */
    public Map<String, Object> settings() {
        Map<String, Object> settings = new LinkedHashMap<>();
        settings.put("engine", engine.label());
        return settings;
    }
}
