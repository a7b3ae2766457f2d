package org.merit.trial.result;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.merit.core.Numbers;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.core.result.Picture;
import org.merit.core.result.Plane;
import org.merit.core.result.Slice;
import org.merit.pet.kinetics.Frames;
import org.merit.pet.kinetics.Maps;
import org.merit.trial.dynamic.DynamicStudy;
import org.merit.trial.dynamic.KineticFit;
import org.merit.trial.dynamic.KineticTruth;
import org.merit.trial.dynamic.PatientFits;
import org.merit.trial.dynamic.Target;
import org.merit.trial.study.Arm;
import org.merit.trial.study.DoseLevel;

/** One slice of the first patient over time and as a parametric map, by each method beside the truth. */
final class KineticPictures {
    private static final double BORDER_MM = 16;
    private static final int MOST_TIMES = 4;

    private final DynamicStudy study;
    private final PatientFits patient;
    private final KineticTruth truth;
    private final DoseLevel dose;
    private final List<Optional<String>> columns = new ArrayList<>(List.of(Optional.empty()));
    private final Grid body;

    KineticPictures(DynamicStudy study, PatientFits patient) {
        this.study = study;
        this.patient = patient;
        truth = patient.curves().truth();
        dose = study.study().compare().reference().dose();
        SweepSample.methods(study.study()).stream()
                .filter(method -> study.study().doses(method).contains(dose))
                .forEach(method -> columns.add(Optional.of(method)));
        body = Cropping.support(layers(Optional.empty()).get(study.frames().count() - 1));
    }

    /** The frame in which the input peaks, and others evenly from it to the last. */
    Picture frames() {
        Frames frames = study.frames();
        double[] blood = truth.input().means(frames);
        int peak = IntStream.range(0, blood.length)
                .boxed()
                .max(Comparator.comparingDouble(n -> blood[n]))
                .orElseThrow();
        List<Picture.Row> rows = IntStream.range(0, MOST_TIMES)
                .map(n -> peak + n * (blood.length - 1 - peak) / (MOST_TIMES - 1))
                .distinct()
                .mapToObj(n -> row(
                        Numbers.rounded(frames.get(n).startMin(), 3) + " to "
                                + Numbers.rounded(frames.get(n).endMin(), 3) + " min",
                        column -> layers(column).get(n)))
                .toList();
        double late = highest(layers(Optional.empty()).get(blood.length - 1));
        return new Picture(
                "frames",
                "Frames",
                "Patient 1, first realisation at " + dose.label() + ". All slices share one grey scale.",
                headings(),
                rows,
                0,
                Math.ceil(Math.max(late, blood[peak] / 2)),
                "SUV");
    }

    Picture map(Target target, Workers workers) {
        KineticFit fit = target.reference().fit();
        Map<Optional<String>, Volume> maps = new HashMap<>();
        for (Optional<String> column : columns) {
            List<Volume> layers = layers(column);
            Volume map = Volume.zeros(layers.get(0).grid(), Unit.UNKNOWN);
            column.map(method -> patient.fitter(fit, new Arm(method, dose), 1))
                    .orElseGet(() -> patient.idealFitter(fit))
                    .ifPresent(fitter -> {
                        float[] fitted = Maps.fit(fitter, layers, null, workers, Progress.NONE)
                                .of(target.parameter())
                                .values();
                        for (int at = 0; at < fitted.length; at++) {
                            map.values()[at] = Float.isFinite(fitted[at]) ? fitted[at] : 0;
                        }
                    });
            maps.put(column, map);
        }
        double high = truth.shown()
                .map(region -> region.value(target.parameter()))
                .filter(value -> value > 0)
                .orElseGet(() -> highest(Objects.requireNonNull(maps.get(Optional.<String>empty()))));
        return new Picture(
                "parametric_map",
                "Maps of " + target.parameter().symbol(),
                "The same slice, with every voxel fitted by " + fit.name()
                        + ". The truth is that fit of the true frames.",
                headings(),
                List.of(row("", column -> Objects.requireNonNull(maps.get(column)))),
                0,
                high,
                target.unit());
    }

    private List<Volume> layers(Optional<String> column) {
        return patient.curves().layers(column);
    }

    private List<String> headings() {
        return columns.stream().map(column -> column.orElse("Truth")).toList();
    }

    private Picture.Row row(String label, Function<Optional<String>, Volume> layer) {
        return new Picture.Row(
                label,
                columns.stream()
                        .map(column -> Slice.through(layer.apply(column), Plane.AXIAL, truth.pictured())
                                .cropped(
                                        body.centre(),
                                        body.nx() * body.spacingMm(0) + BORDER_MM,
                                        body.ny() * body.spacingMm(1) + BORDER_MM))
                        .toList());
    }

    private static double highest(Volume volume) {
        return IntStream.range(0, volume.values().length)
                .mapToDouble(at -> volume.values()[at])
                .reduce(0, Math::max);
    }
}
