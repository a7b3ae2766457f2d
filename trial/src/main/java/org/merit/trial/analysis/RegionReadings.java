package org.merit.trial.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.stats.Estimate;
import org.merit.stats.accuracy.Figure;
import org.merit.stats.accuracy.Repeats;
import org.merit.trial.method.Recipe;
import org.merit.trial.run.Outcome;
import org.merit.trial.run.PatientOutcome;
import org.merit.trial.run.RegionOutcome;
import org.merit.trial.run.RegionOutcome.Known;
import org.merit.trial.study.Arm;
import org.merit.trial.study.Quantity.Regional;
import org.merit.trial.study.RegionsTask;
import org.merit.trial.study.Study;

/** What the arms measured in the patients' regions, and the Cramér-Rao bounds that go with it. */
public final class RegionReadings {
    private final Study study;
    private final Outcome outcome;
    private final RegionsTask task;
    private final Map<List<Object>, List<Repeats>> made = new HashMap<>();

    RegionReadings(Study study, Outcome outcome) {
        this.study = study;
        this.outcome = outcome;
        RegionsTask asked = study.tasks().regions();
        task = asked == null ? new RegionsTask(List.of(RegionsTask.LESIONS), null) : asked;
    }

    /** The task's regions that the field holds in some patient; without the task, the lesions. */
    public List<String> names() {
        List<String> held = outcome.patients().stream()
                .flatMap(patient -> patient.regional().regions().stream())
                .filter(region -> !Double.isNaN(region.suv()))
                .map(Known::name)
                .distinct()
                .toList();
        return (task.include().isEmpty() ? held : task.include())
                .stream().filter(held::contains).toList();
    }

    /** The ratios, if the task has a reference, and then the uptakes. Each has all regions together first. */
    public List<Regional> all() {
        return Stream.concat(
                        task.reference() == null ? Stream.empty() : regionals(task.reference()).stream(),
                        regionals(null).stream())
                .toList();
    }

    /** All regions together, by the measure that the answer and the margins are of. */
    public Regional leading() {
        return new Regional(Regional.ALL, task.reference());
    }

    /** All regions together, and then each but the reference. */
    public List<Regional> regionals(@Nullable String reference) {
        return Stream.concat(Stream.of(Regional.ALL), names().stream().filter(name -> !name.equals(reference)))
                .map(name -> new Regional(name, reference))
                .toList();
    }

    public Estimate figure(Figure figure, Arm arm, Regional regional) {
        return figure.estimate(repeats(figure, arm, regional));
    }

    /** Each region's measurements over the realisations, of which one beyond the field has none. Precision allows for shared counts. */
    List<Repeats> repeats(Figure figure, Arm arm, Regional regional) {
        return made.computeIfAbsent(
                List.of(figure.isPrecision(), arm, regional), unused -> repeats(figure.isPrecision(), arm, regional));
    }

    private List<Repeats> repeats(boolean asIndependent, Arm arm, Regional regional) {
        return each(regional, (patient, region) -> {
            double truth = value(patient, regional, region, truths(patient));
            Repeats seen = Repeats.of(
                    patient.id(),
                    String.valueOf(region),
                    truth,
                    patient.regional().readings(arm).stream()
                            .mapToDouble(
                                    one -> Double.isNaN(truth) ? truth : value(patient, regional, region, one.suv()))
                            .toArray());
            return asIndependent ? patient.asIndependent(arm.dose(), seen) : seen;
        });
    }

    /** Of all the patient's regions. */
    public static List<Double> truths(PatientOutcome patient) {
        return patient.regional().regions().stream().map(Known::suv).toList();
    }

    /** One region's uptake out of these, or its ratio to the reference's; NaN if that is not above zero. */
    public static double value(PatientOutcome patient, Regional regional, int region, List<Double> suv) {
        if (regional.reference() == null) {
            return suv.get(region);
        }
        int reference = patient.regional().indexOf(regional.reference());
        return reference >= 0 && suv.get(reference) > 0 ? suv.get(region) / suv.get(reference) : Double.NaN;
    }

    /** The estimator whose model gives an arm's bound: its own, or for an image the first at its dose that has one. */
    public Optional<Arm> bounding(Arm arm) {
        List<Arm> regional = study.methods(arm.dose()).stream()
                .filter(Recipe::estimatesRegions)
                .map(recipe -> new Arm(recipe.name(), arm.dose()))
                .toList();
        return regional.contains(arm) ? Optional.of(arm) : regional.stream().findFirst();
    }

    /** The least wCV that an unbiased estimator can have, for an arm that is {@link #bounding}. */
    public Estimate boundCv(Arm estimator, Regional regional) {
        Estimate cv = Figure.WCV.estimate(each(regional, (patient, region) -> {
            double truth = value(patient, regional, region, truths(patient));
            double variance = leastVariance(patient, estimator, regional, region);
            return new Repeats(patient.id(), String.valueOf(region), truth, variance > 0 ? 2 : 0, truth, variance);
        }));
        return cv.isDefined() ? Estimate.alone(cv.value(), cv.patients(), "a bound has no noise") : cv;
    }

    /** The root mean square of each region's SD over its bound, for an arm that has a {@link #bounding} estimator. */
    public Estimate sdOverBound(Arm arm, Regional regional) {
        Arm estimator = bounding(arm).orElseThrow();

        List<Repeats> ratios = new ArrayList<>();
        for (Repeats one : repeats(Figure.WSD, arm, regional)) {
            PatientOutcome patient = outcome.patients().get(Integer.parseInt(one.patient()) - 1);
            double least = leastVariance(patient, estimator, regional, Integer.parseInt(one.lesion()));

            ratios.add(new Repeats(
                    one.patient(), one.lesion(), 1, least > 0 ? one.count() : 0, 1, one.variance() / least));
        }
        return Figure.WSD.estimate(ratios);
    }

    /** For a ratio, to first order. */
    private static double leastVariance(PatientOutcome patient, Arm estimator, Regional regional, int region) {
        RegionOutcome regions = patient.regional();
        List<List<Double>> bound = regions.readings(estimator).get(0).bound();
        double own = bound.get(region).get(region);
        if (regional.reference() == null) {
            return own;
        }
        int reference = regions.indexOf(regional.reference());
        double ratio = value(patient, regional, region, truths(patient));
        if (Double.isNaN(ratio)) {
            return ratio;
        }
        double base = regions.regions().get(reference).suv();
        return (own
                        - 2 * ratio * bound.get(region).get(reference)
                        + ratio * ratio * bound.get(reference).get(reference))
                / (base * base);
    }

    private List<Repeats> each(Regional regional, BiFunction<PatientOutcome, Integer, Repeats> maker) {
        return outcome.patients().stream()
                .flatMap(patient -> IntStream.range(
                                0, patient.regional().regions().size())
                        .filter(k -> holds(
                                regional, patient.regional().regions().get(k).name()))
                        .mapToObj(k -> maker.apply(patient, k)))
                .toList();
    }

    private boolean holds(Regional regional, String name) {
        return regional.isAll()
                ? task.includes(name) && !name.equals(regional.reference())
                : name.equals(regional.region());
    }
}
