package org.merit.trial.method;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A method under the name that a study gives it.
 *
 * @param source what makes its input: present exactly when the method starts from an image
 */
public record Recipe(String name, @Nullable Recipe source, Method method) {
    public Recipe {
        if ((source == null) != (method instanceof Method.FromScan || method instanceof Estimator)) {
            throw new IllegalArgumentException("A method has a source exactly when it starts from an image: " + name);
        }
    }

    public boolean makesImage() {
        return !(method instanceof Estimator);
    }

    /** Whether it estimates regions' uptakes without an image. */
    public boolean estimatesRegions() {
        return method instanceof Estimator estimator && estimator.isRegional();
    }

    /** Whether it gives regions' uptakes in either way. */
    public boolean measuresRegions() {
        return makesImage() || estimatesRegions();
    }

    /** Every step in words, from the counts on. */
    public String description() {
        if (source == null) {
            return method.description();
        }
        return (source.name.equals(name) ? source.description() : source.name) + ", then " + method.description();
    }

    /** The settings as a study file would give them, with the defaults filled in. */
    public Map<String, Object> settings() {
        Map<String, Object> settings = new LinkedHashMap<>();
        if (source != null) {
            settings.putAll(source.name.equals(name) ? source.settings() : Map.of("from", source.name));
        }
        settings.putAll(method.settings());
        return settings;
    }
}
