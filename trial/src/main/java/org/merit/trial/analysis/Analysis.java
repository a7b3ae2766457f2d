package org.merit.trial.analysis;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.measure.Measure;
import org.merit.stats.Estimate;
import org.merit.stats.Holm;
import org.merit.stats.accuracy.BiasProfile;
import org.merit.stats.accuracy.Comparison;
import org.merit.stats.accuracy.Figure;
import org.merit.stats.accuracy.Repeats;
import org.merit.trial.run.Outcome;
import org.merit.trial.run.PatientOutcome;
import org.merit.trial.run.PatientOutcome.ScanOutcome;
import org.merit.trial.run.Truth.KnownLesion;
import org.merit.trial.study.Arm;
import org.merit.trial.study.Quantity;
import org.merit.trial.study.Study;

/** The statistics of a finished trial. */
public final class Analysis {
    private final Study study;
    private final Outcome outcome;
    private final List<Pair> pairs;
    private final List<KnownLesion> lesions;
    private final Map<Arm, Map<Quantity, List<Repeats>>> repeats = new HashMap<>();

    public Analysis(Study study, Outcome outcome) {
        this.study = study;
        this.outcome = outcome;
        this.pairs = Pair.of(study);
        this.lesions = outcome.patients().stream()
                .flatMap(patient -> patient.truth().lesions().stream())
                .toList();
    }

    public Study study() {
        return study;
    }

    public Outcome outcome() {
        return outcome;
    }

    public Arm reference() {
        return study.compare().reference();
    }

    /** The quantity that the answer speaks of: the study's first measure and segmentation. */
    public Quantity leading() {
        return study.quantify().quantities().get(0);
    }

    /** The lesions of all patients, in order. */
    public List<KnownLesion> lesions() {
        return lesions;
    }

    /** The size bands that hold a lesion. */
    public List<Stratum> bands() {
        return Stratum.bands(study.quantify().sizeBandsMm()).stream()
                .filter(band -> lesions.stream().anyMatch(lesion -> band.holds(lesion.diameterMm())))
                .toList();
    }

    /** Each lesion's measurements over the realisations. */
    public List<Repeats> repeats(Arm arm, Quantity quantity, Stratum stratum) {
        List<Repeats> all = repeats.computeIfAbsent(arm, key -> new HashMap<>())
                .computeIfAbsent(
                        quantity,
                        key -> outcome.patients().stream()
                                .flatMap(patient -> repeats(patient, arm, quantity))
                                .toList());
        return IntStream.range(0, all.size())
                .filter(i -> stratum.holds(lesions.get(i).diameterMm()))
                .mapToObj(all::get)
                .toList();
    }

    private static Stream<Repeats> repeats(PatientOutcome patient, Arm arm, Quantity quantity) {
        List<ScanOutcome> scans = patient.scans().stream()
                .filter(scan -> scan.dose().equals(arm.dose()))
                .toList();
        List<KnownLesion> own = patient.truth().lesions();
        Measure measure = quantity.measure();
        return IntStream.range(0, own.size())
                .mapToObj(i -> Repeats.of(
                        patient.id(),
                        own.get(i).id(),
                        measure.of(own.get(i).uptake()),
                        scans.stream()
                                .mapToDouble(scan -> measure.of(scan.uptake(arm.method(), quantity.segmenter(), i)))
                                .toArray()));
    }

    public Estimate figure(Figure figure, Arm arm, Quantity quantity, Stratum stratum) {
        return figure.estimate(repeats(arm, quantity, stratum));
    }

    /** The leading quantity's figure over all lesions. */
    public Estimate figure(Figure figure, Arm arm) {
        return figure(figure, arm, leading(), Stratum.ALL);
    }

    /** One family of tests: a difference for each pair of arms. */
    public List<Difference> differences(Figure figure, Quantity quantity, Stratum stratum) {
        List<Comparison> comparisons = pairs.stream()
                .map(pair -> new Comparison(
                        figure, repeats(pair.first(), quantity, stratum), repeats(pair.second(), quantity, stratum)))
                .toList();
        List<Estimate> estimates =
                comparisons.stream().map(Comparison::difference).toList();
        double[] adjusted =
                Holm.adjust(estimates.stream().mapToDouble(Estimate::p).toArray());
        Optional<Double> margin = study.compare().margin(figure, quantity.measure());
        return IntStream.range(0, pairs.size())
                .mapToObj(i -> new Difference(
                        pairs.get(i),
                        estimates.get(i),
                        adjusted[i],
                        margin.filter(given -> pairs.get(i).second().equals(reference()))
                                .map(comparisons.get(i)::verdict)
                                .orElse(null)))
                .toList();
    }

    /** The differences of every other arm from the reference, over all lesions. */
    public List<Difference> againstReference(Figure figure, Quantity quantity) {
        return differences(figure, quantity, Stratum.ALL).stream()
                .filter(difference -> difference.pair().second().equals(reference()))
                .toList();
    }

    /** The bins that hold a lesion. Their edges come from the true values, so all arms share them. */
    public List<BiasProfile.Bin> biasProfile(Arm arm, Quantity quantity) {
        List<Repeats> all = repeats(arm, quantity, Stratum.ALL);
        return BiasProfile.of(all, BiasProfile.edges(all)).stream()
                .filter(bin -> bin.lesions() > 0)
                .toList();
    }
}
