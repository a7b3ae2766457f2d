package org.merit.workflow.power;

import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Require;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
import org.merit.io.measurement.MethodChoice;
import org.merit.io.measurement.MethodTable;
import org.merit.io.measurement.MethodTables;
import org.merit.stats.nogold.Model;
import org.merit.stats.nogold.Readings;
import org.merit.stats.nogold.verdict.Assessment;
import org.merit.stats.nogold.verdict.PatientsNeeded;
import org.merit.stats.nogold.verdict.Reason;
import org.merit.stats.nogold.verdict.Scenario;

/**
 * The patients that a ranking without a gold standard needs, by simulation.
 *
 * @param choice what to take of the pilot; without one, its methods name the stated ones
 * @param power the wanted chance of a supported verdict that names the true best method
 * @param patients a size to give that chance for as well
 * @param trials simulated studies for each size
 */
public record NoGoldPower(
        @Nullable Path pilot,
        MethodChoice choice,
        StatedMethods stated,
        double power,
        @Nullable Integer patients,
        int trials,
        long seed) {
    static final int MOST_METHODS = 8;
    private static final int PILOT_RESAMPLES = 100;

    public NoGoldPower {
        Require.between("--power", power, 0.5, 0.9);
        Require.between("--trials", trials, 50, 2000);
        if (patients != null) {
            Require.between("--patients", patients, PatientsNeeded.LEAST_PATIENTS, PatientsNeeded.MOST_PATIENTS);
        }
        if (pilot != null && !stated.isEmpty()) {
            throw new InputException("Give either a pilot or --nsr, --correlation and --truth, not both.");
        }
        if (pilot == null && (choice.log() || choice.measure() != null)) {
            throw new InputException("--log and --measure say how to read a pilot. Give one, or leave them out.");
        }
    }

    public Result run(Workers workers, Progress progress) {
        Result.Builder result = Result.builder("power nogold", "Size of a study without a gold standard")
                .setting("power", power)
                .setting("patients", patients)
                .setting("log", choice.log())
                .setting("trials", trials)
                .setting("seed", seed);
        Seed start = new Seed(seed);
        Scenario scenario = pilot == null ? stated.scenario(choice.methods()) : fromPilot(pilot, result, workers);
        PatientsNeeded needed = PatientsNeeded.of(scenario, power, trials, start, workers, progress);
        PatientsNeeded.Size given =
                patients == null ? null : PatientsNeeded.at(scenario, patients, trials, start, workers);
        new NoGoldPlanReport(scenario, needed, power, result).add(given);
        return result.build();
    }

    private Scenario fromPilot(Path path, Result.Builder result, Workers workers) {
        MethodTable table = MethodTables.read(path, choice, result::warning);
        result.input(InputFiles.describe(table.file()));
        Assessment assessment;
        try {
            Require.between(
                    "The number of methods, which --methods chooses,",
                    table.methods().size(),
                    3,
                    MOST_METHODS);
            Readings readings = new Readings(table.methods(), table.cases(), table.patients(), table.values());
            assessment = Assessment.of(
                    readings, Model.DEFAULT, PILOT_RESAMPLES, new Seed(seed).derive("pilot"), workers, Progress.NONE);
        } catch (InputException e) {
            throw e.in(path);
        }
        assessment.reasons().forEach(reason -> result.warning(doubt(reason)));
        if (assessment.checks().patients() < table.cases().size()) {
            result.warning(
                    "The pilot has several cases a patient. The plan is for one each, which errs towards a larger study.");
        }
        result.setting("noise", assessment.basis().name().toLowerCase(Locale.ROOT));
        return Scenario.fitted(table.methods(), assessment.fit(assessment.basis()));
    }

    private static String doubt(Reason reason) {
        if (reason instanceof Reason.Curved
                || reason instanceof Reason.UnevenNoise
                || reason instanceof Reason.HeavyTails) {
            return "The pilot breaks the model, and no number of patients mends that: 'merit analyze nogold' says how, "
                    + "and whether --log would help. The plan holds only once it is mended.";
        }
        return reason instanceof Reason.NormalTruth
                ? "The pilot's true values cannot be told from normal ones. The plan takes their fitted shape as real, "
                        + "and the noise as independent; if they are normal, no number of patients suffices."
                : "The pilot does not settle which method is best, so the lead that the plan assumes may be much too "
                        + "large. Try a smaller one with --nsr.";
    }
}
