package org.merit.trial.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.measure.Measure;
import org.merit.stats.Estimate;
import org.merit.stats.accuracy.BiasProfile;
import org.merit.stats.accuracy.Figure;
import org.merit.stats.accuracy.Repeats;
import org.merit.trial.run.ImageFigure;
import org.merit.trial.run.Outcome;
import org.merit.trial.run.PatientOutcome;
import org.merit.trial.run.PatientOutcome.ScanOutcome;
import org.merit.trial.run.Truth.KnownLesion;
import org.merit.trial.study.Arm;
import org.merit.trial.study.DoseLevel;
import org.merit.trial.study.Quantity;
import org.merit.trial.study.Study;

/** The statistics of a finished trial. */
public final class Analysis {
    private final Study study;
    private final Outcome outcome;
    private final List<Pair> pairs;
    private final List<DoseLevel> overlapping;
    private final List<KnownLesion> lesions;
    private final Map<Arm, Map<Quantity, List<Repeats>>> repeats = new HashMap<>();
    private final List<Yardstick> yardsticks = new ArrayList<>();
    private final RegionReadings regions;
    private final ImageError imageError;
    private final List<ImageError> imageFigures;
    private final List<FeatureAccuracy> features;

    public Analysis(Study study, Outcome outcome) {
        this.study = study;
        this.outcome = outcome;
        this.pairs = Pair.of(study);
        this.overlapping = study.protocol().doses().stream()
                .filter(dose -> outcome.overlap(dose) > 0)
                .toList();
        this.lesions = outcome.patients().stream()
                .flatMap(patient -> patient.truth().lesions().stream())
                .toList();
        this.imageError = new ImageError(study, outcome, pairs, null);
        this.imageFigures = Stream.concat(
                        Stream.of(imageError),
                        ImageFigure.ALL.stream()
                                .map(figure -> new ImageError(study, outcome, pairs, figure))
                                .filter(one -> study.arms().stream()
                                        .anyMatch(arm -> one.figure(arm).isDefined())))
                .toList();
        this.features = FeatureAccuracy.of(study, outcome);
        outcome.detections().forEach(task -> yardsticks.addAll(Area.of(study, task, lesions, pairs)));
        if (study.tasks().quantifies()) {
            for (Quantity quantity : study.quantify().quantities()) {
                for (Figure figure : Figure.values()) {
                    yardsticks.add(new Accuracy(
                            study, pairs, figure, quantity, (arm, stratum) -> repeats(figure, arm, quantity, stratum)));
                }
            }
        }
        regions = new RegionReadings(study, outcome);
        if (study.tasks().regions() != null) {
            for (Quantity.Regional regional : regions.all()) {
                for (Figure figure : Figure.values()) {
                    yardsticks.add(new RegionAccuracy(study, pairs, figure, regional, regions));
                }
            }
        }
    }

    /** Every figure of every task: the detection tasks in their order, each with its leading figure first, then quantify, then regions. */
    public List<Yardstick> yardsticks() {
        return List.copyOf(yardsticks);
    }

    /** Each task's leading figure. That of quantify is the leading quantity's normalised RMSE. */
    public List<Yardstick> leadingYardsticks() {
        List<Yardstick> leading = new ArrayList<>(leadingAreas());
        if (study.tasks().quantifies()) {
            leading.add(accuracy(Figure.NORMALISED_RMSE, leading()));
        }
        if (study.tasks().regions() != null) {
            leading.add(accuracy(Figure.NORMALISED_RMSE, regions.leading()));
        }
        return leading;
    }

    /** What the task regions and the estimators measured. */
    public RegionReadings regions() {
        return regions;
    }

    /** One figure of the task regions. */
    public RegionAccuracy accuracy(Figure figure, Quantity.Regional regional) {
        return yardsticks.stream()
                .filter(RegionAccuracy.class::isInstance)
                .map(RegionAccuracy.class::cast)
                .filter(one -> one.kind() == figure && one.regional().equals(regional))
                .findFirst()
                .orElseThrow();
    }

    /** The patients in whom some task has something to measure. */
    public int patientsMeasured() {
        return study.tasks().regions() == null
                ? patientsWithLesions()
                : outcome.patients().size();
    }

    /** The figures of the detection tasks. */
    public List<Area> areas() {
        return yardsticks.stream()
                .filter(Area.class::isInstance)
                .map(Area.class::cast)
                .toList();
    }

    /** Each detection task's leading figure. */
    public List<Area> leadingAreas() {
        Set<String> seen = new HashSet<>();
        return areas().stream().filter(area -> seen.add(area.task())).toList();
    }

    /** The radiomic features, if the study has that task. They are too many to be yardsticks. */
    public List<FeatureAccuracy> features() {
        return features;
    }

    /** NMSE, which is no task's figure. */
    public Yardstick imageError() {
        return imageError;
    }

    /** NMSE, and then the other figures of images that any arm has. */
    public List<ImageError> imageFigures() {
        return imageFigures;
    }

    /** One figure of one of the study's quantities. */
    public Accuracy accuracy(Figure figure, Quantity quantity) {
        return yardsticks.stream()
                .filter(Accuracy.class::isInstance)
                .map(Accuracy.class::cast)
                .filter(one -> one.kind() == figure && one.quantity().equals(quantity))
                .findFirst()
                .orElseThrow();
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

    /**
     * What the answer holds the other methods against: the reference's method at the dose where the most methods
     * work. Of equal doses that is the reference's, or else the highest.
     */
    public Arm baseline() {
        Arm reference = reference();
        return new Arm(
                reference.method(),
                study.doses(reference.method()).stream()
                        .max(Comparator.comparingInt(
                                        (DoseLevel dose) -> study.working(dose).size())
                                .thenComparing(reference.dose()::equals)
                                .thenComparingDouble(outcome::trueCounts))
                        .orElseThrow());
    }

    /** The defined differences of the other methods from the {@link #baseline}, at its dose. */
    public List<Difference> rivals(Yardstick yardstick) {
        Arm baseline = baseline();
        List<String> working = study.working(baseline.dose());
        return yardstick.differences(Stratum.ALL).stream()
                .filter(one -> one.pair().second().equals(baseline)
                        && one.pair().first().dose().equals(baseline.dose())
                        && working.contains(one.pair().first().method())
                        && one.estimate().isDefined())
                .toList();
    }

    /** The quantity that the answer speaks of, if the study quantifies: the study's first measure and segmentation. */
    public Quantity leading() {
        return study.quantify().quantities().get(0);
    }

    /** The lesions of all patients, in order. */
    public List<KnownLesion> lesions() {
        return lesions;
    }

    public int patientsWithLesions() {
        return (int) outcome.patients().stream()
                .filter(patient -> !patient.truth().lesions().isEmpty())
                .count();
    }

    /** The size bands that hold a lesion. */
    public List<Stratum> bands() {
        return Stratum.bands(study.tasks().sizeBandsMm()).stream()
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
        List<ScanOutcome> scans = patient.scans(arm.dose());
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
        return figure.estimate(repeats(figure, arm, quantity, stratum));
    }

    /** Only precision allows for shared counts: a mean squared error is right as it stands. */
    private List<Repeats> repeats(Figure figure, Arm arm, Quantity quantity, Stratum stratum) {
        List<Repeats> seen = repeats(arm, quantity, stratum);
        return figure.isPrecision() && overlapping.contains(arm.dose())
                ? seen.stream()
                        .map(one -> outcome.patients()
                                .get(Integer.parseInt(one.patient()) - 1)
                                .asIndependent(arm.dose(), one))
                        .toList()
                : seen;
    }

    /** The leading quantity's figure over all lesions. */
    public Estimate figure(Figure figure, Arm arm) {
        return figure(figure, arm, leading(), Stratum.ALL);
    }

    /** One family of tests: a difference for each pair of arms. */
    public List<Difference> differences(Figure figure, Quantity quantity, Stratum stratum) {
        return accuracy(figure, quantity).differences(stratum);
    }

    /** The differences of every other arm from the reference, over all lesions. */
    public List<Difference> againstReference(Figure figure, Quantity quantity) {
        return accuracy(figure, quantity).againstReference();
    }

    /** The bins that hold a lesion. Their edges come from the true values, so all arms share them. */
    public List<BiasProfile.Bin> biasProfile(Arm arm, Quantity quantity) {
        List<Repeats> all = repeats(arm, quantity, Stratum.ALL);
        return BiasProfile.of(all, BiasProfile.edges(all)).stream()
                .filter(bin -> bin.lesions() > 0)
                .toList();
    }
}
