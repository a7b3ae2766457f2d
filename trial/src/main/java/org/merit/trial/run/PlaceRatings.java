package org.merit.trial.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.merit.stats.study.Case;
import org.merit.stats.study.Cases;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.Reading;
import org.merit.trial.run.Observed.Version;
import org.merit.trial.study.Arm;
import org.merit.trial.study.DetectionTask;
import org.merit.trial.study.Quantity;

/** Turns ratings at known places into ROC and EROC readings, in which each place in each scan is a case. */
final class PlaceRatings {
    private PlaceRatings() {}

    private record Spot(Observed owner, Version version, int place) {
        boolean present() {
            return !owner.lesions(version).isEmpty();
        }

        Case asCase() {
            return Case.of(
                    owner.caseId(version) + "/" + (place + 1), owner.patient().id(), present());
        }

        double diameterMm() {
            return owner.places().get(place).diameterMm();
        }

        double rating(DetectionTask task, Arm arm) {
            return owner.marks(task, arm, version).get(place).score();
        }

        double trueValue(Quantity quantity) {
            return present()
                    ? quantity.measure().of(owner.lesions(version).get(place).uptake())
                    : Double.NaN;
        }

        double estimate(Quantity quantity, Arm arm) {
            return present()
                    ? quantity.measure()
                            .of(owner.patient()
                                    .scan(arm.dose(), version.realization())
                                    .uptake(arm.method(), quantity.segmenter(), place))
                    : Double.NaN;
        }
    }

    static TaskOutcome of(DetectionTask task, List<Arm> arms, List<Observed> patients) {
        List<Spot> spots = new ArrayList<>();
        for (Observed patient : patients) {
            for (Version version : patient.versions()) {
                for (int place = 0; place < patient.places().size(); place++) {
                    spots.add(new Spot(patient, version, place));
                }
            }
        }
        Cases cases = new Cases(spots.stream().map(Spot::asCase).toList());
        Map<Arm, Reading> readings = new HashMap<>();
        for (Arm arm : arms) {
            Reading reading = Reading.rated(cases, each(spots, spot -> spot.rating(task, arm)));
            if (task instanceof DetectionTask.DetectAndQuantify joint) {
                reading = reading.withEstimates(
                        each(spots, spot -> spot.trueValue(joint.quantity())),
                        each(spots, spot -> spot.estimate(joint.quantity(), arm)));
            }
            readings.put(arm, reading);
        }
        return new TaskOutcome(
                task,
                Paradigm.ROC,
                cases,
                spots.stream().filter(Spot::present).map(Spot::diameterMm).toList(),
                spots.stream().map(Spot::diameterMm).toList(),
                readings);
    }

    private static double[] each(List<Spot> spots, ToDoubleFunction<Spot> value) {
        return spots.stream().mapToDouble(value).toArray();
    }
}
