package org.merit.trial.result;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.result.Table;
import org.merit.measure.Segmenter;
import org.merit.pet.kinetics.Feng;
import org.merit.pet.kinetics.Fit;
import org.merit.pet.kinetics.Frames;
import org.merit.pet.kinetics.Parameter;
import org.merit.pet.kinetics.Rates;
import org.merit.pet.scan.CountSummary;
import org.merit.stats.Estimate;
import org.merit.stats.Verdict;
import org.merit.stats.accuracy.Figure;
import org.merit.trial.analysis.Measured;
import org.merit.trial.analysis.Stratum;
import org.merit.trial.dynamic.DynamicOutcome;
import org.merit.trial.dynamic.DynamicStudy;
import org.merit.trial.dynamic.KineticFit;
import org.merit.trial.dynamic.KineticTruth;
import org.merit.trial.dynamic.PatientCurves;
import org.merit.trial.dynamic.PatientFits;
import org.merit.trial.dynamic.Target;
import org.merit.trial.run.FrameSupply;
import org.merit.trial.study.Arm;
import org.merit.trial.study.DoseLevel;
import org.merit.workflow.accuracy.FigureWords;

/** The tables of a dynamic trial. */
record KineticTables(DynamicStudy study, DynamicOutcome outcome, List<PatientFits> patients, List<Target> targets) {
    /** Takes one region, by its index, in one series. */
    interface Visitor {
        void visit(PatientFits patient, Arm arm, int realization, int region);
    }

    static void forEach(DynamicStudy study, List<PatientFits> patients, Visitor visitor) {
        for (PatientFits patient : patients) {
            for (Arm arm : study.study().arms()) {
                for (int realization = 1;
                        realization <= study.study().protocol().realizations();
                        realization++) {
                    for (int region = 0; region < patient.regions().size(); region++) {
                        visitor.visit(patient, arm, realization, region);
                    }
                }
            }
        }
    }

    /** The headline figures of some targets, for people. */
    Table summary(List<Target> shown) {
        Table.Builder table = Digests.withFigures(List.of("quantity", "method", "fit", "dose"), Words.HEADLINE);
        for (Target target : shown) {
            for (Target.Way way : target.ways()) {
                table.row(Stream.concat(
                                Stream.of(
                                        target.label(),
                                        way.series().method(),
                                        way.fit().name(),
                                        way.series().dose().label()),
                                Words.HEADLINE.stream()
                                        .map(figure -> FigureWords.estimate(
                                                figure, target.yardstick(figure).figure(way.arm()), "")))
                        .toArray());
            }
        }
        return shown.size() == 1 ? table.build().without("quantity") : table.build();
    }

    Table modelError() {
        List<Figure> figures = List.of(Figure.RELATIVE_BIAS, Figure.NORMALISED_RMSE);
        Table.Builder table = Digests.withFigures(List.of("quantity", "fit"), figures);
        for (Target target : targets) {
            for (KineticFit fit : target.fits()) {
                table.row(Stream.concat(
                                Stream.of(target.label(), fit.name()),
                                figures.stream()
                                        .map(figure -> FigureWords.estimate(figure, target.ideal(figure, fit), "")))
                        .toArray());
            }
        }
        return table.build();
    }

    /** The leading target's differences in the headline figures, and every difference that has a margin. */
    Table againstReference() {
        Table.Builder table = Digests.withDifferences();
        for (Target target : targets) {
            for (Figure figure : Figure.values()) {
                Measured yardstick = target.yardstick(figure);
                if (yardstick.margin().isPresent()
                        || (target.equals(targets.get(0)) && Words.HEADLINE.contains(figure))) {
                    yardstick
                            .againstReference()
                            .forEach(difference -> Digests.add(
                                    table,
                                    FigureWords.heading(figure) + " of " + target.label(),
                                    difference,
                                    FigureWords.change(
                                            figure, difference.estimate(), figure.isRelative() ? " points" : "")));
                }
            }
        }
        return table.build();
    }

    Table figures() {
        Table.Builder table = Table.withColumns(
                "task",
                "measure",
                "region",
                "stratum",
                "method",
                "fit",
                "dose",
                "true_counts",
                "figure",
                "estimate",
                "se",
                "lower",
                "upper",
                "patients",
                "note");
        for (Target target : targets) {
            forEachFigure(
                    target,
                    (yardstick, stratum) -> target.ways().forEach(way -> {
                        Estimate estimate = yardstick.figure(way.arm(), stratum);
                        table.row(
                                yardstick.task(),
                                target.parameter().text(),
                                target.group(),
                                stratum.name(),
                                way.series().method(),
                                way.fit().name(),
                                way.series().dose().label(),
                                counts(way),
                                yardstick.name(),
                                estimate.value(),
                                estimate.se(),
                                estimate.lower(),
                                estimate.upper(),
                                estimate.patients(),
                                note(estimate));
                    }));
        }
        return table.build();
    }

    Table differences() {
        Table.Builder table = Table.withColumns(
                "task",
                "measure",
                "region",
                "stratum",
                "figure",
                "first",
                "first_fit",
                "first_dose",
                "first_true_counts",
                "second",
                "second_fit",
                "second_dose",
                "second_true_counts",
                "estimate",
                "se",
                "lower",
                "upper",
                "p",
                "p_adjusted",
                "verdict",
                "patients",
                "note");
        for (Target target : targets) {
            forEachFigure(
                    target,
                    (yardstick, stratum) -> yardstick.differences(stratum).forEach(difference -> {
                        Target.Way first = target.way(difference.pair().first());
                        Target.Way second = target.way(difference.pair().second());
                        Estimate estimate = difference.estimate();
                        table.row(
                                yardstick.task(),
                                target.parameter().text(),
                                target.group(),
                                stratum.name(),
                                yardstick.name(),
                                first.series().method(),
                                first.fit().name(),
                                first.series().dose().label(),
                                counts(first),
                                second.series().method(),
                                second.fit().name(),
                                second.series().dose().label(),
                                counts(second),
                                estimate.value(),
                                estimate.se(),
                                estimate.lower(),
                                estimate.upper(),
                                estimate.p(),
                                difference.adjustedP(),
                                Optional.ofNullable(difference.verdict())
                                        .map(Verdict::text)
                                        .orElse(null),
                                estimate.patients(),
                                note(estimate));
                    }));
        }
        return table.build();
    }

    private static void forEachFigure(Target target, BiConsumer<Measured, Stratum> action) {
        Stream.concat(Stream.of(Stratum.ALL), target.bands().stream())
                .forEach(stratum -> Arrays.stream(Figure.values())
                        .forEach(figure -> action.accept(target.yardstick(figure), stratum)));
    }

    private double counts(Target.Way way) {
        return outcome.trueCounts(way.series().dose());
    }

    private static @Nullable String note(Estimate estimate) {
        return estimate.note().isEmpty() ? null : estimate.note();
    }

    Table measurements() {
        Table.Builder table = Table.withColumns(
                "patient",
                "region",
                "method",
                "dose",
                "realization",
                "fit",
                "measure",
                "value",
                "se",
                "true_value",
                "noise_free_value",
                "flags");
        forEach(study, patients, (patient, arm, realization, region) -> {
            KineticTruth.Known known = patient.regions().get(region);
            for (KineticFit fit : study.fits()) {
                Optional<Fit> fitted = patient.fit(arm, realization, fit, region);
                boolean outlined = !Double.isNaN(patient.curves().curve(arm, realization, known, fit.segmenter())[0]);
                String flags = !outlined
                        ? "no outline within the image"
                        : fitted.map(one -> String.join("; ", one.flags())).orElse("no input");
                for (Parameter parameter : fit.parameters()) {
                    table.row(
                            patient.curves().id(),
                            known.id(),
                            arm.method(),
                            arm.dose().label(),
                            realization,
                            fit.name(),
                            parameter.text(),
                            PatientFits.value(fitted, parameter),
                            fitted.map(one -> one.se(parameter)).orElse(null),
                            known.value(parameter),
                            PatientFits.value(patient.ideal(fit, region), parameter),
                            flags.isEmpty() ? null : flags);
                }
            }
        });
        return table.build();
    }

    Table curves() {
        Table.Builder table = Table.withColumns(
                "patient",
                "region",
                "segmentation",
                "method",
                "dose",
                "realization",
                "start_min",
                "end_min",
                "suv",
                "true_suv");
        Frames frames = study.frames();
        forEach(study, patients, (patient, arm, realization, region) -> {
            PatientCurves curves = patient.curves();
            KineticTruth.Known known = patient.regions().get(region);
            CurveSink sink = (id, outline, seen, truth) -> IntStream.range(0, frames.count())
                    .forEach(n -> table.row(
                            curves.id(),
                            id,
                            outline,
                            arm.method(),
                            arm.dose().label(),
                            realization,
                            frames.get(n).startMin(),
                            frames.get(n).endMin(),
                            seen[n],
                            truth[n]));
            if (region == 0 && study.readsBlood()) {
                sink.add(
                        "blood",
                        null,
                        curves.blood(arm, realization),
                        curves.truth().input().means(frames));
            }
            for (Segmenter segmenter :
                    known.isLesion() ? study.segmenters() : study.segmenters().subList(0, 1)) {
                sink.add(
                        known.id(),
                        known.isLesion() ? segmenter.name() : null,
                        curves.curve(arm, realization, known, segmenter),
                        curves.truth().curve(known, frames));
            }
        });
        return table.build();
    }

    private interface CurveSink {
        void add(String region, @Nullable String outline, double[] seen, double[] truth);
    }

    Table regions() {
        Table.Builder table =
                Table.withColumns("patient", "region", "diameter_mm", "k1", "k2", "k3", "k4", "vb", "ki", "vt");
        for (PatientFits patient : patients) {
            for (KineticTruth.Known known : patient.regions()) {
                Rates rates = known.rates();
                table.row(
                        patient.curves().id(),
                        known.id(),
                        known.diameterMm(),
                        rates.k1(),
                        rates.k2(),
                        rates.k3(),
                        rates.k4(),
                        rates.vB(),
                        rates.ki(),
                        rates.vt());
            }
        }
        return table.build();
    }

    Table inputs() {
        Table.Builder table =
                Table.withColumns("patient", "weight_kg", "a1", "a2", "a3", "lambda1", "lambda2", "lambda3");
        for (PatientCurves patient : outcome.patients()) {
            Feng input = patient.truth().input();
            table.row(
                    patient.id(),
                    patient.truth().weightKg(),
                    input.a1(),
                    input.a2(),
                    input.a3(),
                    input.lambda1(),
                    input.lambda2(),
                    input.lambda3());
        }
        return table.build();
    }

    Table frames() {
        Table.Builder table = Table.withColumns("dose", "frame", "start_min", "end_min", "true_counts");
        for (DoseLevel dose : study.study().protocol().doses()) {
            for (int n = 0; n < study.frames().count(); n++) {
                Frames.Frame frame = study.frames().get(n);
                table.row(
                        dose.label(),
                        n + 1,
                        frame.startMin(),
                        frame.endMin(),
                        Math.round(DynamicOutcome.trueCounts(outcome.frames().get(n), dose)));
            }
        }
        return table.build();
    }

    Table scans() {
        Table.Builder table =
                Table.withColumns("patient", "frame", "dose", "realization", "prompts", "trues", "scatter", "randoms");
        for (PatientCurves patient : outcome.patients()) {
            for (int n = 0; n < study.frames().count(); n++) {
                for (FrameSupply.Counted scan : patient.counts(n)) {
                    CountSummary counts = scan.counts();
                    table.row(
                            patient.id(),
                            n + 1,
                            scan.dose().label(),
                            scan.realization(),
                            counts.prompts(),
                            counts.trues(),
                            counts.scatter(),
                            counts.randoms());
                }
            }
        }
        return table.build();
    }
}
