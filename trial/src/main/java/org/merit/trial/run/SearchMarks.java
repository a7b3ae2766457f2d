package org.merit.trial.run;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.merit.measure.observer.Mark;
import org.merit.stats.study.Case;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.Reading;
import org.merit.stats.study.StudyBuilder;
import org.merit.trial.run.Observed.Version;
import org.merit.trial.run.Truth.KnownLesion;
import org.merit.trial.study.Arm;
import org.merit.trial.study.DetectionTask;

/** Scores a search's marks by their distance from the lesions. Each scan is a case, and LROC takes its best mark. */
final class SearchMarks {
    private static final String READER = "observer";

    private SearchMarks() {}

    static TaskOutcome of(DetectionTask.Localize task, Paradigm paradigm, List<Arm> arms, List<Observed> patients) {
        StudyBuilder builder = new StudyBuilder(paradigm);
        Map<String, List<KnownLesion>> truths = new HashMap<>();
        for (Observed patient : patients) {
            for (Version version : patient.versions()) {
                String id = patient.caseId(version);
                List<KnownLesion> lesions = patient.lesions(version);
                truths.put(id, lesions);
                builder.add(
                        new Case(
                                id,
                                patient.patient().id(),
                                lesions.stream()
                                        .map(lesion -> new Case.Lesion(lesion.id(), 1.0 / lesions.size()))
                                        .toList()),
                        lesions.stream().map(KnownLesion::centre).toList());
                for (Arm arm : arms) {
                    List<Mark> marks = patient.marks(task, arm, version);
                    if (marks.isEmpty()) {
                        builder.read(arm.label(), READER, id);
                    }
                    marks.stream()
                            .limit(paradigm == Paradigm.LROC ? 1 : marks.size())
                            .forEach(mark -> builder.markAt(arm.label(), READER, id, mark.positionMm(), mark.score()));
                }
            }
        }
        ReaderStudy study = builder.positioned().scored(task.radiusMm());
        Map<Arm, Reading> readings = new HashMap<>();
        arms.forEach(arm -> readings.put(arm, study.reading(study.methods().indexOf(arm.label()), 0)));
        // Both the truth and the cases list a patient's lesions by number.
        List<Double> diameters = study.cases().all().stream()
                .flatMap(one -> Objects.requireNonNull(truths.get(one.id())).stream())
                .map(KnownLesion::diameterMm)
                .toList();
        return new TaskOutcome(
                task,
                paradigm,
                study.cases(),
                diameters,
                Collections.nCopies(study.cases().size(), Double.NaN),
                readings);
    }
}
