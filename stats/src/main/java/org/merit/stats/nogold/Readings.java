package org.merit.stats.nogold;

import java.util.HashSet;
import java.util.List;
import org.merit.core.InputException;

/**
 * What each method measured on each case.
 *
 * @param patients for each case its patient, whose cases are resampled together
 * @param values by case, then by method, with none missing
 */
@SuppressWarnings("ArrayRecordComponent")
public record Readings(List<String> methods, List<String> cases, List<String> patients, double[][] values) {
    public static final int MAX_METHODS = 12;
    public static final int MAX_CASES = 100_000;

    public Readings {
        methods = List.copyOf(methods);
        cases = List.copyOf(cases);
        patients = List.copyOf(patients);
        if (cases.size() != values.length || patients.size() != values.length) {
            throw new IllegalArgumentException("Each row of values needs a case and a patient");
        }
        if (methods.size() > MAX_METHODS) {
            throw new InputException("There are " + methods.size() + " methods, and at most " + MAX_METHODS
                    + " can be ranked at once: choose among them.");
        }
        if (values.length > MAX_CASES) {
            throw new InputException("There are " + values.length + " cases, and at most " + MAX_CASES
                    + " can be fitted: take a random sample of the patients.");
        }
        for (int i = 0; i < values.length; i++) {
            if (values[i].length != methods.size()) {
                throw new IllegalArgumentException("Case " + cases.get(i) + " needs one value for each method");
            }
            for (int k = 0; k < methods.size(); k++) {
                if (!(Math.abs(values[i][k]) <= 1e100)) {
                    throw new InputException("Case " + cases.get(i) + " has the value " + values[i][k] + " for "
                            + methods.get(k) + ": give a number between -1e100 and 1e100, or leave the case out.");
                }
            }
        }
    }

    /** The number of different patients. */
    public int patientCount() {
        return new HashSet<>(patients).size();
    }
}
