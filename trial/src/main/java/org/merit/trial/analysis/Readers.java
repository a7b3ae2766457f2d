package org.merit.trial.analysis;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.core.Workers;
import org.merit.stats.Estimate;
import org.merit.stats.figure.FigureOfMerit;
import org.merit.stats.mrmc.Covariance;
import org.merit.stats.mrmc.Estimator;
import org.merit.stats.mrmc.Interval;
import org.merit.stats.mrmc.Mrmc;
import org.merit.stats.mrmc.MrmcOptions;
import org.merit.stats.mrmc.MrmcResult;
import org.merit.stats.study.Case;
import org.merit.stats.study.Cases;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.Reading;
import org.merit.trial.study.Arm;
import org.merit.trial.study.Study;

/** One area of one stratum as a reader study: the observer is its one reader, and each arm a method. */
final class Readers {
    private static final MrmcOptions OPTIONS =
            MrmcOptions.DEFAULT.with(Estimator.OR_PAIRWISE).with(Covariance.JACKKNIFE);

    private final Paradigm paradigm;
    private final FigureOfMerit figure;
    private final boolean bounded;
    private final Map<Arm, Reading> readings;
    private final Cases cases;
    private final int diseasedPatients;
    private final Map<Arm, Estimate> figures = new HashMap<>();
    private final Map<Pair, Estimate> differences = new HashMap<>();

    /**
     * Each pair has its own error term, so the arms can be analysed in the groups that are compared: the methods at a
     * dose, and a method's doses with the reference. That spares most of the pairs of a large trial.
     */
    Readers(Study study, Paradigm paradigm, FigureOfMerit figure, boolean bounded, Map<Arm, Reading> readings) {
        this.bounded = bounded;
        this.paradigm = paradigm;
        this.figure = figure;
        this.readings = readings;
        Arm reference = study.compare().reference();
        cases = Objects.requireNonNull(readings.get(reference)).cases();
        diseasedPatients = (int) cases.all().stream()
                .filter(Case::diseased)
                .map(Case::patient)
                .distinct()
                .count();
        if (cases.diseasedCount() > 0 && cases.normalCount() > 0) {
            List<Arm> arms = study.arms();
            arms.stream().collect(Collectors.groupingBy(Arm::dose)).values().forEach(this::analyze);
            arms.stream()
                    .collect(Collectors.groupingBy(Arm::method))
                    .values()
                    .forEach(own -> analyze(Stream.concat(own.stream(), Stream.of(reference))
                            .distinct()
                            .toList()));
        }
    }

    Estimate figure(Arm arm) {
        return figures.getOrDefault(arm, Estimate.undefined("no lesion was read"));
    }

    Estimate difference(Pair pair) {
        return differences.getOrDefault(pair, Estimate.undefined("no lesion was read"));
    }

    /** How many patients have a lesion. */
    int diseasedPatients() {
        return diseasedPatients;
    }

    /** An arm's figure less that in another run, which must have read the same cases. */
    Estimate minus(Readers other, Arm arm) {
        if (!figure(arm).isDefined() || !cases.all().equals(other.cases.all())) {
            return Estimate.undefined(
                    figure(arm).isDefined() ? "the two did not read the same cases" : "no lesion was read");
        }
        MrmcResult.Difference found = analyzed(List.of(reading(arm), other.reading(arm)))
                .differences()
                .get(0);
        Estimate estimate = estimate(found.interval());
        return found.first().equals("0") ? estimate : negated(estimate);
    }

    private Reading reading(Arm arm) {
        return Objects.requireNonNull(readings.get(arm));
    }

    private MrmcResult analyzed(List<Reading> own) {
        List<String> ids =
                IntStream.range(0, own.size()).mapToObj(String::valueOf).toList();
        return Mrmc.analyze(
                new ReaderStudy(paradigm, ids, List.of("observer"), cases, own), figure, OPTIONS, Workers.ONE);
    }

    private void analyze(List<Arm> arms) {
        MrmcResult result = analyzed(arms.stream().map(this::reading).toList());
        result.figures()
                .forEach(one -> figures.put(
                        arms.get(Integer.parseInt(one.method())),
                        estimate(bounded ? one.interval().onLogitScale() : one.interval())));
        for (MrmcResult.Difference one : result.differences()) {
            Arm first = arms.get(Integer.parseInt(one.first()));
            Arm second = arms.get(Integer.parseInt(one.second()));
            Estimate estimate = estimate(one.interval());
            differences.put(new Pair(first, second), estimate);
            differences.put(new Pair(second, first), negated(estimate));
        }
    }

    private Estimate estimate(Interval interval) {
        if (interval.hasLimits()) {
            int patients = Double.isFinite(interval.df()) ? (int) interval.df() + 1 : cases.patientCount();
            return new Estimate(interval.estimate(), interval.se(), interval.lower(), interval.upper(), patients, "");
        }
        String why = diseasedPatients < 2
                ? "an interval needs two or more patients with a lesion"
                : "it does not vary between these patients, which shows too few telling cases, and not certainty";
        return new Estimate(interval.estimate(), Double.NaN, Double.NaN, Double.NaN, cases.patientCount(), why);
    }

    static Estimate negated(Estimate estimate) {
        return new Estimate(
                0 - estimate.value(),
                estimate.se(),
                0 - estimate.upper(),
                0 - estimate.lower(),
                estimate.patients(),
                estimate.note());
    }
}
