package org.merit.trial.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;
import org.merit.pet.estimation.Partition;
import org.merit.pet.phantom.Patient;
import org.merit.trial.cache.Key;
import org.merit.trial.method.Recipe;
import org.merit.trial.run.RegionOutcome.Known;
import org.merit.trial.run.RegionOutcome.Reading;
import org.merit.trial.study.RegionsTask;

/** One patient's regions: their true means within the field, and their means in images. */
final class Regioning {
    private final Bench bench;
    private final Subject subject;
    private final Supplier<Patient> body;
    private final Grid field;
    private @Nullable Partition partition;
    private @Nullable List<Known> known;

    Regioning(Bench bench, Subject subject, Truth truth, Supplier<Patient> body) {
        this.bench = bench;
        this.subject = subject;
        this.body = body;
        field = bench.study().protocol().imageGrid().moved(truth.isocentre());
    }

    /** The key of what any method says of a scan's regions. */
    static Key key(Slot slot, Recipe recipe) {
        return slot.image(recipe).part("regions");
    }

    /** The name of each of a partition's regions. */
    static List<String> names(Partition partition) {
        return IntStream.range(0, partition.size())
                .mapToObj(k -> k < partition.tissues().size()
                        ? partition.tissues().get(k).text()
                        : RegionsTask.LESIONS)
                .toList();
    }

    Partition partition() {
        if (partition == null) {
            Patient patient = body.get();
            partition = bench.tally().time(Tally.Stage.MEASUREMENT, () -> new Partition(patient));
        }
        return partition;
    }

    Grid field() {
        return field;
    }

    List<Known> known() {
        if (known == null) {
            known = List.of(bench.cache().value(subject.key().with("regions", field), Known[].class, this::truth));
        }
        return known;
    }

    private Known[] truth() {
        List<String> names = names(partition());
        List<Partition.Mean> means = partition().truth(field);
        int tissues = partition().tissues().size();
        return IntStream.range(0, names.size())
                .mapToObj(k -> new Known(
                        names.get(k),
                        k < tissues ? 0 : body.get().lesions().get(k - tissues).number(),
                        means.get(k).volumeMl(),
                        means.get(k).suv()))
                .toArray(Known[]::new);
    }

    /** Refuses a task that names a tissue which the phantom lacks, or a reference that the field does not hold. */
    void check(RegionsTask task) {
        List<Known> tissues = known().stream().filter(one -> one.lesion() == 0).toList();
        List<String> held =
                tissues.stream().filter(one -> one.suv() > 0).map(Known::name).toList();
        String choices = " The scanner's field holds: " + String.join(", ", held) + ".";
        List<String> lacking = new ArrayList<>(task.include());
        lacking.remove(RegionsTask.LESIONS);
        lacking.removeAll(tissues.stream().map(Known::name).toList());
        if (!lacking.isEmpty()) {
            throw new InputException("tasks.regions.include: the phantom has no " + lacking.get(0) + "." + choices);
        }
        if (task.reference() != null && !held.contains(task.reference())) {
            throw new InputException("tasks.regions.reference: no " + task.reference() + " is scanned." + choices);
        }
    }

    Reading read(Slot slot, Recipe recipe, Supplier<Volume> source) {
        return bench.cache().value(key(slot, recipe), Reading.class, () -> {
            Volume image = source.get();
            Partition regions = partition();
            double[] means = bench.tally().time(Tally.Stage.MEASUREMENT, () -> regions.means(image));
            return new Reading(Arrays.stream(means).boxed().toList(), List.of(), List.of());
        });
    }
}
