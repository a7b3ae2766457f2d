package org.merit.trial.result;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.Numbers;
import org.merit.core.result.Table;
import org.merit.measure.Measure;
import org.merit.measure.Segmenter;
import org.merit.measure.Uptake;
import org.merit.pet.scan.CountSummary;
import org.merit.pet.scan.Exposure;
import org.merit.trial.method.Recipe;
import org.merit.trial.run.ImageFigure;
import org.merit.trial.run.Outcome;
import org.merit.trial.run.PatientOutcome;
import org.merit.trial.run.PatientOutcome.ScanOutcome;
import org.merit.trial.run.Truth.KnownLesion;
import org.merit.trial.study.DoseLevel;
import org.merit.trial.study.Quantity;
import org.merit.trial.study.Study;

/** The tables of what was simulated and measured. */
final class DataTables {
    private final Study study;
    private final Outcome outcome;

    DataTables(Study study, Outcome outcome) {
        this.study = study;
        this.outcome = outcome;
    }

    Table patients() {
        Table.Builder table = Table.withColumns("patient", "weight_kg", "lesions");
        outcome.patients()
                .forEach(patient -> table.row(
                        patient.id(),
                        patient.truth().weightKg(),
                        patient.truth().lesions().size()));
        return table.build();
    }

    Table lesions() {
        Table.Builder table = Table.withColumns(
                "patient",
                "lesion",
                "organ",
                "diameter_mm",
                "suv_mean",
                "suv_max",
                "suv_peak",
                "volume_ml",
                "tlg",
                "x_mm",
                "y_mm",
                "z_mm");
        for (PatientOutcome patient : outcome.patients()) {
            for (KnownLesion lesion : patient.truth().lesions()) {
                Uptake truth = lesion.uptake();
                table.row(
                        patient.id(),
                        lesion.id(),
                        lesion.organ(),
                        lesion.diameterMm(),
                        truth.suvMean(),
                        truth.suvMax(),
                        truth.suvPeak(),
                        truth.volumeMl(),
                        truth.tlg(),
                        lesion.centre().x(),
                        lesion.centre().y(),
                        lesion.centre().z());
            }
        }
        return table.build();
    }

    Table scans() {
        Table.Builder table = Table.withColumns(
                "patient",
                "dose",
                "true_counts",
                "realization",
                "activity_mbq",
                "duration_s",
                "prompts",
                "trues",
                "scatter",
                "randoms",
                "scatter_fraction",
                "randoms_fraction",
                "nec");
        for (PatientOutcome patient : outcome.patients()) {
            for (ScanOutcome scan : patient.scans()) {
                Exposure exposure = outcome.exposure(scan.dose());
                double activityMBq = scan.dose().isThinned()
                        ? patient.shares(scan.dose()).fraction()
                                * outcome.exposure(scan.dose().parent()).activityMBq()
                        : exposure.activityMBq();
                CountSummary counts = scan.counts();
                table.row(
                        patient.id(),
                        scan.dose().label(),
                        outcome.trueCounts(scan.dose()),
                        scan.realization(),
                        activityMBq,
                        exposure.durationS(),
                        counts.prompts(),
                        counts.trues(),
                        counts.scatter(),
                        counts.randoms(),
                        counts.scatterFraction(),
                        counts.randomsFraction(),
                        counts.noiseEquivalent());
            }
        }
        return table.build();
    }

    /** Each dose's scans in brief. */
    Table doses() {
        Table.Builder table = Table.withColumns(
                "dose",
                "activity_mbq",
                "duration_s",
                "trues",
                "prompts",
                "scatter_percent",
                "randoms_percent",
                "nec",
                "realizations",
                "disjoint");
        for (DoseLevel dose : study.protocol().doses()) {
            List<CountSummary> scans = outcome.patients().stream()
                    .flatMap(patient -> patient.scans().stream())
                    .filter(scan -> scan.dose().equals(dose))
                    .map(ScanOutcome::counts)
                    .toList();
            table.row(
                    dose.label(),
                    outcome.exposure(dose).activityMBq(),
                    outcome.exposure(dose).durationS(),
                    range(scans, CountSummary::trues),
                    range(scans, CountSummary::prompts),
                    range(scans, scan -> 100 * scan.scatterFraction()),
                    range(scans, scan -> 100 * scan.randomsFraction()),
                    range(scans, CountSummary::noiseEquivalent),
                    study.protocol().realizations(dose),
                    outcome.overlap(dose) > 0 ? "no" : "yes");
        }
        return study.protocol().thinned() == null
                ? table.build().without("realizations").without("disjoint")
                : table.build();
    }

    private static @Nullable String range(List<CountSummary> scans, ToDoubleFunction<CountSummary> value) {
        DoubleSummaryStatistics values =
                scans.stream().mapToDouble(value).filter(Double::isFinite).summaryStatistics();
        return values.getCount() == 0
                ? null
                : Stream.of(values.getMin(), values.getMax())
                        .map(Numbers::count)
                        .distinct()
                        .collect(Collectors.joining(" to "));
    }

    Table imageError() {
        Table.Builder table = Table.withColumns(Stream.concat(
                        Stream.of("patient", "method", "dose", "true_counts", "realization", "nmse"),
                        ImageFigure.ALL.stream().map(ImageFigure::name))
                .toArray(String[]::new));
        for (PatientOutcome patient : outcome.patients()) {
            for (Recipe method :
                    study.methods().stream().filter(Recipe::makesImage).toList()) {
                scans(patient, method.name())
                        .forEach(scan -> table.row(Stream.concat(
                                        Stream.<Object>of(
                                                patient.id(),
                                                method.name(),
                                                scan.dose().label(),
                                                outcome.trueCounts(scan.dose()),
                                                scan.realization(),
                                                scan.nmse(method.name())),
                                        ImageFigure.ALL.stream().map(figure -> scan.figure(method.name(), figure)))
                                .toArray()));
            }
        }
        return table.build();
    }

    Table measurements() {
        Table.Builder table = Table.withColumns(
                "patient",
                "lesion",
                "method",
                "dose",
                "true_counts",
                "realization",
                "segmentation",
                "suv_mean",
                "suv_max",
                "suv_peak",
                "volume_ml",
                "tlg",
                "reached_limit");
        for (PatientOutcome patient : outcome.patients()) {
            for (int i = 0; i < patient.truth().lesions().size(); i++) {
                for (Recipe method : study.methods()) {
                    addMeasurements(table, patient, i, method);
                }
            }
        }
        return table.build();
    }

    private void addMeasurements(Table.Builder table, PatientOutcome patient, int lesion, Recipe recipe) {
        String method = recipe.name();
        for (ScanOutcome scan : scans(patient, method)) {
            for (Segmenter segmenter : study.tasks().segmenters()) {
                if (!new Quantity(Measure.SUV_MEAN, segmenter).isGivenBy(recipe)) {
                    continue;
                }
                Uptake uptake = scan.uptake(method, segmenter, lesion);
                table.row(
                        patient.id(),
                        patient.truth().lesions().get(lesion).id(),
                        method,
                        scan.dose().label(),
                        outcome.trueCounts(scan.dose()),
                        scan.realization(),
                        segmenter.name(),
                        uptake.suvMean(),
                        uptake.suvMax(),
                        uptake.suvPeak(),
                        uptake.volumeMl(),
                        uptake.tlg(),
                        uptake.reachedLimit());
            }
        }
    }

    private List<ScanOutcome> scans(PatientOutcome patient, String method) {
        return study.doses(method).stream()
                .flatMap(dose -> patient.scans(dose).stream())
                .toList();
    }
}
