package org.merit.trial.dynamic;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.merit.core.Workers;
import org.merit.pet.kinetics.Parameter;
import org.merit.pet.phantom.Tissue;
import org.merit.stats.Estimate;
import org.merit.stats.accuracy.Figure;
import org.merit.stats.accuracy.Repeats;
import org.merit.trial.analysis.Measured;
import org.merit.trial.analysis.Pair;
import org.merit.trial.analysis.Stratum;
import org.merit.trial.study.Arm;
import org.merit.trial.study.Quantity;

/** One parameter of the lesions or of one organ, held against the truth in every arm and by every fit that gives it. */
public final class Target {
    private final DynamicStudy study;
    private final List<PatientFits> patients;
    private final String group;
    private final Parameter parameter;
    private final Map<Arm, Way> ways = new LinkedHashMap<>();
    private final Map<Arm, List<Repeats>> repeats = new HashMap<>();
    private final Map<Figure, Measured> yardsticks = new EnumMap<>(Figure.class);
    private final List<KineticTruth.Known> regions;

    /** One arm's series, fitted in one way. */
    public record Way(Arm series, KineticFit fit) {
        /** The arm that stands for it in comparisons, such as "osem + patlak" at the series' dose. */
        public Arm arm() {
            return new Arm(series.method() + " + " + fit.name(), series.dose());
        }
    }

    private interface Values {
        double[] of(PatientFits patient, int region);
    }

    private Target(DynamicStudy study, List<PatientFits> patients, String group, Parameter parameter) {
        this.study = study;
        this.patients = patients;
        this.group = group;
        this.parameter = parameter;
        regions = patients.stream()
                .flatMap(patient -> patient.regions().stream())
                .filter(region -> region.group().equals(group))
                .toList();
        for (KineticFit fit : fits()) {
            for (Arm series : study.study().arms()) {
                Way way = new Way(series, fit);
                ways.put(way.arm(), way);
                repeats.put(
                        way.arm(),
                        collect((patient, region) -> IntStream.rangeClosed(
                                        1, study.study().protocol().realizations())
                                .mapToDouble(n -> PatientFits.value(patient.fit(series, n, fit, region), parameter))
                                .toArray()));
            }
        }
        List<Pair> pairs = Pair.of(List.copyOf(ways.keySet()), reference().arm());
        for (Figure figure : Figure.values()) {
            yardsticks.put(figure, new Scored(figure, pairs));
        }
    }

    /** Fits every patient's curves. */
    public static List<PatientFits> fit(DynamicStudy study, DynamicOutcome outcome, Workers workers) {
        return workers.map(
                outcome.patients().size(),
                i -> new PatientFits(study, outcome.patients().get(i)));
    }

    /** The lesions' parameters and then each organ's, less the volumes of distribution that are infinite. */
    public static List<Target> all(DynamicStudy study, List<PatientFits> patients) {
        List<Target> targets = new ArrayList<>();
        for (Parameter parameter : study.parameters()) {
            if (DynamicStudy.hasLesions(study.study())
                    && !(parameter == Parameter.VT && study.tracer().traps(null))) {
                targets.add(new Target(study, patients, KineticTruth.LESIONS, parameter));
            }
        }
        for (Tissue organ : study.organs()) {
            study.parameters().stream()
                    .filter(parameter ->
                            !(parameter == Parameter.VT && study.tracer().traps(organ)))
                    .forEach(parameter -> targets.add(new Target(study, patients, organ.text(), parameter)));
        }
        return targets;
    }

    /** {@link KineticTruth#LESIONS}, or the organ's name. */
    public String group() {
        return group;
    }

    public Parameter parameter() {
        return parameter;
    }

    /** Such as "lesion Ki" or "liver K1". */
    public String label() {
        return (group.equals(KineticTruth.LESIONS) ? "lesion" : group.replace('_', ' ')) + " " + parameter.symbol();
    }

    public String unit() {
        return parameter.unit(reference().fit().model());
    }

    /** Those that give the parameter. */
    public List<KineticFit> fits() {
        return study.fits().stream()
                .filter(fit -> fit.parameters().contains(parameter))
                .toList();
    }

    public List<Way> ways() {
        return List.copyOf(ways.values());
    }

    /** What an arm of a comparison stands for. */
    public Way way(Arm arm) {
        return Objects.requireNonNull(ways.get(arm));
    }

    /** The study's reference, with the first fit that gives the parameter. */
    public Way reference() {
        return new Way(study.study().compare().reference(), fits().get(0));
    }

    public Measured yardstick(Figure figure) {
        return Objects.requireNonNull(yardsticks.get(figure));
    }

    /** The size bands that hold a lesion. */
    public List<Stratum> bands() {
        return Stratum.bands(study.sizeBandsMm()).stream()
                .filter(band -> regions.stream().anyMatch(region -> band.holds(region.diameterMm())))
                .toList();
    }

    /** A figure of the fits to the true curves, which no scanner could better. */
    public Estimate ideal(Figure figure, KineticFit fit) {
        return figure.estimate(collect(
                (patient, region) -> new double[] {PatientFits.value(patient.ideal(fit, region), parameter)}));
    }

    private List<Repeats> collect(Values values) {
        List<Repeats> all = new ArrayList<>();
        for (PatientFits patient : patients) {
            for (int n = 0; n < patient.regions().size(); n++) {
                KineticTruth.Known region = patient.regions().get(n);
                if (region.group().equals(group)) {
                    all.add(Repeats.of(
                            patient.curves().id(), region.id(), region.value(parameter), values.of(patient, n)));
                }
            }
        }
        return all;
    }

    private List<Repeats> within(Arm arm, Stratum stratum) {
        List<Repeats> all = Objects.requireNonNull(repeats.get(arm));
        return IntStream.range(0, all.size())
                .filter(n -> stratum.equals(Stratum.ALL)
                        || stratum.holds(regions.get(n).diameterMm()))
                .mapToObj(all::get)
                .toList();
    }

    private final class Scored extends Measured {
        Scored(Figure figure, List<Pair> pairs) {
            super(Target.this.study.study(), Target.this.reference().arm(), pairs, figure, Target.this::within);
        }

        @Override
        public String task() {
            return "kinetics";
        }

        @Override
        public String label() {
            return Target.this.label();
        }

        @Override
        public Optional<Quantity> measured() {
            return Optional.empty();
        }

        @Override
        public Optional<Double> margin() {
            return Optional.ofNullable(
                    Target.this.study.margins().getOrDefault(kind(), Map.of()).get(parameter));
        }
    }
}
