package org.merit.trial.study;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;

/**
 * What fitted methods learn from: a study's {@code fitting} block.
 *
 * @param patients who are neither evaluated nor shown to an observer
 * @param realizations of each of them at each low dose
 * @param fullDose whose image is to be predicted
 * @param borrowed for a dose that has no model of its own, the dose whose model it takes
 */
public record Fitting(int patients, int realizations, DoseLevel fullDose, Map<DoseLevel, DoseLevel> borrowed) {
    private static final int DEFAULT_PATIENTS = 10;
    private static final int MAX_PATIENTS = 1000;
    private static final int MAX_REALIZATIONS = 20;

    public Fitting {
        borrowed = Collections.unmodifiableMap(new LinkedHashMap<>(borrowed));
    }

    static Fitting read(YamlValue value, Protocol protocol) {
        YamlBlock block = value.block("patients", "realizations", "full_dose", "borrow");
        DoseLevel full = block.has("full_dose")
                ? DoseNames.one(block.get("full_dose"), protocol.doses())
                : protocol.doses().get(protocol.doses().size() - 1);
        Map<DoseLevel, DoseLevel> borrowed = new LinkedHashMap<>();
        for (YamlValue item : block.get("borrow").items()) {
            YamlBlock loan = item.block("dose", "from");
            DoseLevel dose = DoseNames.one(loan.get("dose"), protocol.doses());
            DoseLevel from = DoseNames.one(loan.get("from"), protocol.doses());
            if (dose.equals(full) || from.equals(full)) {
                throw item.error(full.label() + " is the full dose, which has no model. Name two lower doses.");
            }
            if (borrowed.put(dose, from) != null) {
                throw item.error(dose.label() + " borrows twice. Remove one.");
            }
            if (borrowed.values().stream().anyMatch(borrowed::containsKey)) {
                throw item.error("a dose cannot both lend and borrow. Borrow from a dose with a model of its own.");
            }
        }
        return new Fitting(
                block.get("patients").integer(2, MAX_PATIENTS, DEFAULT_PATIENTS),
                block.get("realizations").integer(1, MAX_REALIZATIONS, 1),
                full,
                borrowed);
    }

    /** The dose whose model restores the images at this one. */
    public DoseLevel modelDose(DoseLevel dose) {
        return borrowed.getOrDefault(dose, dose);
    }

    Map<String, Object> settings() {
        Map<String, Object> settings = new LinkedHashMap<>();
        settings.put("patients", patients);
        settings.put("realizations", realizations);
        settings.put("full_dose", fullDose.label());
        settings.put(
                "borrow",
                borrowed.entrySet().stream()
                        .map(loan -> new TreeMap<>(Map.of(
                                "dose",
                                loan.getKey().label(),
                                "from",
                                loan.getValue().label())))
                        .toList());
        return settings;
    }

    /** A phrase that names the borrowers; empty if there are none. */
    String loans() {
        StringBuilder words = new StringBuilder();
        borrowed.forEach((dose, from) -> words.append("; " + dose.label() + " takes that of " + from.label()));
        return words.toString();
    }
}
