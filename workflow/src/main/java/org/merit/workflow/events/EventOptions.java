package org.merit.workflow.events;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Require;
import org.merit.pet.events.Window;

/**
 * Which events to take, and what PETLINK does not record.
 *
 * @param attenuation a CT, or a map per cm at 511 keV
 * @param isocentreMm the point of that image that lay at the scanner's centre
 * @param calibrationFactor the true SUV over the value that Merit gives without it
 */
public record EventOptions(
        @Nullable Double startS,
        @Nullable Double endS,
        @Nullable String scanner,
        @Nullable Path attenuation,
        @Nullable List<Double> isocentreMm,
        @Nullable Double weightKg,
        @Nullable Double activityMBq,
        @Nullable Double uptakeMin,
        @Nullable Double calibrationFactor) {
    public static final EventOptions NONE = new EventOptions(null, null, null, null, null, null, null, null, null);

    public EventOptions {
        if (isocentreMm != null) {
            if (isocentreMm.size() != 3 || attenuation == null) {
                throw new InputException("--isocentre-mm takes X,Y,Z, a point of the image given by --attenuation.");
            }
            isocentreMm.forEach(mm -> Require.between("--isocentre-mm", mm, -1e4, 1e4));
        }
        check("--weight-kg", weightKg, 0.01, 500);
        check("--activity-mbq", activityMBq, 1e-6, 20_000);
        check("--uptake-min", uptakeMin, 0, 600);
        check("--calibration-factor", calibrationFactor, 0.05, 20);
    }

    /** Refuses any of these options, for data that are no list of events. */
    public void requireNone(Path file) {
        refuse(given(), "This is not list-mode data, which alone takes ", file);
    }

    /** Refuses the options that only PETLINK needs. */
    void requireOnlyWindow(Path file) {
        Map<String, Object> others = given();
        others.keySet().removeAll(List.of("start_s", "end_s"));
        refuse(others, "Merit's events bring their own corrections, and only PETLINK takes ", file);
    }

    Window window() {
        return new Window(
                Objects.requireNonNullElse(startS, Window.ALL.startS()),
                Objects.requireNonNullElse(endS, Window.ALL.endS()));
    }

    /** The options that were given, as settings. */
    Map<String, Object> given() {
        Map<String, @Nullable Object> all = new LinkedHashMap<>();
        all.put("start_s", startS);
        all.put("end_s", endS);
        all.put("scanner", scanner);
        all.put("attenuation", Objects.toString(attenuation, null));
        all.put("isocentre_mm", isocentreMm);
        all.put("weight_kg", weightKg);
        all.put("activity_mbq", activityMBq);
        all.put("uptake_min", uptakeMin);
        all.put("calibration_factor", calibrationFactor);
        Map<String, Object> given = new LinkedHashMap<>();
        all.forEach((key, value) -> {
            if (value != null) {
                given.put(key, value);
            }
        });
        return given;
    }

    private static void refuse(Map<String, Object> options, String why, Path file) {
        if (!options.isEmpty()) {
            String option = "--" + options.keySet().iterator().next().replace('_', '-');
            throw new InputException(why + option + ". Remove it.").in(file);
        }
    }

    private static void check(String name, @Nullable Double value, double least, double most) {
        if (value != null) {
            Require.between(name, value, least, most);
        }
    }
}
