package org.merit.trial.result;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.merit.pet.kinetics.Fit;
import org.merit.pet.kinetics.Parameter;
import org.merit.stats.Estimate;
import org.merit.stats.accuracy.Figure;
import org.merit.trial.dynamic.DynamicStudy;
import org.merit.trial.dynamic.KineticFit;
import org.merit.trial.dynamic.KineticTruth;
import org.merit.trial.dynamic.PatientFits;
import org.merit.trial.dynamic.Target;
import org.merit.trial.study.DoseLevel;
import org.merit.workflow.accuracy.FigureWords;

/** A dynamic trial in a few sentences, and what a reader must know about the fits behind them. */
final class KineticAnswer {
    private static final int MOST_CHANGES = 6;

    private final DynamicStudy study;
    private final List<PatientFits> patients;
    private final List<Target> targets;

    KineticAnswer(DynamicStudy study, List<PatientFits> patients, List<Target> targets) {
        this.study = study;
        this.patients = patients;
        this.targets = targets;
    }

    /** The leading parameter in full, then the level of the leading parameter of each other region. */
    List<String> findings() {
        Target leading = targets.get(0);
        List<String> sentences = new ArrayList<>(List.of(level(leading)));
        Target.Way reference = leading.reference();
        DoseLevel lowest = study.study().doses(reference.series().method()).get(0);
        List<String> changes = new ArrayList<>();
        for (Target.Way way : leading.ways()) {
            boolean sameFit = way.fit().equals(reference.fit());
            boolean sameMethod = way.series().method().equals(reference.series().method());
            boolean sameDose = way.series().dose().equals(reference.series().dose());
            if (sameFit && sameMethod && !sameDose && way.series().dose().equals(lowest)) {
                sentences.add(change(leading, way, "Going to " + lowest.label()));
            } else if (sameDose && sameFit && !sameMethod) {
                changes.add(change(
                        leading,
                        way,
                        "Using " + way.series().method() + " in place of "
                                + reference.series().method()));
            } else if (sameDose && sameMethod && !sameFit) {
                changes.add(change(
                        leading,
                        way,
                        "Fitting by " + way.fit().name() + " in place of "
                                + reference.fit().name()));
            }
        }
        sentences.addAll(
                changes.size() > MOST_CHANGES
                        ? List.of("The report compares " + changes.size() + " other methods and fits with it.")
                        : changes);
        for (Figure figure : study.margins().keySet()) {
            targets.stream()
                    .flatMap(target -> Answer.verdicts(
                            target.yardstick(figure), target.reference().arm())
                            .stream())
                    .findFirst()
                    .ifPresent(sentences::add);
        }
        Set<String> seen = new LinkedHashSet<>(Set.of(leading.group()));
        targets.stream().filter(target -> seen.add(target.group())).forEach(target -> sentences.add(level(target)));
        return sentences;
    }

    /** The bias that sentences give: relative, unless a true value of zero leaves that undefined. */
    private static Figure bias(Target target) {
        return estimate(target, Figure.RELATIVE_BIAS).isDefined() ? Figure.RELATIVE_BIAS : Figure.ENSEMBLE_BIAS;
    }

    private static Estimate estimate(Target target, Figure figure) {
        return target.yardstick(figure).figure(target.reference().arm());
    }

    private static String level(Target target) {
        Figure bias = bias(target);
        String reference = target.reference().arm().label();
        if (!estimate(target, bias).isDefined()) {
            return "There are no figures for " + target.label() + " with " + reference + ", since "
                    + estimate(target, bias).note() + ".";
        }
        String unit = bias.isRelative() ? "%" : " " + target.unit();
        Estimate wcv = estimate(target, Figure.WCV);
        return "With " + reference + ", " + target.label() + " has a bias of "
                + FigureWords.estimate(bias, estimate(target, bias), unit)
                + (wcv.isDefined()
                        ? " and varies by " + FigureWords.estimate(Figure.WCV, wcv, "%")
                                + " between repeated scans (wCV)"
                        : "")
                + ". On curves without blur or noise, that fit has a bias of "
                + FigureWords.estimate(
                        bias, target.ideal(bias, target.reference().fit()), unit) + ".";
    }

    private static String change(Target target, Target.Way way, String subject) {
        List<String> changes = new ArrayList<>();
        for (Figure figure : List.of(bias(target), Figure.WCV)) {
            target.yardstick(figure)
                    .againstReference(way.arm())
                    .filter(difference -> difference.estimate().isDefined())
                    .ifPresent(difference -> changes.add(Answer.change(figure, difference, target.unit())));
        }
        return Answer.changes(subject, changes);
    }

    /** The caution that ends the answer. */
    String basis() {
        long lesions = patients.stream()
                .flatMap(patient -> patient.regions().stream())
                .filter(KineticTruth.Known::isLesion)
                .count();
        return "This rests on " + (lesions == 0 ? "" : Words.count(lesions, "lesion") + " in ")
                + Words.count(patients.size(), "simulated patient")
                + (study.study().cohort().sharedAnatomy() ? " of one shared anatomy" : "")
                + (patients.size() < 2
                        ? ", which cannot support any interval or test. Raise --patients."
                        : "; brackets are 95% intervals. A difference that is not resolved is not shown to be absent.");
    }

    List<String> warnings() {
        List<String> warnings = new ArrayList<>(study.warnings());
        patients.forEach(patient -> warnings.addAll(patient.curves().truth().warnings()));
        if (study.study().protocol().realizations() < 2) {
            warnings.add(
                    "With one realisation, variance, wSD, RC and wCV are undefined. Set scan.realizations to 2 or more.");
        }
        for (Target target : targets) {
            for (KineticFit fit : target.fits()) {
                doubts(target, fit, warnings);
            }
        }
        return warnings;
    }

    private void doubts(Target target, KineticFit fit, List<String> warnings) {
        List<Optional<Fit>> all = new ArrayList<>();
        KineticTables.forEach(study, patients, (patient, arm, realization, region) -> {
            if (patient.regions().get(region).group().equals(target.group())) {
                all.add(patient.fit(arm, realization, fit, region));
            }
        });
        Parameter parameter = target.parameter();
        long failed = all.stream()
                .filter(one -> Double.isNaN(PatientFits.value(one, parameter)))
                .count();
        long doubted = all.stream()
                .filter(one -> !Double.isNaN(PatientFits.value(one, parameter)))
                .filter(one -> one.orElseThrow().estimate(parameter).doubt() != Fit.Doubt.NONE)
                .count();
        String of = " of " + Words.count(all.size(), "estimate") + " of " + target.label() + " by " + fit.name();
        if (failed > 0) {
            warnings.add(failed + of
                    + " failed and are left out, which may flatter the figures. See flags in the measurements.");
        }
        if (doubted > 0) {
            warnings.add(doubted + of
                    + " lie at a limit of the search or are not fixed by the curve. They count in the figures.");
        }
    }

    /** What no number of patients would mend. */
    String limits() {
        return "This is a simulation, and the intervals cover only the chance in its patients and its noise. Every tissue"
                + " follows a compartment model exactly, with rates that were not fitted to a real cohort. The tracer"
                + " reaches all tissues at once, plasma equals whole blood, and there are no metabolites. The patient does"
                + " not move between frames. Real fits meet all of these, and do less well."
                + (study.study().cohort().sharedAnatomy() ? " All patients share one anatomy." : "")
                + " Regions are measured where they are known to be. Nothing is shown about patient care.";
    }
}
