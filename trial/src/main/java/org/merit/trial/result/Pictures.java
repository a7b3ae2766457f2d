package org.merit.trial.result;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.core.Numbers;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.Picture;
import org.merit.core.result.Plane;
import org.merit.core.result.Slice;
import org.merit.measure.Site;
import org.merit.measure.Uptake;
import org.merit.trial.run.Outcome;
import org.merit.trial.run.PatientOutcome;
import org.merit.trial.run.Sample;
import org.merit.trial.run.Truth.KnownLesion;
import org.merit.trial.study.Arm;
import org.merit.trial.study.DoseLevel;
import org.merit.trial.study.Study;

/** Slices of the first patient with a lesion, by each method and dose beside the truth. */
final class Pictures {
    private static final double CLOSE_UP_MM = 110;
    private static final double BORDER_MM = 16;
    private static final double LEAST_WINDOW_SUV = 3;

    private final Study study;
    private final PatientOutcome patient;
    private final Sample truth;
    private final Optional<KnownLesion> lesion;

    Pictures(Study study, Outcome outcome) {
        this.study = study;
        this.patient = outcome.patients().stream()
                .filter(one ->
                        one.truthSample() != null && !one.truth().lesions().isEmpty())
                .findFirst()
                .orElse(outcome.patients().get(0));
        this.truth = Objects.requireNonNull(patient.truthSample());
        this.lesion = patient.truth().largest();
    }

    List<Picture> all() {
        Vec3 point = patient.truth().sampled();
        Grid body = Cropping.support(truth.axial());
        String through = "Patient " + patient.id() + ", first realisation"
                + lesion.map(known -> ", through its largest lesion: " + Numbers.rounded(known.diameterMm(), 3)
                                + " mm, with a true SUVmean of "
                                + Numbers.rounded(known.uptake().suvMean(), 2))
                        .orElse("")
                + ". All slices share one grey scale.";
        Picture axial = picture(
                "axial_slices",
                "Axial slices",
                through,
                study.tasks().regions() != null && lesion.isEmpty()
                        ? highest(truth.axial())
                        : lesionSuv(Uptake::suvMean) / 2,
                sample -> ringed(Slice.through(sample.axial(), Plane.AXIAL, point))
                        .cropped(
                                body.centre(),
                                body.nx() * body.spacingMm(0) + BORDER_MM,
                                body.ny() * body.spacingMm(1) + BORDER_MM));
        if (lesion.isEmpty()) {
            return List.of(axial);
        }
        double widthMm = Math.max(CLOSE_UP_MM, 3 * lesion.get().diameterMm());
        return List.of(
                axial,
                picture(
                        "lesion_close_ups",
                        "Coronal close-ups",
                        "The same lesion, in a view " + Numbers.rounded(widthMm, 3)
                                + " mm wide, on a grey scale that reaches its true maximum.",
                        lesionSuv(Uptake::suvMax),
                        sample -> Slice.through(sample.coronal(), Plane.CORONAL, point)
                                .cropped(point, widthMm, 0.7 * widthMm)));
    }

    private static double highest(Volume layer) {
        return IntStream.range(0, layer.values().length)
                .mapToDouble(at -> layer.values()[at])
                .max()
                .orElse(0);
    }

    private double lesionSuv(ToDoubleFunction<Uptake> measure) {
        return lesion.map(known -> measure.applyAsDouble(known.uptake())).orElse(0.0);
    }

    private Slice ringed(Slice slice) {
        return lesion.map(known -> slice.ringed(known.centre(), known.diameterMm() + Site.SEARCH_MARGIN_MM))
                .orElse(slice);
    }

    private Picture picture(String name, String title, String caption, double highSuv, Function<Sample, Slice> view) {
        List<String> methods = SweepSample.methods(study).stream()
                .filter(method ->
                        study.imageArms().stream().anyMatch(arm -> arm.method().equals(method)))
                .toList();
        Sample blank = new Sample(
                Volume.zeros(truth.axial().grid(), truth.axial().unit()),
                Volume.zeros(truth.coronal().grid(), truth.coronal().unit()));
        boolean gaps = methods.stream()
                .anyMatch(method -> !study.doses(method).equals(study.protocol().doses()));
        List<Picture.Row> rows = new ArrayList<>();
        for (DoseLevel dose : study.protocol().doses()) {
            Stream<Sample> images =
                    methods.stream().map(method -> patient.samples().getOrDefault(new Arm(method, dose), blank));
            rows.add(new Picture.Row(
                    Words.dose(dose),
                    Stream.concat(Stream.of(truth), images).map(view).toList()));
        }
        double high = Math.ceil(Math.max(LEAST_WINDOW_SUV, highSuv));
        return new Picture(
                name,
                title,
                caption + (gaps ? " A slice is blank where a method is not applied." : ""),
                Stream.concat(Stream.of("Truth"), methods.stream()).toList(),
                rows,
                0,
                high,
                "SUV");
    }
}
