package org.merit.workflow.observe;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.merit.core.Numbers;
import org.merit.core.Workers;
import org.merit.core.result.Chart;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Plot;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.measure.observer.Fit;
import org.merit.measure.observer.GaussianTask;
import org.merit.stats.figure.EmpiricalFigure;
import org.merit.stats.figure.ErocArea;
import org.merit.stats.figure.FigureOfMerit;
import org.merit.stats.figure.Separation;
import org.merit.stats.figure.Utility;
import org.merit.stats.mrmc.Estimator;
import org.merit.stats.mrmc.Interval;
import org.merit.stats.mrmc.Mrmc;
import org.merit.stats.mrmc.MrmcOptions;
import org.merit.stats.mrmc.MrmcResult;
import org.merit.stats.study.Cases;
import org.merit.stats.study.ReaderStudy;
import org.merit.workflow.comparison.Comparison;
import org.merit.workflow.comparison.Finding;
import org.merit.workflow.comparison.Prose;
import org.merit.workflow.comparison.ReferenceChoice;
import org.merit.workflow.comparison.SharedParts;

/** The figures of merit of the test cases, through the statistics of reader studies, and the record of the training. */
record ObserveReport(ObserveSettings settings, Scores scores, Map<String, Trainer.Trained> trained, Workers workers) {
    private static final int FEW_PATIENTS = 10;

    void addTo(Result.Builder result) {
        ReaderStudy rated = scores.rated();
        List<Comparison> comparisons = new ArrayList<>();
        comparisons.add(compare(rated, EmpiricalFigure.AUC.figure(), settings.reference())
                .onLogitScale());
        comparisons.add(compare(rated, new Separation()));
        if (settings.searches()) {
            comparisons.add(
                    compare(scores.localized(), EmpiricalFigure.ALROC.figure()).onLogitScale());
            comparisons.add(
                    compare(scores.marked(), EmpiricalFigure.WAFROC.figure()).onLogitScale());
        }
        Utility utility = settings.utility();
        if (utility != null && scores.hasEstimates()) {
            Comparison joint = compare(scores.estimated(), new ErocArea(utility));
            comparisons.add(utility.bounded() ? joint.onLogitScale() : joint);
        }
        Likelihood likelihood = settings.likelihood();
        if (likelihood != null) {
            comparisons.add(compare(rated, new InformationFigure(likelihood.prevalence())));
        }
        if (rated.methods().size() == 1) {
            Finding.answer(comparisons).forEach(result::answer);
        }
        SharedParts.addTo(result, comparisons, NamedTable.Shown.SUMMARY);
        addBasis(result, rated.cases());
        result.add(new Chart(
                "methods",
                "Each method's figures",
                "With 95% intervals. The SNR is the difference of the classes'"
                        + " mean scores over the root of their mean variance.",
                comparisons.stream().map(ObserveReport::panel).toList()));
        if (likelihood == null) {
            addTraining(result.section("The observers"));
        } else {
            addClosedForms(result, likelihood.prevalence());
        }
    }

    /** A margin is in the units of the AUC, so no other figure is tested against it. */
    private Comparison compare(ReaderStudy study, FigureOfMerit figure) {
        return compare(study, figure, new ReferenceChoice(settings.reference().reference(), null, false));
    }

    /** Doses differ in their noise, so no error term is pooled over pairs. */
    private Comparison compare(ReaderStudy study, FigureOfMerit figure, ReferenceChoice choice) {
        MrmcOptions options = choice.addTo(MrmcOptions.DEFAULT.with(Estimator.OR_PAIRWISE));
        return Comparison.of(figure, Mrmc.analyze(study, figure, options, workers), choice);
    }

    private void addBasis(Result.Builder result, Cases cases) {
        long trainers = trained.values().stream()
                .flatMap(one -> one.samples().stream())
                .map(Sample::patient)
                .distinct()
                .count();
        result.answer("The " + scores.reader() + " observer scored " + Prose.count(cases.size(), "test case") + " ("
                + cases.diseasedCount() + " with a signal) from " + Prose.count(cases.patientCount(), "patient") + ". "
                + (trained.isEmpty()
                        ? "It was not trained, and is ideal only if the stated likelihood is true."
                        : "It was trained on " + Prose.count(trainers, "other patient") + ", for a signal of about "
                                + Numbers.plain(settings.observer().signalDiameterMm())
                                + " mm, and the intervals hold for the observer as it was trained.")
                + (settings.searches()
                        ? " A mark within " + Numbers.plain(settings.acceptanceRadiusMm()) + " mm of a lesion found it."
                        : ""));
        if (cases.patientCount() < FEW_PATIENTS) {
            result.warning("With only " + Prose.count(cases.patientCount(), "test patient")
                    + ", intervals and p-values are rough.");
        }
    }

    private static Chart.Panel panel(Comparison one) {
        List<Plot.Point> points = new ArrayList<>();
        for (MrmcResult.MethodFigure figure : one.figures()) {
            Interval at = figure.interval();
            points.add(new Plot.Point(points.size(), at.estimate(), at.lower(), at.upper()));
        }
        return new Plot(
                "",
                Plot.Axis.categories(
                        "Method",
                        one.figures().stream()
                                .map(MrmcResult.MethodFigure::method)
                                .toList()),
                Plot.Axis.linear(Prose.heading(one.title())),
                List.of(new Plot.Series("", Plot.Style.POINTS, points)),
                null);
    }

    private void addTraining(Result.Builder result) {
        Table.Builder observers = Table.withColumns("method", "absent_cases", "present_cases", "observer", "sha256");
        Table.Builder exact = Table.withColumns("method", "estimate", "lower", "upper");
        Map<String, List<String>> alike = new LinkedHashMap<>();
        trained.forEach((method, one) -> {
            Fit fit = one.observer().fit();
            long present = one.samples().stream().filter(Sample::present).count();
            observers.row(method, one.samples().size() - present, present, fit.description(), fit.hash());
            alike.computeIfAbsent(fit.description(), key -> new ArrayList<>()).add(Prose.named("method", method));
            fit.warnings().forEach(result::warning);
            if (!settings.signal().given()
                    && !settings.choosesSize()
                    && one.samples().stream().map(Sample::patient).distinct().count()
                            == one.samples().size()) {
                fit.detectability().ifPresent(d -> exact.row(method, d.snr(), d.snrLower(), d.snrUpper()));
            }
        });
        alike.forEach((description, methods) -> result.paragraph("For " + Prose.list(methods) + ": " + description));
        result.table("observers", "Training", "", observers.build(), NamedTable.Shown.DATA);
        Table snrs = exact.build();
        if (!snrs.rows().isEmpty()) {
            result.table(
                    "hotelling_snr",
                    "The SNR of a fully trained observer",
                    "From the training cases, corrected for their number. The 95% interval is exact for Gaussian channel outputs with one covariance.",
                    snrs,
                    NamedTable.Shown.REPORT);
        }
    }

    private void addClosedForms(Result.Builder result, double prevalence) {
        Map<String, List<GaussianTask>> tasks = new LinkedHashMap<>();
        for (Pass.Done<Answer> done : scores.answers()) {
            GaussianTask task = done.value().task();
            if (task != null) {
                tasks.computeIfAbsent(done.sample().method(), key -> new ArrayList<>())
                        .add(task);
            }
        }
        Table.Builder table = Table.withColumns("method", "auc", "detection_bits", "joint_bits");
        tasks.forEach((method, all) -> {
            all.sort(Comparator.comparingDouble(GaussianTask::noiseSd));
            GaussianTask task = all.get(all.size() / 2);
            table.row(method, task.auc(), task.detectionBits(prevalence), task.jointBits(prevalence));
        });
        if (!tasks.isEmpty()) {
            result.table(
                    "closed_form",
                    "What the stated likelihood implies",
                    "At the median case. Figures far from these show that the likelihood is wrong. Joint bits are for detection and estimation together.",
                    table.build(),
                    NamedTable.Shown.SUMMARY);
        }
    }
}
