package org.merit.trial.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.pet.scan.Exposure;
import org.merit.trial.study.DoseLevel;

/** What share of its parent a thinned dose keeps, and what injection that stands for. */
final class ThinnedDoses {
    private ThinnedDoses() {}

    /** The share of {@code available} counts that the dose asks for. */
    static double fraction(DoseLevel dose, double available) {
        if (!(dose.amount() < available)) {
            throw new InputException(dose.label() + " needs more counts than the "
                    + Numbers.count(Math.max(0, available)) + " that "
                    + dose.parent().label() + " gives. Lower scan.thinned, or raise the dose that it is thinned from.");
        }
        return dose.amount() / available;
    }

    /** Every dose's exposure. A thinned dose has its parent's time, and that share of its activity which the patients keep on average. */
    static Map<DoseLevel, Exposure> exposures(Bench bench, List<PatientOutcome> patients) {
        Map<DoseLevel, Exposure> exposures = new HashMap<>(bench.exposures());
        for (DoseLevel dose : bench.study().protocol().doses()) {
            if (dose.isThinned()) {
                Exposure full = bench.exposure(dose.parent());
                double kept = patients.stream()
                        .mapToDouble(patient -> patient.shares(dose).fraction())
                        .average()
                        .orElseThrow();
                exposures.put(dose, full.scaled(kept));
            }
        }
        return exposures;
    }
}
