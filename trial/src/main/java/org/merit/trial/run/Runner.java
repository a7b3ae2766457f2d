package org.merit.trial.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.pet.beds.BedSimulator;
import org.merit.pet.phantom.Population;
import org.merit.pet.scan.Exposure;
import org.merit.stats.study.Paradigm;
import org.merit.trial.cache.Cache;
import org.merit.trial.cache.Key;
import org.merit.trial.study.DetectionTask;
import org.merit.trial.study.DoseLevel;
import org.merit.trial.study.Protocol;
import org.merit.trial.study.Study;
import org.merit.workflow.real.ScannedPatient;

/** Runs a study: sets its doses, fits its methods, trains its observers, and then goes through its patients. */
public final class Runner {
    private Runner() {}

    public static Outcome run(Study study, Cache cache, Tally tally, Workers workers, Progress progress) {
        return run(study, cache, tally, null, null, workers, progress);
    }

    /** Runs it, and gives the patients' images to {@code saved} and the fitted models to a folder, if given. */
    public static Outcome run(
            Study study,
            Cache cache,
            Tally tally,
            @Nullable SavedImages saved,
            @Nullable Path modelsFolder,
            Workers workers,
            Progress progress) {
        Protocol protocol = study.protocol();
        List<String> warnings = new ArrayList<>(checked(study));
        BedSimulator simulator = new BedSimulator(protocol.simulator(), protocol.scanner(), protocol.beds());
        progress.update("setting the doses", 0);
        Bench bare = new Bench(
                study, simulator, exposures(study, simulator, cache, tally, workers), cache, tally, Models.NONE);
        study.protocol().doses().stream()
                .filter(dose -> dose.isThinned() && dose.settings().containsKey("true_counts"))
                .forEach(bare::fraction);
        Fitter fitter = new Fitter(bare, modelsFolder);
        Trainer trainer = new Trainer(bare, workers);
        // A new fit leaves every image to be read again.
        double fitted = fitter.unfinishedScans();
        double trained = fitted + trainer.unfinishedScans();
        double all = trained + (double) study.cohort().patients() * PatientRun.mostScans(study);
        double share = trained / all;
        Bench bench = bare.with(fitter.run(workers, progress.part(0, fitted / all)));
        Fits fits = trainer.run(new Lanes(bench, workers, progress.part(fitted / all, share)));
        Priors priors = Priors.of(bench, workers);
        priors.warning().ifPresent(warnings::add);
        List<Integer> scansLeft = workers.map(
                study.cohort().patients(), i -> new PatientRun(bench, fits, priors, saved, i + 1).unfinishedScans());
        List<Observed> patients = new Lanes(bench, workers, progress.part(share, 1))
                .map(
                        "patient",
                        scansLeft,
                        (number, own, advance) -> new PatientRun(bench, fits, priors, saved, number).run(own, advance));
        List<PatientOutcome> outcomes = patients.stream().map(Observed::patient).toList();
        warnings.addAll(fits.warnings());
        return new Outcome(
                ThinnedDoses.exposures(bench, outcomes),
                outcomes,
                tally.time(Tally.Stage.STATISTICS, () -> detections(study, patients)),
                warnings);
    }

    /** Refuses a way of scanning that the patients cannot take, and gives any doubts about it. */
    private static List<String> checked(Study study) {
        Protocol protocol = study.protocol();
        Population population = study.cohort().population();
        if (study.cohort().real() != null) {
            try {
                protocol.setup().requireFitForReal(population instanceof ScannedPatient);
            } catch (InputException e) {
                throw e.in(study.inputs().get(0).path());
            }
        }
        return protocol.beds().overhang(protocol.scanner(), population::reference).stream()
                .toList();
    }

    private static Map<DoseLevel, Exposure> exposures(
            Study study, BedSimulator simulator, Cache cache, Tally tally, Workers workers) {
        Key base = study.protocol().key(study.cohort().key());
        Map<DoseLevel, Exposure> exposures = new HashMap<>();
        try {
            for (DoseLevel dose : study.protocol().scanned()) {
                Supplier<Exposure> exposure = () -> study.cohort().population() instanceof ScannedPatient measured
                        ? measured.exposure()
                        : simulator.expose(
                                dose.dose(), study.cohort().population().reference(), workers);
                exposures.put(
                        dose,
                        cache.value(
                                base.with("dose", dose.settings()),
                                Exposure.class,
                                () -> tally.time(Tally.Stage.SIMULATION, exposure)));
            }
        } catch (InputException e) {
            throw e.in(study.inputs().get(0).path() + ", scan");
        }
        return exposures;
    }

    private static List<TaskOutcome> detections(Study study, List<Observed> patients) {
        List<TaskOutcome> outcomes = new ArrayList<>();
        for (DetectionTask task : study.tasks().detections()) {
            if (task instanceof DetectionTask.Localize search) {
                outcomes.add(SearchMarks.of(search, Paradigm.FROC, study.arms(), patients));
                if (study.cohort().twinned().randomLesions().most() == 1) {
                    outcomes.add(SearchMarks.of(search, Paradigm.LROC, study.arms(), patients));
                }
            } else {
                outcomes.add(PlaceRatings.of(task, study.arms(), patients));
            }
        }
        return outcomes;
    }
}
