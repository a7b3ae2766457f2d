package org.merit.stats.fit;

import java.util.List;
import java.util.function.Supplier;
import org.merit.stats.figure.Curve;

/** A fitted ROC curve. */
public final class RocFit {
    private final List<Parameter> parameters;
    private final double area;
    private final double logLikelihood;
    private final int innerPoints;
    private final Supplier<Curve> curve;

    private RocFit(
            List<Parameter> parameters, double area, double logLikelihood, int innerPoints, Supplier<Curve> curve) {
        this.parameters = parameters;
        this.area = area;
        this.logLikelihood = logLikelihood;
        this.innerPoints = innerPoints;
        this.curve = curve;
    }

    static RocFit of(Likelihood.Maximum best, Categories ratings, Categories runs) {
        Family.Member curve = best.curve();
        // Within a run the thresholds are free to fit every rating exactly.
        double withinRuns = ratings.saturatedLogLikelihood() - runs.saturatedLogLikelihood();
        return new RocFit(
                curve.parameters(), curve.area(), best.logLikelihood() + withinRuns, runs.innerPoints(), curve::drawn);
    }

    static RocFit degenerate(Family family, Categories ratings) {
        List<Parameter> undefined = family.at(family.starts(1).get(0), false).parameters().stream()
                .map(parameter -> new Parameter(parameter.name(), Double.NaN))
                .toList();
        Curve limit = ratings.limit();
        return new RocFit(undefined, ratings.size() == 0 ? Double.NaN : limit.area(), Double.NaN, 0, () -> limit);
    }

    public List<Parameter> parameters() {
        return parameters;
    }

    public double area() {
        return area;
    }

    /** Σ n ln p over the distinct ratings of both classes; NaN in a degenerate fit. */
    public double logLikelihood() {
        return logLikelihood;
    }

    /**
     * Whether no operating point lies strictly inside the unit square, so that the likelihood has no finite maximum. The
     * area is then 1 if the points reach both the left and the top edge, and otherwise the empirical one.
     */
    public boolean degenerate() {
        return innerPoints == 0;
    }

    /** Why the fit should not be trusted, or empty. */
    public String note() {
        return switch (innerPoints) {
            case 0 ->
                "degenerate: no operating point lies inside the unit square, so the area is "
                        + (area == 1 ? "the model's limit of 1" : "the empirical one");
            case 1 -> "only one operating point lies inside the unit square, which does not settle the curve's shape";
            default -> "";
        };
    }

    /** TPF against FPF, from (0, 0) to (1, 1). */
    public Curve curve() {
        return curve.get();
    }
}
