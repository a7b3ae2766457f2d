package org.merit.trial.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.pet.scan.Exposure;
import org.merit.pet.simulation.AnalyticSimulator;
import org.merit.pet.simulation.Simulator;
import org.merit.trial.cache.Cache;
import org.merit.trial.cache.Key;
import org.merit.trial.study.DoseLevel;
import org.merit.trial.study.Study;

/** Runs a study's patients side by side, one a thread, as far as memory allows. */
public final class Runner {
    /** A body, its projections and a reconstructor on a clinical scanner, without the scans. */
    private static final double PATIENT_BYTES = 1.2e9;

    private final Bench bench;
    private final Workers workers;
    private final Progress progress;

    private Runner(Bench bench, Workers workers, Progress progress) {
        this.bench = bench;
        this.workers = workers;
        this.progress = progress;
    }

    public static Outcome run(Study study, Cache cache, Tally tally, Workers workers, Progress progress) {
        Simulator simulator = new AnalyticSimulator(study.protocol().scanner());
        Key base = study.cohort().key().with("scanner", study.protocol().scanner());
        Map<DoseLevel, Exposure> exposures = new HashMap<>();
        try {
            for (DoseLevel dose : study.protocol().doses()) {
                progress.update("setting the doses", 0);
                Supplier<Exposure> exposure = () -> simulator.expose(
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
        return new Outcome(
                exposures,
                new Runner(new Bench(study, simulator, exposures, cache, tally), workers, progress).patients(),
                List.of());
    }

    private List<PatientOutcome> patients() {
        int count = bench.study().cohort().patients();
        List<PatientPlan> plans = IntStream.rangeClosed(1, count)
                .mapToObj(number -> new PatientPlan(bench.study(), bench.cache(), number))
                .toList();
        List<Integer> scansLeft = workers.map(count, i -> plans.get(i).unfinishedScans());
        double total =
                Math.max(1, scansLeft.stream().mapToInt(Integer::intValue).sum());
        AtomicInteger unfinished = new AtomicInteger(
                (int) scansLeft.stream().filter(scans -> scans > 0).count());
        int lanes = lanes();
        Supplier<Workers> share = () -> new Workers(workers.threads() / Math.max(1, Math.min(lanes, unfinished.get())));
        DoubleAdder done = new DoubleAdder();
        AtomicReference<@Nullable InputException> refusal = new AtomicReference<>();
        return new Workers(lanes).map(count, i -> {
            String stage = "patient " + (i + 1) + " of " + count;
            try {
                progress.update(stage, done.sum() / total);
                return new PatientRun(bench, plans.get(i), share).run(scans -> {
                    // Once one patient has failed, the user should not wait for those beside it to finish.
                    InputException earlier = refusal.get();
                    if (earlier != null) {
                        throw earlier;
                    }
                    done.add(scans);
                    progress.update(stage, done.sum() / total);
                });
            } catch (InputException e) {
                refusal.compareAndSet(null, e.in("patient " + (i + 1)));
                throw Objects.requireNonNull(refusal.get());
            } finally {
                unfinished.addAndGet(scansLeft.get(i) > 0 ? -1 : 0);
            }
        });
    }

    /** How many patients run at once. */
    private int lanes() {
        double largestScan = bench.exposures().keySet().stream()
                .mapToDouble(bench::scanBytes)
                .max()
                .orElseThrow();
        double each = PATIENT_BYTES + Math.max(Bench.BATCH_BYTES, largestScan);
        return (int)
                Math.max(1, Math.min(workers.threads(), Runtime.getRuntime().maxMemory() / each));
    }
}
