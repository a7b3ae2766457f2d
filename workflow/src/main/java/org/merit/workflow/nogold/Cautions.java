package org.merit.workflow.nogold;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.merit.stats.nogold.Fit;
import org.merit.stats.nogold.Noise;
import org.merit.stats.nogold.verdict.Conflict;
import org.merit.stats.study.Ids;
import org.merit.workflow.comparison.Prose;

/** What a reader of the numbers must be warned of, whatever the verdict. */
final class Cautions {
    /** What a PET study needed (Jha et al. 2017). */
    private static final int CASES_FOR_CONSISTENCY = 80;

    /** Beyond this relative NSR, the truth explains under a tenth of a method's variance. */
    private static final double UNRELATED = 3;

    private final Ranked ranked;
    private final List<String> warnings = new ArrayList<>();

    Cautions(Ranked ranked) {
        this.ranked = ranked;
    }

    List<String> all() {
        if (ranked.cases() < CASES_FOR_CONSISTENCY) {
            warnings.add("There are only " + ranked.cases() + " cases. A published PET study needed more than "
                    + CASES_FOR_CONSISTENCY + " lesions for consistent results.");
        }
        Conflict conflict = ranked.assessment().conflict();
        if (conflict.found() && !conflict.changesBest()) {
            warnings.add(ReasonWords.conflict(conflict.p())
                    + ". The best method is the same without them, but the NSRs may be distorted."
                    + " Bring --bounds close to the range of the true values, or widen the priors.");
        }
        Fit independent = ranked.assessment().fit(Noise.INDEPENDENT);
        about(
                k -> independent.relativeNsr(k) > UNRELATED,
                names -> "The other methods are hardly related to " + names
                        + ". If that is a covariate and not a method, leave it out with --methods.");
        about(
                k -> independent.slope(k) < 0 && independent.relativeNsr(k) <= UNRELATED && anyRises(independent),
                names -> "The values of " + names
                        + " fall as the others rise. Check that all methods measure the same quantity.");
        if (IntStream.range(0, independent.methods())
                        .filter(independent::noiseNearFloor)
                        .count()
                > 1) {
            about(
                    independent::noiseNearFloor,
                    names -> "The methods " + names
                            + " agree almost exactly. If one is a copy, perhaps in another unit, leave it out with --methods.");
        }
        ranked.noises().forEach(this::ofFit);
        return warnings;
    }

    private static boolean anyRises(Fit fit) {
        return IntStream.range(0, fit.methods()).anyMatch(k -> fit.slope(k) > 0);
    }

    private void ofFit(Noise noise) {
        Fit fit = ranked.assessment().fit(noise);
        String with = "With " + ReasonWords.noise(noise) + ", ";
        about(
                fit::noiseNearFloor,
                names -> with + "the noise of " + names
                        + " ended near the floor of the fit. Such an NSR is not a finding: the"
                        + " method is too precise to measure against these others, or errors are shared.");
        if (fit.singular()) {
            warnings.add(
                    with + "the fitted noise covariance is singular, as is common when the data say little about it."
                            + " Do not quote that fit's correlations or the size of its NSRs.");
        }
        if (fit.shapeOnBox()) {
            warnings.add(with
                    + "the distribution of the true values ended at a limit of its shapes, so slopes and intercepts are poorly"
                    + " determined. Relative NSR is less affected.");
        }
        if (!fit.converged()) {
            warnings.add(with + "the fit did not converge.");
        }
        int failures = ranked.assessment().bootstrap(noise).failures();
        if (failures > 0) {
            warnings.add(with + failures + " of " + ranked.options().resamples()
                    + " resamples could not be fitted, and were left out.");
        }
    }

    private void about(IntPredicate applies, UnaryOperator<String> warning) {
        List<String> names = IntStream.range(0, ranked.methods().size())
                .filter(applies)
                .mapToObj(k -> Ids.quote(ranked.methods().get(k)))
                .toList();
        if (!names.isEmpty()) {
            warnings.add(warning.apply(Prose.list(names)));
        }
    }
}
