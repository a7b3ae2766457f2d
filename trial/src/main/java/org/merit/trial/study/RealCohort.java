package org.merit.trial.study;

import org.merit.workflow.real.RealPatient;
import org.merit.workflow.real.RealPatients;

/**
 * A table of real patients, split by what they are for. The first rows are evaluated, the last train the observers, and
 * those before the last fit the methods. No row has two uses.
 */
public record RealCohort(RealPatients patients, int evaluated, int fitting, int training) {
    static final String UNUSED = "not used";

    /** An evaluated patient, from 1. */
    public RealPatient patient(int number) {
        return patients.all().get(number - 1);
    }

    /** From 1, and from the end of the table. */
    public RealPatient trainingPatient(int number) {
        return patients.all().get(patients.all().size() - number);
    }

    /** From 1, and backwards from the observers' patients. */
    public RealPatient fittingPatient(int number) {
        return trainingPatient(training + number);
    }

    /** What the patient at a place in the table, from 1, is for. */
    public String use(int number) {
        int fromEnd = patients.all().size() - number;
        if (number <= evaluated) {
            return "evaluated";
        }
        return fromEnd < training ? "trains observers" : fromEnd < training + fitting ? "fits methods" : UNUSED;
    }
}
