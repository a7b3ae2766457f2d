package org.merit.trial.run;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.trial.method.SweepOrder;

/** Runs patients side by side, one a thread, as far as memory allows. */
record Lanes(Bench bench, Workers workers, Progress progress) {
    /** A body, its projections and a reconstructor on a clinical scanner, without the scans. */
    private static final double PATIENT_BYTES = 1.2e9;

    /** One patient's work. It tells {@code advance} of each share of an unfinished scan that is done. */
    @FunctionalInterface
    interface Job<T> {
        T run(int number, Supplier<Workers> workers, DoubleConsumer advance);
    }

    /**
     * Runs a job for each patient, numbered from 1.
     *
     * @param kind what progress and failures call a patient
     * @param scansLeft for each patient, the scans that have work left
     */
    <T> List<T> map(String kind, List<Integer> scansLeft, Job<T> job) {
        int count = scansLeft.size();
        double total =
                Math.max(1, scansLeft.stream().mapToInt(Integer::intValue).sum());
        AtomicInteger unfinished = new AtomicInteger(
                (int) scansLeft.stream().filter(scans -> scans > 0).count());
        int lanes = lanes();
        Supplier<Workers> share = () -> new Workers(workers.threads() / Math.max(1, Math.min(lanes, unfinished.get())));
        DoubleAdder done = new DoubleAdder();
        AtomicReference<@Nullable InputException> refusal = new AtomicReference<>();
        return new Workers(lanes).map(count, i -> {
            String name = kind + " " + (i + 1);
            Runnable report = () -> progress.update(name + " of " + count, Math.min(1, done.sum() / total));
            try {
                report.run();
                return job.run(i + 1, share, scans -> {
                    // Once one patient has failed, the user should not wait for those beside it to finish.
                    InputException earlier = refusal.get();
                    if (earlier != null) {
                        throw earlier;
                    }
                    done.add(scans);
                    report.run();
                });
            } catch (InputException e) {
                refusal.compareAndSet(null, e.in(name));
                throw Objects.requireNonNull(refusal.get());
            } finally {
                unfinished.addAndGet(scansLeft.get(i) > 0 ? -1 : 0);
            }
        });
    }

    private int lanes() {
        double largestScan = bench.exposures().keySet().stream()
                .mapToDouble(bench::scanBytes)
                .max()
                .orElseThrow();
        double each = PATIENT_BYTES
                + SweepOrder.extraBytes(bench.study().methods())
                + bench.thinnedBytes()
                + Math.max(Bench.BATCH_BYTES, largestScan);
        return (int)
                Math.max(1, Math.min(workers.threads(), Runtime.getRuntime().maxMemory() / each));
    }
}
