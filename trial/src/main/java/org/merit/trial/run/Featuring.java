package org.merit.trial.run;

import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Mask;
import org.merit.core.image.Resampling;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.measure.Outline;
import org.merit.measure.Segmenter;
import org.merit.measure.Site;
import org.merit.measure.TrueOutline;
import org.merit.measure.radiomics.Extraction;
import org.merit.measure.radiomics.Radiomics;
import org.merit.measure.shape.Voxels;
import org.merit.pet.phantom.Patient;
import org.merit.trial.cache.Key;
import org.merit.trial.run.LesionFeatures.Values;
import org.merit.trial.study.RadiomicsTask;

/**
 * Computes one patient's radiomic features. Texture depends on the voxels, so the truth is put on the image's own grid:
 * the activity averaged over each voxel, within the voxels that the lesion mainly fills, by the same settings.
 */
final class Featuring {
    /** True values that differ by less than this share differ by rounding, which bins would stretch into texture. */
    private static final double FLAT = 1e-5;

    private final Bench bench;
    private final Subject subject;
    private final RadiomicsTask task;
    private final Supplier<Patient> body;
    private final Function<Grid, List<Site>> sites;
    private final Map<Grid, Values[]> truths = new HashMap<>();

    Featuring(
            Bench bench,
            Subject subject,
            RadiomicsTask task,
            Supplier<Patient> body,
            Function<Grid, List<Site>> sites) {
        this.bench = bench;
        this.subject = subject;
        this.task = task;
        this.body = body;
        this.sites = sites;
    }

    /** The key of an image's features. */
    static Key key(Key image, RadiomicsTask task) {
        return keyed(image, task).with("segmenter", task.segmenter().name());
    }

    /** Keys sort maps, yet the filters' order is that of the values. */
    private static Key keyed(Key of, RadiomicsTask task) {
        return of.with(RadiomicsTask.NAME, task.recipe().keys())
                .with("filters", List.copyOf(task.recipe().filters().keySet()));
    }

    List<LesionFeatures> of(Key image, Supplier<Volume> source) {
        return List.of(bench.cache().value(key(image, task), LesionFeatures[].class, () -> {
            Volume volume = source.get();
            Values[] truth = truths.computeIfAbsent(volume.grid(), this::truth);
            Values[] measured = extract(volume, task.segmenter());
            return IntStream.range(0, truth.length)
                    .mapToObj(i -> new LesionFeatures(measured[i], truth[i]))
                    .toArray(LesionFeatures[]::new);
        }));
    }

    private Values[] truth(Grid grid) {
        return bench.cache().value(keyed(subject.key().with("grid", grid), task), Values[].class, () -> {
            Volume activity = Resampling.byOverlap(body.get().activity(), grid);
            for (Site site : sites.apply(grid)) {
                level(
                        activity,
                        new Mask(
                                "",
                                site.wholeVoxels(activity, new TrueOutline()).mask()));
            }
            return extract(activity, new TrueOutline());
        });
    }

    /** Makes a region that is flat but for rounding exactly flat. */
    static void level(Volume activity, Mask region) {
        float[] values = activity.values();
        int[] voxels = Voxels.marked(Voxels.inside(region.on(activity.grid()))).toArray();
        DoubleSummaryStatistics range =
                IntStream.of(voxels).mapToDouble(voxel -> values[voxel]).summaryStatistics();
        if (range.getMax() - range.getMin() < FLAT * range.getMax()) {
            IntStream.of(voxels).forEach(voxel -> values[voxel] = (float) range.getAverage());
        }
    }

    private Values[] extract(Volume image, Segmenter segmenter) {
        List<Site> found = sites.apply(image.grid());
        return bench.tally().time(Tally.Stage.MEASUREMENT, () -> {
            List<Outline> outlines = found.stream()
                    .map(site -> Measuring.isCovered(site)
                            ? site.wholeVoxels(image, segmenter)
                            : new Outline(Volume.zeros(site.grid(), Unit.FRACTION), false))
                    .toList();
            List<Mask> masks = IntStream.range(0, found.size())
                    .mapToObj(
                            i -> new Mask(String.valueOf(i + 1), outlines.get(i).mask()))
                    .toList();
            List<Extraction> all;
            try {
                all = Radiomics.extract(
                        image.withUnit(Unit.SUV), masks, task.recipe().settings(), Workers.ONE);
            } catch (InputException e) {
                throw e.in("tasks.radiomics, patient " + subject.number());
            }
            return IntStream.range(0, found.size())
                    .mapToObj(i -> Values.of(
                            all.get(i),
                            outlines.get(i).reachedLimit(),
                            Measuring.isCovered(found.get(i)) ? null : "the lesion reaches beyond the image"))
                    .toArray(Values[]::new);
        });
    }
}
