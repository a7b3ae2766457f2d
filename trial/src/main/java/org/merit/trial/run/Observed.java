package org.merit.trial.run;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.merit.measure.observer.Mark;
import org.merit.pet.phantom.Place;
import org.merit.trial.study.Arm;
import org.merit.trial.study.DetectionTask;

/**
 * A finished patient, with what the observers said.
 *
 * @param places those of the lesions, or for a patient without any, places drawn in the same way
 * @param marks for a task at known places, one for each place; for a search, from the most suspicious down
 */
record Observed(PatientOutcome patient, List<Place> places, Map<View, List<Mark>> marks) {
    /** One scan at any dose, of the patient or the twin. */
    record Version(boolean twin, int realization) {}

    /** One image, read for one task. */
    record View(String task, Arm arm, Version version) {}

    /** The scans that were read. A patient without lesions needs no twin. */
    List<Version> versions() {
        return marks.keySet().stream()
                .map(View::version)
                .distinct()
                .sorted(Comparator.comparing(Version::twin).thenComparing(Version::realization))
                .toList();
    }

    /** An arm with fewer realisations than another starts again from its first, so that all arms have the same cases. */
    List<Mark> marks(DetectionTask task, Arm arm, Version version) {
        int last = version.realization();
        while (last > 1 && !marks.containsKey(new View(task.name(), arm, new Version(version.twin(), last)))) {
            last--;
        }
        Version own = new Version(version.twin(), (version.realization() - 1) % last + 1);
        return Objects.requireNonNull(marks.get(new View(task.name(), arm, own)));
    }

    /** The lesions that a scan holds. */
    List<Truth.KnownLesion> lesions(Version version) {
        return version.twin() ? List.of() : patient.truth().lesions();
    }

    /** Such as "3/2" for patient 3's second realisation, or "3/twin-1". */
    String caseId(Version version) {
        return patient.id() + "/" + (version.twin() ? "twin-" : "") + version.realization();
    }
}
