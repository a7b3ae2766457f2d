package org.merit.trial.run;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.merit.core.Workers;
import org.merit.core.image.Volume;
import org.merit.learn.iqt.IqtSamples;
import org.merit.trial.cache.Cache;
import org.merit.trial.cache.Key;
import org.merit.trial.run.Fit.Pair;

/** One fitting patient, of whom only these pairs are scanned and reconstructed. */
final class FittingRun {
    private final Bench bench;
    private final List<Pair> pairs;
    private final ImageSupply images;
    private final Map<Key, Volume> fullDose = new HashMap<>();

    FittingRun(Bench bench, int number, List<Pair> pairs, Supplier<Workers> workers) {
        Subject subject = Subject.fittingPatient(bench.study(), number);
        List<Slot> slots = subject.workOrder();
        this.bench = bench;
        this.pairs = pairs.stream()
                .sorted(Comparator.comparingInt(pair -> slots.indexOf(pair.low())))
                .toList();
        Forecast forecast = new Forecast(subject, bench.cache(), (slot, recipe) -> Stream.empty());
        this.images = new ImageSupply(
                bench,
                new ScanSupply(bench, subject, workers),
                forecast,
                slot -> pairs.stream()
                        .anyMatch(pair -> (slot.equals(pair.low()) || slot.equals(pair.full()))
                                && !forecast.isWithinReach(slot, pair.source())));
    }

    /** Leaves each pair's patches in a cache, and tells {@code advance} of each. */
    void draw(Cache patches, DoubleConsumer advance) {
        Stream.concat(pairs.stream().map(Pair::full), pairs.stream().map(Pair::low))
                .distinct()
                .forEach(slot -> bench.tally().need(Tally.SCANS));
        pairs.forEach(this::fullDose);
        Slot latest = null;
        for (Pair pair : pairs) {
            if (!pair.low().equals(latest)) {
                images.release(latest == null ? pair.full() : latest);
            }
            latest = pair.low();
            patches.bytes(pair.key(), () -> patches(pair));
            advance.accept(1);
        }
    }

    byte[] patches(Pair pair) {
        Volume full = fullDose(pair);
        Volume low = image(pair.low(), pair);
        return bench.tally()
                .time(
                        Tally.Stage.FITTING,
                        () -> IqtSamples.draw(
                                        low,
                                        full,
                                        String.valueOf(pair.patient()),
                                        pair.patch(),
                                        null,
                                        pair.count(),
                                        pair.low().seed().derive("patches"))
                                .toBytes());
    }

    private Volume fullDose(Pair pair) {
        return fullDose.computeIfAbsent(pair.full().image(pair.source()), key -> image(pair.full(), pair));
    }

    private Volume image(Slot slot, Pair pair) {
        if (bench.study().methods().contains(pair.source())) {
            bench.tally().need(bench.tally().imagesOf(pair.source()));
        }
        return images.image(slot, pair.source());
    }
}
