package org.merit.workflow.nogold;

import java.util.stream.Collectors;
import org.merit.core.Numbers;
import org.merit.io.Product;
import org.merit.stats.Estimate;
import org.merit.stats.nogold.Bounds;
import org.merit.stats.nogold.Calibration;
import org.merit.stats.nogold.Family;
import org.merit.stats.nogold.Model;
import org.merit.stats.nogold.Noise;
import org.merit.stats.nogold.verdict.Assessment;
import org.merit.workflow.comparison.Prose;

/** What was analysed, and paragraphs for a paper's methods and results. */
final class PaperWords {
    private final Ranked ranked;
    private final Assessment assessment;

    PaperWords(Ranked ranked) {
        this.ranked = ranked;
        assessment = ranked.assessment();
    }

    /** Names every method, so that a column which was wrongly taken for one is seen. */
    String data() {
        int dropped = ranked.incomplete().size();
        return "The methods " + Prose.list(ranked.methods()) + " were compared in "
                + Prose.count(ranked.cases(), "case")
                + (ranked.patients() < ranked.cases() ? " of " + Prose.count(ranked.patients(), "patient") : "")
                + (ranked.options().log() ? ", as natural logarithms" : "")
                + (dropped == 0
                        ? "."
                        : "; " + Prose.count(dropped, "incomplete case") + (dropped == 1 ? " was" : " were")
                                + " dropped.");
    }

    String methods() {
        Model model = ranked.options().model();
        Bounds bounds = model.bounds();
        Calibration calibration = model.calibration();
        return data()
                + " Precision was ranked without a gold standard by regression without truth (Hoppin et al. 2002), in Merit "
                + Product.VERSION
                + ". Each method was taken to be linear in the true value, with normal noise, and true values to follow a "
                + (model.family() == Family.BETA ? "beta" : "truncated normal") + " distribution"
                + (bounds == null ? "" : " from " + end(bounds.low()) + " to " + end(bounds.high()))
                + ". The model was fitted by maximum "
                + (model.priors().isEmpty() ? "likelihood" : "a posteriori estimation with normal priors")
                + (calibration == null
                        ? ""
                        : ", together with " + Prose.count(calibration.truth().length, "reading") + " of known truth")
                + (assessment.has(Noise.CORRELATED)
                        ? ", with independent and with correlated noise"
                        : ", with independent noise")
                + ". The figure of merit was the noise-to-slope ratio (NSR) relative to the SD of the true values. Percentile intervals and rank"
                + " probabilities came from " + Prose.count(ranked.options().resamples(), "bootstrap resample")
                + " of the patients. Linearity, the noise, and whether the data can tell shared errors from the truth were tested before a ranking was accepted.";
    }

    String results() {
        VerdictWords verdict =
                new VerdictWords(ranked.readings(), assessment, ranked.options().log());
        int best = assessment.ranking().get(0);
        String finding = assessment.supported()
                ? "The most precise method was "
                        + Prose.named("method", ranked.methods().get(best)) + ", which came first in "
                        + ReasonWords.percent(assessment.pBest(best)) + " of resamples. "
                : "The data did not support a ranking. " + verdict.reasons() + " ";
        return finding + ranked.noises().stream().map(this::ratios).collect(Collectors.joining(" "))
                + " These figures concern precision, not bias.";
    }

    private String ratios(Noise noise) {
        return "With " + ReasonWords.noise(noise) + ", relative NSR was "
                + Prose.list(assessment.fit(noise).ranking().stream()
                        .map(k -> ratio(noise, k) + " for "
                                + Prose.named("method", ranked.methods().get(k)))
                        .toList())
                + (assessment.fit(noise).singular()
                        ? "; that fit's noise covariance was singular, so these sizes are unreliable."
                        : ".");
    }

    private String ratio(Noise noise, int method) {
        Estimate nsr = assessment.bootstrap(noise).nsr(method);
        String note = RankingReport.note(assessment.fit(noise), method);
        return note.isEmpty()
                ? Prose.number(nsr.value()) + " (95% CI " + Prose.number(nsr.lower()) + " to "
                        + Prose.number(nsr.upper()) + ")"
                : note;
    }

    private String end(double bound) {
        return Numbers.rounded(ranked.options().measured(bound), 6);
    }
}
