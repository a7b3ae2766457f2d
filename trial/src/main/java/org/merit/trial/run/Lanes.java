package org.merit.trial.run;

import java.util.List;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.pet.scanner.Scanner;
import org.merit.trial.method.SweepOrder;
import org.merit.trial.study.Protocol;

/** Runs a study's patients {@link SideBySide}, knowing the memory that each takes. */
record Lanes(Bench bench, Workers workers, Progress progress) {
    /** The beds whose corrections a patient keeps from one reconstruction to the next. */
    static int keptBeds(Protocol protocol) {
        double fit = Runtime.getRuntime().maxMemory() / 4.0 / bedBytes(protocol.scanner());
        return (int) Math.max(1, Math.min(protocol.beds().count(), fit));
    }

    private static double bedBytes(Scanner scanner) {
        return SideBySide.patientBytes(scanner) / 2;
    }

    /** See {@link SideBySide#map}. */
    <T> List<T> map(String kind, List<Integer> scansLeft, SideBySide.Job<T> job) {
        return new SideBySide(bytesEach(), workers, progress).map(kind, scansLeft, job);
    }

    private double bytesEach() {
        Protocol protocol = bench.study().protocol();
        int moreBeds = protocol.beds().isSeveral() ? keptBeds(protocol) : 0;
        double largestScan = bench.exposures().keySet().stream()
                .mapToDouble(bench::scanBytes)
                .max()
                .orElseThrow();
        return SideBySide.patientBytes(protocol.scanner())
                + moreBeds * bedBytes(protocol.scanner())
                + SweepOrder.extraBytes(bench.study().methods())
                + Estimating.bytes(bench.study())
                + bench.thinnedBytes()
                + Math.max(SideBySide.BATCH_BYTES, largestScan);
    }
}
