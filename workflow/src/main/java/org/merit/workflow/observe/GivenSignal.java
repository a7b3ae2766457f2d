package org.merit.workflow.observe;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A signal that the user states in place of a learned one. Each entry is a VALUE for all methods, or METHOD=VALUE.
 *
 * @param files images of the signal alone, about their centres
 * @param contrasts heights of a sphere, or in a single slice a disc, of the observer's signal diameter
 */
public record GivenSignal(List<String> files, List<String> contrasts) {
    public static final GivenSignal NONE = new GivenSignal(List.of(), List.of());

    public GivenSignal {
        files = List.copyOf(files);
        contrasts = List.copyOf(contrasts);
        ObserveSettings.refuseIf(
                !files.isEmpty() && !contrasts.isEmpty(), "Give --signal or --signal-contrast, not both.");
    }

    boolean given() {
        return !files.isEmpty() || !contrasts.isEmpty();
    }

    /** Each method's signal; none if it is to be learned. */
    Map<String, Signal> load(List<String> methods, double diameterMm, Pass pass) {
        PerMethod images = new PerMethod("--signal", files).checked(methods);
        PerMethod heights = new PerMethod("--signal-contrast", contrasts).checked(methods);
        Map<String, Signal> signals = new HashMap<>();
        for (String method : given() ? methods : List.<String>of()) {
            signals.put(
                    method,
                    files.isEmpty()
                            ? Signal.sphere(diameterMm, heights.number(method))
                            : Signal.pictured(pass.read(Path.of(images.of(method))), images.of(method)));
        }
        return signals;
    }
}
