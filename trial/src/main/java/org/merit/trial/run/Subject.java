package org.merit.trial.run;

import java.util.ArrayList;
import java.util.List;
import org.merit.core.Seed;
import org.merit.pet.phantom.Patient;
import org.merit.trial.cache.Key;
import org.merit.trial.study.DoseLevel;
import org.merit.trial.study.Protocol;
import org.merit.trial.study.Study;

/**
 * One body that is scanned, with its seeds and cache keys. Training patients have seeds of their own, and a twin has
 * its patient's body and noise of its own.
 *
 * @param number from 1, among the study's patients or among its training patients
 */
record Subject(Study study, boolean training, int number, boolean isTwin) {
    static Subject patient(Study study, int number) {
        return new Subject(study, false, number, false);
    }

    static Subject trainingPatient(Study study, int number) {
        return new Subject(study, true, number, false);
    }

    Subject twin() {
        return new Subject(study, training, number, true);
    }

    Key key() {
        Key key = study.cohort().key().with("seed", study.seed().value()).with(kind(), number);
        return isTwin ? key.part("twin") : key;
    }

    Seed seed() {
        return study.seed().derive(kind(), number);
    }

    Patient body() {
        if (isTwin) {
            return study.cohort().twinned().twin(seed());
        }
        return training
                ? study.cohort().twinned().withMostLesions(seed())
                : study.cohort().population().patient(seed());
    }

    /** What it counts as in the tally. */
    String item() {
        return isTwin ? Tally.TWINS : training ? Tally.TRAINING_PATIENTS : Tally.PATIENTS;
    }

    List<Slot> slots() {
        Protocol protocol = study.protocol();
        int realizations = training ? 1 : isTwin ? protocol.twinRealizations() : protocol.realizations();
        Key scanned = key().with("scanner", protocol.scanner());
        Seed scans = isTwin ? seed().derive("twin") : seed();
        List<Slot> slots = new ArrayList<>();
        for (DoseLevel dose : protocol.doses()) {
            for (int realization = 1; realization <= realizations; realization++) {
                slots.add(new Slot(
                        dose,
                        realization,
                        scanned.with("dose", dose.settings()).with("realization", realization),
                        scans.derive("scan/" + dose.label(), realization)));
            }
        }
        return slots;
    }

    private String kind() {
        return training ? "training patient" : "patient";
    }
}
