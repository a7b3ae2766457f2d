package org.merit.pet.engine;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.merit.pet.motion.Breathing;
import org.merit.pet.motion.BreathingSimulator;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.simulation.Simulator;

/** How one bed position is simulated, whatever the scanner and the dose. */
public record Physics(Engine engine, @Nullable Breathing breathing) {
    public static final Physics DEFAULT = new Physics(Engine.ANALYTIC);

    public Physics {
        breathing = breathing == null || breathing.isStill() ? null : breathing;
    }

    /** For a patient who keeps still. */
    public Physics(Engine engine) {
        this(engine, null);
    }

    public Simulator simulator(Scanner scanner) {
        Simulator still = engine.simulator(scanner);
        return breathing == null ? still : new BreathingSimulator(still, breathing);
    }

    /** A simulator of {@code actual}, whose scans say that they are from {@code nominal}. */
    public Simulator simulator(Scanner actual, Scanner nominal) {
        return actual.equals(nominal) ? simulator(actual) : new Misdescribed(simulator(actual), actual, nominal);
    }

    /** A phrase for each thing that differs from the default. */
    public List<String> words() {
        List<String> words = new ArrayList<>();
        if (engine != Engine.ANALYTIC) {
            words.add("the Monte Carlo engine");
        }
        if (breathing != null) {
            words.add(breathing.description());
        }
        return words;
    }

    /** Under a study file's keys. */
    public Map<String, Object> settings() {
        Map<String, Object> settings = new LinkedHashMap<>();
        settings.put("engine", engine.label());
        if (breathing != null) {
            settings.put("breathing", breathing.settings());
        }
        return settings;
    }
}
