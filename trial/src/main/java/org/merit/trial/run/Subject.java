package org.merit.trial.run;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.core.Seed;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.Population;
import org.merit.pet.phantom.TwinnedPopulation;
import org.merit.trial.cache.Key;
import org.merit.trial.study.DoseLevel;
import org.merit.trial.study.Protocol;
import org.merit.trial.study.RealCohort;
import org.merit.trial.study.Study;

/**
 * One body that is scanned, with its seeds and cache keys. Training patients have seeds of their own, and a twin has
 * its patient's body and noise of its own.
 *
 * @param number from 1, among the patients of its role
 */
record Subject(Study study, Role role, int number, boolean isTwin) {
    /** What a body is for. No body has two roles. */
    enum Role {
        EVALUATED("patient", Tally.PATIENTS),
        OBSERVERS("training patient", Tally.TRAINING_PATIENTS),
        FITTING("fitting patient", Tally.FITTING_PATIENTS);

        private final String kind;
        private final String item;

        Role(String kind, String item) {
            this.kind = kind;
            this.item = item;
        }
    }

    static Subject patient(Study study, int number) {
        return new Subject(study, Role.EVALUATED, number, false);
    }

    static Subject trainingPatient(Study study, int number) {
        return new Subject(study, Role.OBSERVERS, number, false);
    }

    static Subject fittingPatient(Study study, int number) {
        return new Subject(study, Role.FITTING, number, false);
    }

    /** Whether observers or methods learn from it. */
    boolean training() {
        return role != Role.EVALUATED;
    }

    Subject twin() {
        return new Subject(study, role, number, true);
    }

    Key key() {
        Key key = study.cohort().key().with("seed", study.seed().value()).with(kind(), number);
        key = role == Role.FITTING ? key.with("after", fittedAfter()) : key;
        return isTwin ? key.part("twin") : key;
    }

    Seed seed() {
        return study.seed().derive(kind(), number);
    }

    /** Where its body comes from. A real patient is a population of one. */
    Population population() {
        RealCohort real = study.cohort().real();
        if (real == null) {
            return study.cohort().population();
        }
        return switch (role) {
            case EVALUATED -> real.patient(number);
            case OBSERVERS -> real.trainingPatient(number);
            case FITTING -> real.fittingPatient(number);
        };
    }

    Patient body() {
        if (isTwin) {
            return ((TwinnedPopulation) population()).twin(seed());
        }
        return role == Role.OBSERVERS
                ? ((TwinnedPopulation) population()).withMostLesions(seed())
                : population().patient(seed());
    }

    /** What it counts as in the tally. */
    String item() {
        return isTwin ? Tally.TWINS : role.item;
    }

    /** Each dose's realisations in turn, in the protocol's order. */
    List<Slot> slots() {
        return study.protocol().doses().stream()
                .flatMap(dose -> IntStream.rangeClosed(1, realizations(dose)).mapToObj(n -> slot(dose, n)))
                .toList();
    }

    /** The slots in the order of work: the reference's dose as early as can be, and thinned scans right after their parent. */
    List<Slot> workOrder() {
        DoseLevel reference = study.compare().reference().dose();
        List<Slot> slots = slots().stream()
                .sorted(Comparator.comparing((Slot slot) -> !slot.dose().equals(reference)))
                .toList();
        return slots.stream()
                .filter(slot -> slot.parent() == null)
                .sorted(Comparator.comparing((Slot slot) -> !slot.dose().equals(reference.parent())))
                .flatMap(scanned ->
                        Stream.concat(Stream.of(scanned), slots.stream().filter(slot -> scanned.equals(slot.parent()))))
                .toList();
    }

    int realizations(DoseLevel dose) {
        Protocol protocol = study.protocol();
        return switch (role) {
            case EVALUATED -> isTwin ? protocol.twinRealizations(dose) : protocol.realizations(dose);
            case OBSERVERS -> protocol.trainingRealizations(dose);
            case FITTING ->
                dose.equals(study.fitting().fullDose()) ? 1 : study.fitting().realizations();
        };
    }

    Slot slot(DoseLevel dose, int realization) {
        Slot parent = dose.isThinned() ? slot(dose.parent(), 1) : null;
        // How the counts are dealt depends on the number of realisations.
        Key key = parent == null
                ? study.protocol().key(key()).with("dose", dose.settings())
                : parent.key().with("thinned", dose.settings()).with("of", realizations(dose));
        Seed scans = isTwin ? seed().derive("twin") : seed();
        String noise = study.protocol().noise();
        if (!noise.isEmpty()) {
            key = key.with("noise", noise);
            scans = scans.derive("noise/" + noise);
        }
        return new Slot(
                dose,
                realization,
                key.with("realization", realization),
                scans.derive("scan/" + dose.label(), realization),
                parent,
                fittedAfter());
    }

    /** The rows at the end of a table of real patients that the observers take, which moves the fitting patients. */
    private int fittedAfter() {
        RealCohort real = study.cohort().real();
        return real == null ? 0 : real.training();
    }

    private String kind() {
        return role.kind;
    }
}
