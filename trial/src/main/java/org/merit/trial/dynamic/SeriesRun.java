package org.merit.trial.dynamic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.measure.Segmenter;
import org.merit.measure.Site;
import org.merit.pet.phantom.Lesion;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.Tissue;
import org.merit.trial.cache.Cache;
import org.merit.trial.cache.Key;
import org.merit.trial.run.FrameSupply;
import org.merit.trial.run.Sample;
import org.merit.trial.run.Tally;
import org.merit.trial.study.Protocol;

/**
 * The unit of work: one patient's frames. The last comes first, since lesions are outlined in it. Each mean is asked of
 * the cache, and a miss pulls in its image, and that its scan.
 */
final class SeriesRun {
    /** A lesion that the image holds less of is not measured. */
    private static final double LEAST_COVERED_SHARE = 0.99;

    private final DynamicStudy study;
    private final List<FrameSupply.Frame> frames;
    private final FrameSupply supply;
    private final Cache cache;
    private final Tally tally;
    private final @Nullable SavedSeries saved;
    private final int number;
    private final Key key;
    private final Map<Key, List<Volume>> masks = new HashMap<>();
    private @Nullable DynamicBody body;

    SeriesRun(
            DynamicStudy study,
            List<FrameSupply.Frame> frames,
            FrameSupply supply,
            Cache cache,
            Tally tally,
            @Nullable SavedSeries saved,
            int number) {
        this.study = study;
        this.frames = frames;
        this.supply = supply;
        this.cache = cache;
        this.tally = tally;
        this.saved = saved;
        this.number = number;
        this.key = supply.key().with("tracer", study.tracerKey());
    }

    /** The number of scans that have work left. */
    int unfinishedScans() {
        Protocol protocol = study.study().protocol();
        return cache.peek(key, KineticTruth.class)
                .map(truth -> IntStream.range(0, frames.size())
                        .map(n -> supply.unfinishedScans(
                                frames.get(n), new Reading(new PatientCurves(number, truth, 0), n)))
                        .sum())
                .orElse(frames.size() * protocol.doses().size() * protocol.realizations());
    }

    PatientCurves run(Supplier<Workers> workers, DoubleConsumer advance) {
        KineticTruth lesions = cache.value(key, KineticTruth.class, () -> body().truth());
        Grid grid = study.grid(lesions.isocentre());
        KineticTruth truth = lesions.with(study.organs().stream()
                .map(organ -> cache.value(
                        interiorKey(organ).part("truth"),
                        KineticTruth.Known.class,
                        () -> body().organ(organ, interior(organ, grid))))
                .toList());
        PatientCurves curves = new PatientCurves(number, truth, frames.size());
        for (int n = frames.size() - 1; n >= 0; n--) {
            int frame = n;
            Supplier<Patient> during = () -> body().during(frame);
            try {
                curves.putCounts(n, supply.read(frames.get(n), during, new Reading(curves, n), workers, advance));
            } catch (InputException e) {
                throw e.in("frame " + (n + 1));
            }
            if (number == 1) {
                curves.putLayer(
                        Optional.empty(),
                        n,
                        layer(
                                key.with("frame", frames.get(n).name()),
                                truth,
                                () -> during.get().activity()));
            }
        }
        if (saved != null) {
            saved.patient(number, body(), truth);
        }
        return curves;
    }

    private DynamicBody body() {
        if (body == null) {
            body = DynamicBody.of(study.study().cohort().population(), supply.seed(), study.tracer(), study.frames());
        }
        return body;
    }

    private Key interiorKey(Tissue tissue) {
        return key.with("interior", tissue.text())
                .with("grid", study.study().protocol().imageGrid());
    }

    private Volume interior(Tissue tissue, Grid grid) {
        return masks(interiorKey(tissue), () -> List.of(body().interior(tissue, grid)))
                .get(0);
    }

    private List<Volume> masks(Key of, Supplier<List<Volume>> maker) {
        List<Volume> known = masks.get(of);
        if (known == null) {
            known = cache.volumes(of, maker);
            masks.put(of, known);
        }
        return known;
    }

    private List<Volume> outline(Volume image, Segmenter segmenter) {
        return masks(
                        key.part("lesions"),
                        () -> body().patient().lesions().stream()
                                .map(Lesion::fraction)
                                .toList())
                .stream()
                .map(fraction -> new Site(fraction, image.grid()))
                .map(site -> site.coveredShare() < LEAST_COVERED_SHARE
                        ? Volume.zeros(site.grid(), Unit.FRACTION)
                        : segmenter.outline(site.patch(image), site).mask())
                .toList();
    }

    private Volume layer(Key of, KineticTruth truth, Supplier<Volume> image) {
        return cache.volumes(
                        of.with("layer", truth.pictured()),
                        () -> Sample.layers(image.get(), truth.pictured()).subList(0, 1))
                .get(0);
    }

    /** Takes the regions' means from the images of one frame. */
    private final class Reading implements FrameSupply.Reader {
        private final PatientCurves curves;
        private final int frame;
        private final List<Segmenter> segmenters;

        Reading(PatientCurves curves, int frame) {
            this.curves = curves;
            this.frame = frame;
            segmenters = curves.truth().regions().stream().anyMatch(KineticTruth.Known::isLesion)
                    ? study.segmenters()
                    : List.of();
        }

        @Override
        public Stream<Key> keys(FrameSupply.Shot shot) {
            List<Key> keys = new ArrayList<>();
            for (Segmenter segmenter : segmenters) {
                Key outlines = outlines(shot, segmenter);
                keys.add(shot.key().with("within", outlines));
                if (frame == frames.size() - 1) {
                    keys.add(outlines);
                }
            }
            study.read().forEach(tissue -> keys.add(shot.key().with("within", interiorKey(tissue))));
            if (isPictured(shot)) {
                keys.add(shot.key().with("layer", curves.truth().pictured()));
            }
            if (saved != null && saved.takes(shot)) {
                // No cache holds this one.
                keys.add(shot.key().part("saved"));
            }
            return keys.stream();
        }

        @Override
        public void read(FrameSupply.Shot shot, Supplier<Volume> image) {
            for (Segmenter segmenter : segmenters) {
                // They are made in the last frame, and are at hand in the others.
                Key outlines = outlines(shot, segmenter);
                double[] means = means(shot, outlines, masks(outlines, () -> outline(image.get(), segmenter)), image);
                for (int n = 0; n < means.length; n++) {
                    curves.put(shot, curves.truth().regions().get(n).id(), segmenter.name(), frame, means[n]);
                }
            }
            Grid grid = study.grid(curves.truth().isocentre());
            for (Tissue tissue : study.read()) {
                curves.put(
                        shot,
                        tissue.text(),
                        "",
                        frame,
                        means(shot, interiorKey(tissue), List.of(interior(tissue, grid)), image)[0]);
            }
            if (isPictured(shot)) {
                curves.putLayer(Optional.of(shot.arm().method()), frame, layer(shot.key(), curves.truth(), image));
            }
            if (saved != null && saved.takes(shot)) {
                saved.frame(number, shot.arm(), frame, image.get(), body());
            }
        }

        private double[] means(FrameSupply.Shot shot, Key of, List<Volume> within, Supplier<Volume> source) {
            return cache.value(shot.key().with("within", of), double[].class, () -> {
                Volume image = source.get();
                return tally.time(
                        Tally.Stage.MEASUREMENT,
                        () -> within.stream()
                                .mapToDouble(mask -> Interior.mean(image, mask))
                                .toArray());
            });
        }

        private Key outlines(FrameSupply.Shot shot, Segmenter segmenter) {
            return supply.key(frames.get(frames.size() - 1), shot).with("outlines", segmenter.name());
        }

        private boolean isPictured(FrameSupply.Shot shot) {
            return number == 1
                    && shot.realization() == 1
                    && shot.arm()
                            .dose()
                            .equals(study.study().compare().reference().dose());
        }
    }
}
