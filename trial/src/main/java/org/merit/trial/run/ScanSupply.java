package org.merit.trial.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.pet.beds.BedScans;
import org.merit.pet.phantom.Patient;
import org.merit.pet.scan.Scan;
import org.merit.pet.simulation.Acquisition;
import org.merit.trial.study.DoseLevel;
import org.merit.workflow.real.ScannedPatient;

/** One subject's body and scans, each made only when it is asked for. Scans must be asked for in order. */
final class ScanSupply {
    private final Bench bench;
    private final Subject subject;
    private final Supplier<Workers> workers;
    private final Map<Slot, BedScans> batch = new HashMap<>();
    private final Map<Slot, BedScans> thinned = new HashMap<>();
    private final Set<Slot> counted = new HashSet<>();
    private final List<Slot> order;
    private @Nullable Patient body;

    ScanSupply(Bench bench, Subject subject, Supplier<Workers> workers) {
        this.bench = bench;
        this.subject = subject;
        this.workers = workers;
        this.order = subject.workOrder();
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

    /** A scan of one bed position, for work that cannot take several. */
    Scan scan(Slot slot, Predicate<Slot> needed) {
        return beds(slot, needed).only("This method");
    }

    /** A scan of every bed, simulated together with as many of the later ones that are needed as memory allows. */
    BedScans beds(Slot slot, Predicate<Slot> needed) {
        Slot parent = slot.parent();
        if (parent != null) {
            if (!thinned.containsKey(slot)) {
                thin(beds(parent, needed), parent.seed(), slot.dose());
            }
            if (counted.add(slot)) {
                bench.tally().compute(Tally.SCANS);
            }
            return Objects.requireNonNull(thinned.get(slot));
        }
        if (!batch.containsKey(slot)) {
            batch.clear();
            Patient patient = body();
            List<Slot> slots = subject.population() instanceof ScannedPatient ? List.of(slot) : batchFrom(slot, needed);
            List<Acquisition> acquisitions = slots.stream()
                    .map(next -> new Acquisition(bench.exposure(next.dose()), next.seed()))
                    .toList();
            List<BedScans> scans = bench.tally()
                    .time(
                            Tally.Stage.SIMULATION,
                            () -> subject.population() instanceof ScannedPatient measured
                                    ? List.of(BedScans.of(measured.scan(patient, slot.seed(), workers.get())))
                                    : bench.simulator().simulate(patient, acquisitions, workers.get(), Progress.NONE));
            for (int i = 0; i < slots.size(); i++) {
                batch.put(slots.get(i), scans.get(i));
                bench.tally().compute(Tally.SCANS);
            }
        }
        return Objects.requireNonNull(batch.get(slot));
    }

    /** Lets go of a scan. A parent is held until the last scan that is thinned from it goes. */
    void release(Slot slot) {
        thinned.remove(slot);
        int next = order.indexOf(slot) + 1;
        if (next == order.size() || order.get(next).parent() == null) {
            batch.remove(Objects.requireNonNullElse(slot.parent(), slot));
        }
    }

    private void thin(BedScans parent, Seed seed, DoseLevel dose) {
        DoseLevel.Kept kept = Objects.requireNonNull(dose.kept());
        double fraction = kept.net() ? ThinnedDoses.fraction(dose, parent.netTrues()) : bench.fraction(dose);
        List<BedScans> realizations = bench.tally()
                .time(
                        Tally.Stage.SIMULATION,
                        () -> parent.thinned(
                                fraction, subject.realizations(dose), seed.derive(dose.label()), workers.get()));
        for (int i = 0; i < realizations.size(); i++) {
            thinned.put(subject.slot(dose, i + 1), realizations.get(i));
        }
    }

    private List<Slot> batchFrom(Slot first, Predicate<Slot> needed) {

        List<Slot> slots = new ArrayList<>(List.of(first));
        double bytes = bench.scanBytes(first.dose());
        for (Slot next : order.subList(order.indexOf(first) + 1, order.size())) {
            if (next.parent() == null && needed.test(next)) {
                bytes += bench.scanBytes(next.dose());
                if (bytes > SideBySide.BATCH_BYTES) {
                    break;
                }
                slots.add(next);
            }
        }
        return slots;
    }
}
