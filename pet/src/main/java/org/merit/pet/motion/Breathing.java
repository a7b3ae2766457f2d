package org.merit.pet.motion;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Require;
import org.merit.pet.phantom.Patient;

/**
 * How a patient breathes during a scan, and when the attenuation map is taken. The phantom is the patient's mean
 * position over time, so a moving lesion's counts are centred on its true place.
 *
 * @param amplitudeMm how far the diaphragm goes towards the feet, from exhale to inhale
 * @param frontBackMm how far the front of the body goes forwards
 * @param rigid whether the body moves as a whole, as one without lungs always does
 * @param parts the parts of the cycle that are simulated, each with an attenuation of its own
 */
public record Breathing(double amplitudeMm, double frontBackMm, Ct ct, boolean rigid, int parts) {
    public static final double MOST_MM = 50;
    public static final int MOST_PARTS = 16;

    /** The phase of the attenuation map that reconstruction is given. */
    public enum Ct {
        /** The mean over the cycle, as from a cine CT: the best match that one map can be. */
        AVERAGE,
        EXHALE,
        INHALE;

        public static Ct named(String name) {
            return Arrays.stream(values())
                    .filter(phase -> phase.text().equalsIgnoreCase(name.strip()))
                    .findFirst()
                    .orElseThrow(() -> new InputException("'" + name + "' is not a phase of the CT. Choose from "
                            + String.join(", ", names()) + "."));
        }

        public static List<String> names() {
            return Arrays.stream(values()).map(Ct::text).toList();
        }

        public String text() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Breathing {
        Require.between("The breathing's amplitude_mm", amplitudeMm, 0, MOST_MM);
        Require.between("The breathing's front_back_mm", frontBackMm, 0, MOST_MM);
        Require.between("The breathing's parts", parts, 1, MOST_PARTS);
    }

    /** The defaults for an amplitude: a fifth of it from front to back, the average CT, and a part for each 7.5 mm. */
    public static Breathing of(double amplitudeMm) {
        return new Breathing(amplitudeMm, amplitudeMm / 5, Ct.AVERAGE, false, usualParts(amplitudeMm));
    }

    /** The parts that keep the error of simulating each as one still body small, for a motion of so many millimetres. */
    public static int usualParts(double travelMm) {
        return (int) Math.max(1, Math.ceil(travelMm / 7.5));
    }

    public Breathing withCt(Ct phase) {
        return new Breathing(amplitudeMm, frontBackMm, phase, rigid, parts);
    }

    /** Whether a patient's labels show lungs, without which the body moves as a whole. */
    public static boolean findsLungs(Patient patient) {
        return ChestField.of(patient).isPresent();
    }

    public boolean isStill() {
        return amplitudeMm == 0 && frontBackMm == 0;
    }

    /** Everything, under a study file's keys. */
    public Map<String, Object> settings() {
        Map<String, Object> settings = new LinkedHashMap<>();
        settings.put("amplitude_mm", amplitudeMm);
        settings.put("front_back_mm", frontBackMm);
        settings.put("ct", ct.text());
        settings.put("rigid", rigid);
        settings.put("parts", parts);
        return settings;
    }

    /** Such as "breathing of 15 mm, with the attenuation map at inhale". */
    public String description() {
        return (rigid ? "rigid " : "") + "breathing of " + Numbers.plain(amplitudeMm) + " mm, with the attenuation map "
                + (ct == Ct.AVERAGE ? "averaged over the cycle" : "at " + ct.text());
    }
}
