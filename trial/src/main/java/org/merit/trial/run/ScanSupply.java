package org.merit.trial.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.pet.phantom.Patient;
import org.merit.pet.scan.Scan;
import org.merit.pet.simulation.Acquisition;

/** One subject's body and scans, each made only when it is asked for. Scans must be asked for in order. */
final class ScanSupply {
    private final Bench bench;
    private final Subject subject;
    private final Supplier<Workers> workers;
    private final Map<Slot, Scan> batch = new HashMap<>();
    private @Nullable Patient body;

    ScanSupply(Bench bench, Subject subject, Supplier<Workers> workers) {
        this.bench = bench;
        this.subject = subject;
        this.workers = workers;
        bench.tally().need(subject.item());
    }

    Patient body() {
        if (body == null) {
            body = bench.tally().time(Tally.Stage.PATIENTS, subject::body);
            bench.tally().compute(subject.item());
        }
        return body;
    }

    Workers workers() {
        return workers.get();
    }

    /** A scan, simulated together with as many of the later ones that are needed as memory allows. */
    Scan scan(Slot slot, Predicate<Slot> needed) {
        if (!batch.containsKey(slot)) {
            batch.clear();
            Patient patient = body();
            List<Slot> slots = batchFrom(slot, needed);
            List<Acquisition> acquisitions = slots.stream()
                    .map(next -> new Acquisition(bench.exposure(next.dose()), next.seed()))
                    .toList();
            List<Scan> scans = bench.tally()
                    .time(
                            Tally.Stage.SIMULATION,
                            () -> bench.simulator().simulate(patient, acquisitions, workers.get(), Progress.NONE));
            for (int i = 0; i < slots.size(); i++) {
                batch.put(slots.get(i), scans.get(i));
                bench.tally().compute(Tally.SCANS);
            }
        }
        return Objects.requireNonNull(batch.get(slot));
    }

    void release(Slot slot) {
        batch.remove(slot);
    }

    private List<Slot> batchFrom(Slot first, Predicate<Slot> needed) {
        List<Slot> all = subject.slots();
        List<Slot> slots = new ArrayList<>(List.of(first));
        double bytes = bench.scanBytes(first.dose());
        for (Slot next : all.subList(all.indexOf(first) + 1, all.size())) {
            if (needed.test(next)) {
                bytes += bench.scanBytes(next.dose());
                if (bytes > Bench.BATCH_BYTES) {
                    break;
                }
                slots.add(next);
            }
        }
        return slots;
    }
}
