package org.merit.workflow.kinetics;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.merit.pet.kinetics.CurveFitter;
import org.merit.pet.kinetics.FitSettings;
import org.merit.pet.kinetics.Frames;
import org.merit.pet.kinetics.Model;

/** Makes each fitter of a scan once, since a compartment model's table of curves takes a while. */
final class Fitters {
    private final Input input;
    private final FitSettings settings;
    private final Map<Key, CurveFitter> made = new ConcurrentHashMap<>();

    private record Key(Model model, Frames frames) {}

    Fitters(Input input, FitSettings settings) {
        this.input = input;
        this.settings = settings;
    }

    CurveFitter of(Model model, Frames frames) {
        return made.computeIfAbsent(
                new Key(model, frames), key -> new CurveFitter(model, input.blood(model), frames, settings));
    }
}
