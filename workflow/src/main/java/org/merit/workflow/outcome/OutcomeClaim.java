package org.merit.workflow.outcome;

import java.util.Optional;
import org.merit.core.Numbers;
import org.merit.core.result.Claim;
import org.merit.workflow.comparison.Comparison;
import org.merit.workflow.comparison.Finding;
import org.merit.workflow.comparison.Prose;
import org.merit.workflow.comparison.SharedParts;

/** The claim that a comparison on outcomes supports. It is clinical only for real patients whom no method has seen. */
final class OutcomeClaim {
    private OutcomeClaim() {}

    /** Empty if no method's figure has an interval. */
    static Optional<Claim> of(Sample sample, Comparison leading, ClaimFacts facts, Origin origin) {
        if (leading.figures().stream().noneMatch(one -> one.interval().hasLimits())) {
            return Optional.empty();
        }
        Claim.Level level = !origin.independent()
                ? Claim.Level.PROOF_OF_CONCEPT
                : facts.simulated() ? Claim.Level.TECHNICAL : Claim.Level.CLINICAL;
        return Optional.of(new Claim(
                level,
                sample.timed()
                        ? "Prognosis: ranking patients by their risk of the event, with a horizon of "
                                + Numbers.plain(sample.horizon()) + "."
                        : "Classification: telling patients with the outcome from those without.",
                Prose.count(sample.outcomes().size(), facts.simulated() ? "simulated patient" : "patient") + ", with "
                        + Prose.count(sample.outcomes().eventCount(), "event") + ". "
                        + stated(facts.population(), "Who they are is not stated: add --population."),
                stated(facts.imaging(), "Not stated: add --imaging, with the scanner, tracer and reconstruction."),
                origin.extraction(),
                Finding.results(leading) + SharedParts.margin(leading.choice()),
                stated(
                        facts.outcome(),
                        "The recorded outcome. How it was established is not stated: add --outcome-source."),
                origin.limits()
                        + (facts.simulated() ? " The data are simulated, and show nothing about real patients." : "")
                        + (sample.timed() ? " Censoring is assumed to be unrelated to risk." : "")
                        + " Foretelling an outcome does not show that acting on a score helps patients."));
    }

    private static String stated(String text, String otherwise) {
        return text.isBlank() ? otherwise : text.strip().replaceFirst("(?<![.!?])$", ".");
    }
}
