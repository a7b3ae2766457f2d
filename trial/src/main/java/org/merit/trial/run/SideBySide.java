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
import org.merit.pet.scanner.Scanner;

/** Runs patients side by side, one a thread, as far as memory allows when each takes {@code bytesEach}. */
public record SideBySide(double bytesEach, Workers workers, Progress progress) {
    /** Scans are simulated together, as one projection serves them all, until they would take this much memory. */
    public static final double BATCH_BYTES = 512e6;

    /** A prompt takes up to 2 bytes, and a slim patient at a high activity gives four for each reference true. */
    public static final double BYTES_PER_TRUE = 8;

    /** A body, its projections and a reconstructor on a clinical scanner, without the scans. */
    public static final double PATIENT_BYTES = 1.2e9;

    /** The lines times planes of the largest scanner that {@link #PATIENT_BYTES} was measured on. */
    private static final double CLINICAL_BINS = 1.5e8;

    /** {@link #PATIENT_BYTES}, or more on a long scanner. */
    public static double patientBytes(Scanner scanner) {
        return PATIENT_BYTES * Math.max(1, scanner.layout().withoutTof().bins() / CLINICAL_BINS);
    }

    /** One patient's work. It tells {@code advance} of each share of an unfinished scan that is done. */
    @FunctionalInterface
    public interface Job<T> {
        T run(int number, Supplier<Workers> workers, DoubleConsumer advance);
    }

    /**
     * Runs a job for each patient, numbered from 1.
     *
     * @param kind what progress and failures call a patient
     * @param scansLeft for each patient, the scans that have work left
     */
    public <T> List<T> map(String kind, List<Integer> scansLeft, Job<T> job) {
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
        return (int)
                Math.max(1, Math.min(workers.threads(), Runtime.getRuntime().maxMemory() / bytesEach));
    }
}
