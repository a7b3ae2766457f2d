package org.merit.trial.analysis;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.merit.stats.study.Case;
import org.merit.stats.study.Cases;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.Reading;
import org.merit.trial.run.TaskOutcome;
import org.merit.trial.study.Arm;
import org.merit.trial.study.DetectionTask;

/**
 * The part of a detection task that concerns lesions of one size. Where places are rated, it is those lesions' places
 * in both twins. Where whole scans are searched, it is those lesions, and the lesion-absent scans of their patients.
 */
final class Band {
    private final TaskOutcome task;
    private final Stratum stratum;
    private final int[] kept;
    private final Cases cases;

    private Band(TaskOutcome task, Stratum stratum) {
        this.task = task;
        this.stratum = stratum;
        Cases all = task.cases();
        Set<Integer> patients = IntStream.range(0, all.size())
                .filter(k -> lesions(k).findAny().isPresent())
                .mapToObj(all::patient)
                .collect(Collectors.toSet());
        kept = IntStream.range(0, all.size())
                .filter(k -> all.diseased(k)
                        ? lesions(k).findAny().isPresent()
                        : task.paradigm() == Paradigm.ROC
                                ? stratum.holds(task.caseDiametersMm().get(k))
                                : patients.contains(all.patient(k)))
                .toArray();
        cases = new Cases(Arrays.stream(kept).mapToObj(this::narrowed).toList());
    }

    /** Each arm's reading of the stratum. */
    static Map<Arm, Reading> readings(TaskOutcome task, Stratum stratum) {
        if (stratum.equals(Stratum.ALL)) {
            return task.readings();
        }
        Band band = new Band(task, stratum);
        Map<Arm, Reading> readings = new HashMap<>();
        task.readings().forEach((arm, reading) -> readings.put(arm, band.narrowed(reading)));
        return readings;
    }

    private IntStream lesions(int k) {
        return IntStream.range(task.cases().firstLesion(k), task.cases().firstLesion(k + 1))
                .filter(lesion -> stratum.holds(task.lesionDiametersMm().get(lesion)));
    }

    private Case narrowed(int k) {
        Cases all = task.cases();
        Case whole = all.all().get(k);
        double total = lesions(k).mapToDouble(all::weight).sum();
        return new Case(
                whole.id(),
                whole.patient(),
                lesions(k)
                        .mapToObj(l -> new Case.Lesion(
                                whole.lesions().get(l - all.firstLesion(k)).id(), all.weight(l) / total))
                        .toList());
    }

    private Reading narrowed(Reading whole) {
        BitSet read = new BitSet();
        int[] firstMarks = new int[kept.length + 1];
        for (int i = 0; i < kept.length; i++) {
            read.set(i, whole.read(kept[i]));
            firstMarks[i + 1] = firstMarks[i] + whole.firstMark(kept[i] + 1) - whole.firstMark(kept[i]);
        }
        Reading reading = new Reading(
                cases,
                read,
                firstMarks,
                Arrays.stream(kept)
                        .flatMap(k -> IntStream.range(whole.firstMark(k), whole.firstMark(k + 1)))
                        .mapToDouble(whole::falseMark)
                        .toArray(),
                Arrays.stream(kept)
                        .flatMap(this::lesions)
                        .mapToDouble(whole::lesionRating)
                        .toArray());
        return task.task() instanceof DetectionTask.DetectAndQuantify
                ? reading.withEstimates(
                        Arrays.stream(kept).mapToDouble(whole::trueValue).toArray(),
                        Arrays.stream(kept).mapToDouble(whole::estimate).toArray())
                : reading;
    }
}
