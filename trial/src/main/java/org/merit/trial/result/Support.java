package org.merit.trial.result;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.merit.stats.Estimate;
import org.merit.stats.accuracy.Figure;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.analysis.Area;
import org.merit.trial.analysis.Difference;
import org.merit.trial.analysis.Stratum;
import org.merit.trial.analysis.Yardstick;
import org.merit.workflow.accuracy.FigureWords;
import org.merit.workflow.comparison.Prose;

/** What a trial's patients can and cannot support, in words. */
final class Support {
    private static final int MOST_NAMED_PAIRS = 6;

    private final Analysis analysis;
    private final int patients;
    private final List<Figure> figures;

    Support(Analysis analysis) {
        this.analysis = analysis;
        boolean quantifies = analysis.study().tasks().quantifies();
        this.patients = quantifies
                ? analysis.figure(Figure.ENSEMBLE_BIAS, analysis.reference()).patients()
                : analysis.patientsWithLesions();
        this.figures = Words.HEADLINE.stream()
                .filter(figure -> quantifies
                        && analysis.figure(figure, analysis.reference()).hasInterval())
                .toList();
    }

    /** The areas, then the headline figures of quantify. */
    private List<Yardstick> leading() {
        List<Yardstick> leading = new ArrayList<>(analysis.leadingAreas());
        figures.forEach(figure -> leading.add(analysis.accuracy(figure, analysis.leading())));
        if (analysis.study().tasks().regions() != null) {
            leading.add(
                    analysis.accuracy(Figure.NORMALISED_RMSE, analysis.regions().leading()));
        }
        return leading.stream().filter(one -> !tested(one).isEmpty()).toList();
    }

    /** The caution that ends the answer, with or without a count of the differences that are resolved. */
    String brief(boolean counted) {
        if (analysis.study().tasks().regions() != null && analysis.lesions().isEmpty()) {
            return "This rests on " + Words.count(analysis.patientsMeasured(), kind())
                    + (analysis.study().cohort().sharedAnatomy() ? " of one shared anatomy" : "")
                    + (analysis.patientsMeasured() < 2
                            ? ", which cannot support any interval or test. Raise --patients."
                            : "; brackets are 95% intervals.");
        }
        if (analysis.lesions().isEmpty()) {
            return "No lesion was made in "
                    + Words.count(analysis.outcome().patients().size(), kind()) + ".";
        }
        String basis = "This rests on "
                + Words.count(
                        analysis.lesions().size(), analysis.study().cohort().real() == null ? "lesion" : "added lesion")
                + " in "
                + Words.count(analysis.patientsWithLesions(), kind())
                + (analysis.study().cohort().sharedAnatomy() ? " of one shared anatomy" : "");
        if (patients < 2) {
            return basis + ", which cannot support any interval or test. "
                    + (analysis.study().cohort().real() == null ? "Raise --patients." : "Add patients.");
        }
        List<Difference> all =
                leading().stream().flatMap(one -> tested(one).stream()).toList();
        return basis + "; brackets are 95% intervals."
                + (all.isEmpty() || !counted
                        ? ""
                        : " These patients resolve "
                                + all.stream().filter(Difference::isResolved).count() + " of "
                                + Words.count(all.size(), "paired difference") + " in "
                                + Words.list(
                                        leading().stream().map(Terms::figure).toList())
                                + ". One that is not resolved is not shown to be absent.");
    }

    List<String> paragraphs() {
        List<String> paragraphs = new ArrayList<>();
        analysis.leadingAreas().stream()
                .filter(area -> area.figure(analysis.reference()).hasInterval())
                .map(this::width)
                .forEach(paragraphs::add);
        if (!figures.isEmpty()) {
            paragraphs.add(widths());
        }
        leading().stream().map(Support::resolved).forEach(paragraphs::add);
        paragraphs.add(limits());
        return paragraphs;
    }

    private String width(Area area) {
        Estimate estimate = area.figure(analysis.reference());
        return "With " + analysis.reference().label() + ", these patients fix the " + area.title() + " to about \u00b1"
                + Terms.number(area, estimate.halfWidth()) + ". With the same spread, halving that takes about "
                + estimate.patientsFor(estimate.halfWidth() / 2) + " patients.";
    }

    private String widths() {
        Figure first = figures.get(0);
        Estimate estimate = analysis.figure(first, analysis.reference());
        List<String> widths = figures.stream()
                .map(figure -> FigureWords.name(figure) + " to about \u00b1"
                        + FigureWords.number(
                                figure,
                                analysis.figure(figure, analysis.reference()).halfWidth()))
                .toList();
        return "For " + analysis.leading().label() + " with "
                + analysis.reference().label() + ", the " + patients
                + " patients with a measured lesion fix " + Words.list(widths) + " percentage points."
                + (estimate.se() > 0
                        ? " With the same spread, fixing " + FigureWords.name(first) + " to \u00b15 points takes about "
                                + estimate.patientsFor(0.05) + " such patients, and to \u00b11 point about "
                                + estimate.patientsFor(0.01) + "."
                        : "")
                + " A size band has fewer patients, and wider intervals.";
    }

    private static String resolved(Yardstick figure) {
        List<Difference> tested = tested(figure);
        List<Difference> resolved =
                tested.stream().filter(Difference::isResolved).toList();
        List<Difference> open =
                tested.stream().filter(difference -> !difference.isResolved()).toList();
        String count = Prose.heading(Terms.figure(figure)) + ": " + resolved.size() + " of "
                + Words.count(tested.size(), "paired difference")
                + " resolved, meaning p below 0.05 after Holm's adjustment.";
        if (resolved.isEmpty() || open.isEmpty()) {
            return count + outlook(figure, open);
        }
        return count
                + (resolved.size() <= open.size() ? named(" Resolved: ", resolved) : named(" Not resolved: ", open))
                + outlook(figure, open);
    }

    private static String named(String heading, List<Difference> differences) {
        return differences.size() > MOST_NAMED_PAIRS
                ? ""
                : heading + differences.stream().map(Support::label).collect(Collectors.joining("; ")) + ".";
    }

    private static String label(Difference difference) {
        return difference.pair().first().label() + " against "
                + difference.pair().second().label();
    }

    /** How large an unresolved difference may still be, and what it would take to narrow the widest. */
    private static String outlook(Yardstick figure, List<Difference> open) {
        return open.stream()
                .map(Difference::estimate)
                .filter(estimate -> estimate.se() > 0)
                .max(Comparator.comparingDouble(Estimate::halfWidth))
                .map(widest -> " An unresolved one may still be as large as "
                        + Terms.number(
                                        figure,
                                        open.stream()
                                                .mapToDouble(one ->
                                                        Math.abs(one.estimate().value())
                                                                + one.estimate().halfWidth())
                                                .max()
                                                .orElseThrow())
                                .replace("%", " points")
                        + "; halving the widest interval takes about "
                        + widest.patientsFor(widest.halfWidth() / 2) + " patients.")
                .orElse("");
    }

    private static List<Difference> tested(Yardstick figure) {
        return figure.differences(Stratum.ALL).stream()
                .filter(difference -> difference.estimate().hasInterval())
                .toList();
    }

    private String kind() {
        return analysis.study().cohort().real() == null ? "simulated patient" : "real patient";
    }

    /** What no number of patients would mend. */
    String limits() {
        Optional<RealReport> real = RealReport.of(analysis.study());
        return real.map(RealReport::limits)
                        .orElse(
                                "This is a simulation, and the intervals cover only the chance in its patients and its noise. It has "
                                        + (analysis.study()
                                                                .protocol()
                                                                .setup()
                                                                .physics()
                                                                .breathing()
                                                        == null
                                                ? "no breathing or other motion, no mismatch between PET and CT,"
                                                : "no motion but breathing, which is the same in every scan,")
                                        + " and no calibration or injection error, so real scans repeat less well.")
                + (analysis.study().tasks().detects()
                        ? " A model observer is no physician: its figures compare methods and doses, and do not predict what a person would score."
                        : " Lesions are measured where they are known to be, so this study shows nothing about detecting them; the task detect would.")
                + (analysis.study().tasks().regions() == null
                        ? ""
                        : " Regions are measured in their true outlines, with no error of segmentation or registration.")
                + (analysis.study().tasks().quantifies()
                                || analysis.study().tasks().regions() != null
                        ? ""
                        : " The study has no task quantify, so it gives no bias or precision of SUV.")
                + (analysis.study().fits()
                        ? " The intervals hold for the models as they were fitted; other fitting patients would give other models."
                        : "")
                + " Nothing is shown about patient care."
                + (analysis.study().cohort().sharedAnatomy()
                        ? " All patients share one anatomy, so the figures hold for that body and say nothing of other builds."
                        : real.isPresent()
                                ? ""
                                : " The patients are procedural, and were not fitted to a real cohort.");
    }
}
