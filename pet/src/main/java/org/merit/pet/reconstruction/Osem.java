package org.merit.pet.reconstruction;

import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.pet.projector.Columns;
import org.merit.pet.projector.LineProjector;
import org.merit.pet.projector.PerThread;
import org.merit.pet.projector.Projector;

/**
 * Ordinary-Poisson OSEM: {@code x <- x G P'[y / (P G x + b)] / (scale G P'[m])} for each subset in turn, from 1 in the
 * field of view. Each line is projected, compared with its counts and projected back at once, so no sinogram is held.
 */
public final class Osem {
    /** Smaller values count as zero, which keeps clear of slow subnormal numbers and of overflow in ratios. */
    static final float NEGLIGIBLE = 1e-20f;

    private final SystemModel model;
    private final EmissionData data;
    private final Workers workers;
    private final Projector projector;
    private final ProjectionPath path;
    private final PerThread<LineEvents> scratch;
    private final LongAdder listModeLines = new LongAdder();
    private final LongAdder sinogramLines = new LongAdder();
    private final ImageUpdate update;
    private int iterations;

    /** A reconstruction at its start. */
    Osem(
            SystemModel model,
            EmissionData data,
            @Nullable RelativeDifferencePrior prior,
            ProjectionPath path,
            Workers workers) {
        this.path = path;
        this.model = model;
        this.data = data;
        this.workers = workers;
        projector = model.projector(data.layout());
        scratch = new PerThread<>(() -> new LineEvents(data.layout()));
        update = new ImageUpdate(model.ones(), model.support(), prior, model.subsets());
    }

    /** The image on the model's grid. A voxel that no line sees is 0. */
    public static Volume reconstruct(
            SystemModel model,
            EmissionData data,
            int iterations,
            @Nullable RelativeDifferencePrior prior,
            Workers workers,
            Progress progress) {
        return new Osem(model, data, prior, ProjectionPath.AUTO, workers).imageAfter(iterations, progress);
    }

    /** The iterations done so far. */
    int iterations() {
        return iterations;
    }

    /** The ways that its lines have gone so far. */
    ProjectionPath.Lines lines() {
        return new ProjectionPath.Lines(listModeLines.sum(), sinogramLines.sum());
    }

    /** The expected true counts from a value of 1 in each voxel, once an iteration is done. */
    Volume countsPerUnit() {
        Volume counts = update.seen().toVolume(Unit.UNKNOWN);
        float factor = (float) (data.scale() / iterations);
        float[] values = counts.values();
        for (int n = 0; n < values.length; n++) {
            values[n] *= factor;
        }
        return counts;
    }

    /** Goes on to this many iterations in all. Stopping on the way to look at an image changes no later one. */
    Volume imageAfter(int total, Progress progress) {
        Columns spare = Columns.zeros(model.support());
        Columns back = Columns.zeros(model.support());
        int first = iterations * model.subsets();
        int steps = total * model.subsets();
        for (int step = first; step < steps; step++) {
            int subset = step % model.subsets();
            progress.update(
                    "iteration " + (step / model.subsets() + 1) + " of " + total,
                    (double) (step - first) / (steps - first));
            data.load(model.views(subset), workers);
            Columns sensitivity = model.sensitivity(subset, spare, workers);
            backProjectRatios(model.views(subset), model.blurred(update.image(), spare, workers), back);
            update.apply(model.blurred(back, spare, workers), sensitivity, (float) data.scale(), workers);
        }
        iterations = total;
        return update.result(spare);
    }

    private void backProjectRatios(int[] views, Columns blurred, Columns back) {
        Columns image = projector.prepare(blurred, workers);
        back.clear(workers);
        projector.back(views, back, workers, (view, from, to, target) -> {
            LineProjector line = projector.line();
            LineEvents events = scratch.get();
            for (int radial = from; radial < to; radial++) {
                if (line.follow(view, radial)) {
                    events.resize(0);
                    data.read(view, radial, events);
                    if (events.size() == 0) {
                        continue;
                    }
                    if (path.takesEvents(events.size(), line)) {
                        events.backProjectAsEvents(line, image, target);
                        listModeLines.increment();
                    } else {
                        events.backProjectAsBins(line, image, target);
                        sinogramLines.increment();
                    }
                }
            }
        });
    }
}
