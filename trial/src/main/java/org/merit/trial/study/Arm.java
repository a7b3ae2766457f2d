package org.merit.trial.study;

/** One method at one dose. */
public record Arm(String method, DoseLevel dose) {
    /** Such as "osem at 5M". */
    public String label() {
        return method + " at " + dose.label();
    }
}
