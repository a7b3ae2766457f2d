package org.merit.workflow.accuracy;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.stats.Estimate;
import org.merit.stats.Verdict;
import org.merit.stats.accuracy.Figure;

/**
 * One figure of each method, judged against the reference's by a margin in that figure's units.
 *
 * @param figure null where agreement is judged, and not a figure of each method
 */
record Judgement(
        AccuracyAnalysis analysis, Term term, @Nullable Figure figure, double margin) {
    /** Empty without a margin. It refuses a figure that the table cannot give, and computes nothing. */
    static Optional<Judgement> of(AccuracyAnalysis analysis) {
        Double margin = analysis.options.against().margin();
        if (margin == null) {
            return Optional.empty();
        }
        boolean repeated = AccuracyAnalysis.isRepeated(analysis.reference);
        Term usual =
                analysis.hasTruth() ? Term.EMSE : repeated ? Term.INDIVIDUAL_EQUIVALENCE : Term.LIMITS_OF_AGREEMENT;
        String key = Objects.requireNonNullElse(analysis.options.figure(), usual.key());
        Figure figure = Stream.of(Figure.values())
                .filter(one -> one.text().equals(key))
                .findFirst()
                .orElse(null);
        Term term = figure != null
                ? Term.of(figure)
                : key.equals(Term.LIMITS_OF_AGREEMENT.key()) ? Term.LIMITS_OF_AGREEMENT : Term.INDIVIDUAL_EQUIVALENCE;
        boolean truth = figure != null && MethodSample.needsTruth(figure);
        if (truth ? !analysis.hasTruth() : !repeated && !term.equals(Term.LIMITS_OF_AGREEMENT)) {
            throw new InputException(
                    "--figure " + key + " needs " + (truth ? "true values" : "replicates of the reference")
                            + ", and the table has none. Add them, or use --figure " + usual.key() + ".");
        }
        if (term.fraction() && margin >= 1) {
            throw new InputException("--margin is " + Numbers.plain(margin) + ", but " + key
                    + " is a fraction. Write 0.05 for 5 percentage points.");
        }
        return Optional.of(new Judgement(analysis, term, figure, margin));
    }

    /** How much worse than the reference a method is, or how far from it. */
    Estimate loss(MethodSample method) {
        if (figure != null) {
            return AccuracyAnalysis.comparison(figure, method, analysis.reference)
                    .loss();
        }
        if (term.equals(Term.INDIVIDUAL_EQUIVALENCE)) {
            return found(term, method);
        }
        Estimate below = found(Term.LOWER_LIMIT, method).map(limit -> -limit);
        Estimate above = found(Term.UPPER_LIMIT, method);
        return Estimate.between(
                Math.max(below.value(), above.value()),
                Math.max(below.lower(), above.lower()),
                Math.max(below.upper(), above.upper()),
                above.patients());
    }

    private Estimate found(Term wanted, MethodSample method) {
        return Value.find(analysis.agreement, wanted, method.name())
                .map(Value::estimate)
                .orElse(Estimate.undefined(""));
    }

    String verdict(MethodSample method) {
        Estimate loss = loss(method);
        Verdict verdict = Verdict.of(loss.lower(), loss.upper(), margin);
        if (figure != null || verdict == Verdict.INCONCLUSIVE) {
            return verdict.text();
        }
        return verdict == Verdict.NON_INFERIOR ? "interchangeable" : "not interchangeable";
    }

    /** Null for every difference but those that are judged. */
    @Nullable
    String verdict(Value difference) {
        return analysis.others.stream()
                .filter(one -> difference.term().equals(term)
                        && difference.second().equals(analysis.reference.name())
                        && difference.first().equals(one.name()))
                .findFirst()
                .map(this::verdict)
                .orElse(null);
    }

    /** Such as "a margin of 0.5 on the EMSE, in squared units". */
    String words() {
        boolean squared =
                figure == Figure.EMSE || figure == Figure.VARIANCE || term.equals(Term.INDIVIDUAL_EQUIVALENCE);
        return "a margin of " + Numbers.plain(term.scale() * margin)
                + (term.fraction() ? " percentage points" : squared ? " (squared units)" : "") + " on the "
                + (figure != null && figure.isBias() ? "size of the " : "") + term.name();
    }
}
