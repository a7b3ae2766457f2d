package org.merit.trial.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.pet.phantom.Patient;
import org.merit.pet.scan.Scan;
import org.merit.pet.simulation.Acquisition;
import org.merit.trial.run.PatientPlan.Slot;

/** One patient's body and scans, each made only when it is asked for. Scans must be asked for in the plan's order. */
final class PatientSupply {
    private final Bench bench;
    private final PatientPlan plan;
    private final Supplier<Workers> workers;
    private final Map<Slot, Scan> batch = new HashMap<>();
    private @Nullable Patient patient;

    PatientSupply(Bench bench, PatientPlan plan, Supplier<Workers> workers) {
        this.bench = bench;
        this.plan = plan;
        this.workers = workers;
    }

    Patient patient() {
        if (patient == null) {
            patient = bench.tally()
                    .time(
                            Tally.Stage.PATIENTS,
                            () -> bench.study().cohort().population().patient(plan.seed()));
            bench.tally().compute(Tally.PATIENTS);
        }
        return patient;
    }

    /** A scan, simulated together with as many of the later ones that are needed as memory allows. */
    Scan scan(Truth truth, Slot slot) {
        if (!batch.containsKey(slot)) {
            batch.clear();
            Patient body = patient();
            List<Slot> slots = batchFrom(truth, slot);
            List<Acquisition> acquisitions = slots.stream()
                    .map(next -> new Acquisition(bench.exposure(next.dose()), next.seed()))
                    .toList();
            List<Scan> scans = bench.tally()
                    .time(
                            Tally.Stage.SIMULATION,
                            () -> bench.simulator().simulate(body, acquisitions, workers.get(), Progress.NONE));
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

    private List<Slot> batchFrom(Truth truth, Slot first) {
        List<Slot> all = plan.slots();
        List<Slot> slots = new ArrayList<>(List.of(first));
        double bytes = bench.scanBytes(first.dose());
        for (Slot next : all.subList(all.indexOf(first) + 1, all.size())) {
            if (plan.needsScan(truth, next)) {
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
