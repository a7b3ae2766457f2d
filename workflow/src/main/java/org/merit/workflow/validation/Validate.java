package org.merit.workflow.validation;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Require;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
import org.merit.io.pet.MeasurementFiles;
import org.merit.io.pet.ScannerFiles;
import org.merit.pet.engine.Engine;
import org.merit.pet.nema.Measurements;
import org.merit.pet.nema.NemaTest;
import org.merit.pet.nema.Rig;
import org.merit.pet.scanner.Scanner;

/** {@code merit validate}: NEMA's tests, simulated and set beside a real scanner's figures. */
public final class Validate {
    private static final Path HERE = Path.of("");

    /** Counts cost the analytic engine little, so it gets this many times as many, up to a bound on its memory. */
    private static final double ANALYTIC_EFFORT = 50;

    private static final double MOST_ANALYTIC_EFFORT = 250;

    /** Roughly the Monte Carlo engine's time over the analytic one's, at an effort of 1. */
    private static final double MONTE_CARLO_COST = 3;

    /**
     * What to run.
     *
     * @param measured a file of the user's own figures, which takes the place of any published ones
     * @param effort multiplies the counts
     */
    public record Settings(
            String scanner,
            @Nullable Path measured,
            Set<Engine> engines,
            Set<NemaTest> tests,
            double effort,
            Seed seed) {
        public Settings {
            engines = Set.copyOf(engines);
            tests = Set.copyOf(tests);
            Require.between("--effort", effort, 0.05, 200);
            if (engines.isEmpty() || tests.isEmpty()) {
                throw new InputException("Name at least one engine and one test, or leave the option out.");
            }
        }
    }

    private Validate() {}

    public static Result run(Settings settings, Workers workers, Progress progress) {
        Scanner scanner = ScannerFiles.resolve(settings.scanner(), HERE);
        Optional<Path> file = ScannerFiles.file(settings.scanner(), HERE);
        Result.Builder result = Result.builder("validate", "NEMA tests of " + scanner.name());
        file.ifPresent(path -> result.input(InputFiles.describe(path)));
        Measurements measured;
        if (settings.measured() != null) {
            measured = MeasurementFiles.read(settings.measured(), scanner);
            result.input(InputFiles.describe(settings.measured()));
        } else if (file.isEmpty()) {
            measured = MeasurementFiles.published(settings.scanner().toLowerCase(Locale.ROOT), scanner);
        } else {
            measured = MeasurementFiles.stated(scanner);
            result.warning(
                    "The measured column holds only what the scanner's file states or inherits. Give real figures with --measured.");
        }
        List<Findings> all = settings.engines().stream()
                .sorted()
                .map(engine -> new Findings(engine, rig(engine, scanner, settings, workers)))
                .toList();
        double total = all.stream().mapToDouble(each -> cost(each, settings)).sum();
        double done = 0;
        for (Findings findings : all) {
            double share = cost(findings, settings) / total;
            findings.run(settings.tests(), measured, progress.part(done, done + share));
            done += share;
        }
        if (all.stream().allMatch(findings -> findings.figures.isEmpty())) {
            throw new InputException(
                    String.join(" ", all.get(0).skipped) + " Choose other tests, or a larger scanner.");
        }
        result.setting("scanner", scanner.name())
                .setting(
                        "engines",
                        all.stream().map(findings -> findings.engine.label()).toList())
                .setting(
                        "tests",
                        settings.tests().stream().sorted().map(NemaTest::label).toList())
                .setting("effort", settings.effort())
                .setting("seed", settings.seed().value());
        new ValidationReport(all, measured).addTo(result);
        return result.build();
    }

    private static Rig rig(Engine engine, Scanner scanner, Settings settings, Workers workers) {
        double effort = engine == Engine.ANALYTIC
                ? Math.min(MOST_ANALYTIC_EFFORT, ANALYTIC_EFFORT * settings.effort())
                : settings.effort();
        return new Rig(
                scanner, engine.simulator(scanner), effort, settings.seed().derive(engine.label()), workers);
    }

    private static double cost(Findings findings, Settings settings) {
        return findings.engine == Engine.ANALYTIC ? 1 : 1 + (MONTE_CARLO_COST - 1) * settings.effort();
    }
}
