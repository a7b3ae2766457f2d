package org.merit.trial.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.merit.stats.Estimate;
import org.merit.stats.Holm;
import org.merit.stats.accuracy.Comparison;
import org.merit.stats.accuracy.Figure;
import org.merit.stats.accuracy.Repeats;
import org.merit.trial.run.LesionFeatures;
import org.merit.trial.run.Outcome;
import org.merit.trial.run.PatientOutcome;
import org.merit.trial.study.Arm;
import org.merit.trial.study.Study;

/**
 * One radiomic feature's bias and precision in each arm. A lesion whose true value is undefined is left out of both
 * biases, and one whose true value is zero out of the relative bias; the figure's note counts them.
 */
public final class FeatureAccuracy {
    public static final List<Figure> FIGURES =
            List.of(Figure.ENSEMBLE_BIAS, Figure.RELATIVE_BIAS, Figure.WSD, Figure.WCV);

    private final String tag;
    private final Map<Figure, Map<Arm, Estimate>> figures = new HashMap<>();
    private final Map<Figure, List<Difference>> differences = new HashMap<>();

    private FeatureAccuracy(Study study, String tag, Map<Arm, List<Repeats>> lesions) {
        this.tag = tag;
        Arm reference = study.compare().reference();
        List<Arm> others =
                study.arms().stream().filter(arm -> !arm.equals(reference)).toList();
        for (Figure figure : FIGURES) {
            Map<Arm, Estimate> estimates = new HashMap<>();
            lesions.forEach((arm, all) -> estimates.put(arm, estimate(figure, all)));
            figures.put(figure, estimates);
            List<Repeats> second = Objects.requireNonNull(lesions.get(reference));
            List<Estimate> contrasts = others.stream()
                    .map(arm -> contrast(figure, Objects.requireNonNull(lesions.get(arm)), second))
                    .toList();
            double[] adjusted =
                    Holm.adjust(contrasts.stream().mapToDouble(Estimate::p).toArray());
            differences.put(
                    figure,
                    IntStream.range(0, others.size())
                            .mapToObj(i -> new Difference(
                                    new Pair(others.get(i), reference), contrasts.get(i), adjusted[i], null))
                            .toList());
        }
    }

    /** One for each feature that depends on the image, or none if the study has no such task. */
    static List<FeatureAccuracy> of(Study study, Outcome outcome) {
        List<String> tags = study.tasks().radiomics() == null
                ? List.of()
                : study.radiomics().tags();
        List<FeatureAccuracy> all = new ArrayList<>();
        for (int column = 0; column < tags.size(); column++) {
            if (study.radiomics().isExact(tags.get(column))) {
                continue;
            }
            Map<Arm, List<Repeats>> lesions = new HashMap<>();
            for (Arm arm : study.arms()) {
                lesions.put(arm, repeats(outcome, arm, column));
            }
            all.add(new FeatureAccuracy(study, tags.get(column), lesions));
        }
        return all;
    }

    private static List<Repeats> repeats(Outcome outcome, Arm arm, int column) {
        List<Repeats> all = new ArrayList<>();
        for (PatientOutcome patient : outcome.patients()) {
            for (int lesion = 0; lesion < patient.truth().lesions().size(); lesion++) {
                List<LesionFeatures> scans = patient.features(arm, lesion);
                all.add(patient.asIndependent(
                        arm.dose(),
                        Repeats.of(
                                patient.id(),
                                patient.truth().lesions().get(lesion).id(),
                                scans.get(0).truth().values()[column],
                                scans.stream()
                                        .mapToDouble(scan -> scan.measured().values()[column])
                                        .toArray())));
            }
        }
        return all;
    }

    static Estimate estimate(Figure figure, List<Repeats> lesions) {
        return noted(figure.estimate(judged(figure, lesions)), figure, lesions);
    }

    private static Estimate contrast(Figure figure, List<Repeats> first, List<Repeats> second) {
        return noted(
                new Comparison(figure, judged(figure, first), judged(figure, second)).difference(), figure, second);
    }

    private static boolean lacksTruth(Figure figure, Repeats lesion) {
        return figure.isBias() && (Double.isNaN(lesion.truth()) || (figure.isRelative() && lesion.truth() == 0));
    }

    /** Lesions that lack a truth keep their places, for pairing, and lose their measurements. */
    private static List<Repeats> judged(Figure figure, List<Repeats> lesions) {
        return lesions.stream()
                .map(one -> lacksTruth(figure, one) ? Repeats.of(one.patient(), one.lesion(), one.truth()) : one)
                .toList();
    }

    private static Estimate noted(Estimate estimate, Figure figure, List<Repeats> lesions) {
        long lacking = lesions.stream().filter(one -> lacksTruth(figure, one)).count();
        if (lacking == 0) {
            return estimate;
        }
        String cause = "true value is " + (figure.isRelative() ? "zero or undefined" : "undefined");
        return lacking == lesions.size()
                ? Estimate.undefined("every " + cause)
                : estimate.withNote((estimate.note().isEmpty() ? "" : estimate.note() + "; ") + "without " + lacking
                        + " of " + lesions.size() + " lesions, whose " + cause);
    }

    public String tag() {
        return tag;
    }

    /** One of the {@link #FIGURES}, over all lesions. */
    public Estimate figure(Figure figure, Arm arm) {
        return Objects.requireNonNull(
                Objects.requireNonNull(figures.get(figure)).get(arm));
    }

    /** Every other arm minus the reference, as one family of tests. */
    public List<Difference> againstReference(Figure figure) {
        return Objects.requireNonNull(differences.get(figure));
    }
}
