package org.merit.trial.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.merit.measure.Measure;
import org.merit.measure.Segmenter;
import org.merit.measure.Uptake;
import org.merit.stats.nogold.Readings;
import org.merit.trial.run.Outcome;
import org.merit.trial.run.PatientOutcome;
import org.merit.trial.run.Truth;
import org.merit.trial.study.Arm;
import org.merit.trial.study.Quantity;
import org.merit.trial.study.Study;
import org.merit.trial.study.WithoutTruth;
import org.merit.trial.study.WithoutTruth.Across;

/**
 * What a clinic would have of a trial's lesions, which is one scan at one dose, with the true values kept beside it.
 *
 * @param subject what was measured, such as "Volume in osem at 20M"
 * @param values for each lesion, a value by each name; logarithms if the study asks for them
 * @param leftOut the lesions that some method could not measure, or that have no logarithm
 */
public record Contestants(
        Across across,
        String subject,
        List<String> names,
        List<String> lesions,
        List<String> patients,
        List<double[]> values,
        List<Double> truth,
        int leftOut) {
    private record Entry(String name, String method, Segmenter segmenter) {}

    /** The first realisation at the reference's dose. Segmenters work on the reference's images. */
    static Contestants of(Study study, Outcome outcome, Across across) {
        WithoutTruth asked = study.compare().withoutTruth();
        Arm reference = study.compare().reference();
        Measure measure = asked.measure();
        Quantity quantity = study.quantify().quantities().stream()
                .filter(one -> one.measure() == measure)
                .findFirst()
                .orElseThrow();
        List<Entry> entries = across == Across.METHODS
                ? asked.methods().stream()
                        .map(name -> new Entry(name, name, quantity.segmenter()))
                        .toList()
                : WithoutTruth.segmenters(study.quantify()).stream()
                        .map(segmenter -> new Entry(segmenter.name(), reference.method(), segmenter))
                        .toList();
        ToDoubleFunction<Uptake> value = uptake -> asked.log() ? Math.log(measure.of(uptake)) : measure.of(uptake);
        List<String> lesions = new ArrayList<>();
        List<String> patients = new ArrayList<>();
        List<double[]> values = new ArrayList<>();
        List<Double> truth = new ArrayList<>();
        int leftOut = 0;
        for (PatientOutcome patient : outcome.patients()) {
            for (int i = 0; i < patient.truth().lesions().size(); i++) {
                int index = i;
                PatientOutcome.ScanOutcome scan = patient.scan(reference.dose(), 1);
                Truth.KnownLesion lesion = patient.truth().lesions().get(i);
                double[] row = entries.stream()
                        .map(entry -> scan.uptake(entry.method(), entry.segmenter(), index))
                        .mapToDouble(value)
                        .toArray();
                double known = value.applyAsDouble(lesion.uptake());
                if (Double.isFinite(known) && Arrays.stream(row).allMatch(Double::isFinite)) {
                    lesions.add(patient.id() + "/" + lesion.id());
                    patients.add(patient.id());
                    values.add(row);
                    truth.add(known);
                } else {
                    leftOut++;
                }
            }
        }
        String subject = across == Across.METHODS
                ? quantity.label() + " at " + reference.dose().label()
                : measure.label() + " in " + reference.label();
        return new Contestants(
                across, subject, entries.stream().map(Entry::name).toList(), lesions, patients, values, truth, leftOut);
    }

    /** All but the truth. */
    public Readings readings() {
        return new Readings(names, lesions, patients, values.toArray(double[][]::new));
    }

    public int patientCount() {
        return (int) patients.stream().distinct().count();
    }
}
