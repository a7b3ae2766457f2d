package org.merit.trial.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.core.image.Volume;
import org.merit.pet.beds.BedReconstructor;
import org.merit.pet.beds.BedScans;
import org.merit.pet.reconstruction.ProjectionPath;
import org.merit.pet.reconstruction.ScanReconstructor;
import org.merit.pet.scan.Scan;
import org.merit.trial.cache.Key;
import org.merit.trial.method.Method;
import org.merit.trial.method.Osem;
import org.merit.trial.method.Recipe;
import org.merit.trial.method.SweepOrder;
import org.merit.trial.study.Transfer;

/** Goes through one subject's images. Each is read from the cache or made only if somebody asks for it. */
final class ImageSupply {
    private final Bench bench;
    private final Tally tally;
    private final ScanSupply scans;
    private final Forecast forecast;
    private final Predicate<Slot> needsScan;
    private final ScanReconstructor reconstructor;
    private final BedReconstructor joiner;
    private final Map<Key, Volume> images = new HashMap<>();

    /** Takes what it needs from one image. */
    @FunctionalInterface
    interface Visitor {
        void visit(Slot slot, Recipe recipe, Supplier<Volume> image);
    }

    ImageSupply(Bench bench, ScanSupply scans, Forecast forecast) {
        this(bench, scans, forecast, forecast::needsScan);
    }

    /** @param needsScan which scans will be asked for */
    ImageSupply(Bench bench, ScanSupply scans, Forecast forecast, Predicate<Slot> needsScan) {
        this(bench, scans, forecast, needsScan, new ScanReconstructor(scans.workers()));
    }

    /** @param reconstructor may hold what it worked out for other scans of the same body */
    ImageSupply(
            Bench bench,
            ScanSupply scans,
            Forecast forecast,
            Predicate<Slot> needsScan,
            ScanReconstructor reconstructor) {
        this.needsScan = needsScan;
        this.bench = bench;
        this.tally = bench.tally();
        this.scans = scans;
        this.forecast = forecast;
        this.reconstructor = reconstructor;
        this.joiner = new BedReconstructor(
                scans.workers(),
                ProjectionPath.AUTO,
                Lanes.keptBeds(bench.study().protocol()));
    }

    /** Visits every image, telling {@code advance} of each share of an unfinished scan that is done. */
    void forEach(DoubleConsumer advance, Visitor visitor) {
        for (Slot slot : forecast.subject().workOrder()) {
            List<Recipe> methods = SweepOrder.of(bench.study().methods(slot.dose()));
            tally.need(Tally.SCANS);
            boolean unfinished = forecast.isUnfinished(slot);
            for (Recipe recipe : methods) {
                tally.need(tally.imagesOf(recipe));
                images.keySet()
                        .retainAll(Stream.iterate(recipe, Objects::nonNull, Recipe::source)
                                .map(slot::image)
                                .toList());
                visitor.visit(slot, recipe, () -> image(slot, recipe));
                if (unfinished) {
                    advance.accept(1.0 / methods.size());
                }
            }
            release(slot);
        }
    }

    /** Lets go of a scan, and of all images. */
    void release(Slot slot) {
        images.clear();
        scans.release(slot);
    }

    /** The scan whose images are being visited. */
    Scan scan(Slot slot) {
        return scans.scan(slot, needsScan);
    }

    /** The same, of any number of beds. */
    BedScans beds(Slot slot) {
        return scans.beds(slot, needsScan);
    }

    Volume image(Slot slot, Recipe recipe) {
        Key key = slot.image(recipe);
        Volume image = images.get(key);
        if (image == null) {
            boolean cheap = recipe.method() instanceof Method.FromImage method && method.isCheap();
            image = cheap ? compute(slot, recipe) : bench.cache().image(key, () -> compute(slot, recipe));
            images.put(key, image);
        }
        return image;
    }

    private Volume compute(Slot slot, Recipe recipe) {
        if (bench.study().methods().contains(recipe)) {
            tally.compute(tally.imagesOf(recipe));
        }
        if (recipe.method() instanceof Osem osem
                && bench.study().protocol().beds().isSeveral()) {
            BedScans beds = beds(slot);
            return apply(recipe, Tally.Stage.RECONSTRUCTION, () -> osem.apply(beds, joiner));
        }
        if (recipe.method() instanceof Method.FromScan method) {
            Scan scan = scan(slot);
            return apply(recipe, Tally.Stage.RECONSTRUCTION, () -> method.apply(scan, reconstructor));
        }
        Volume input = image(slot, Objects.requireNonNull(recipe.source()));
        if (recipe.method() instanceof Transfer method) {
            return apply(
                    recipe,
                    Tally.Stage.OTHER_METHODS,
                    () -> bench.models().apply(recipe.name(), method, slot.dose(), input, scans.workers()));
        }
        return apply(recipe, Tally.Stage.OTHER_METHODS, () -> ((Method.FromImage) recipe.method()).apply(input));
    }

    private Volume apply(Recipe recipe, Tally.Stage stage, Supplier<Volume> method) {
        try {
            return tally.time(stage, method);
        } catch (InputException e) {
            throw e.in("methods." + recipe.name());
        }
    }
}
