package org.merit.stats.nogold.verdict;

import java.util.ArrayList;
import java.util.List;
import org.merit.stats.nogold.Fit;
import org.merit.stats.nogold.Readings;

/**
 * One method against another, as a fit predicts it and as the data show it. With three methods, or correlated noise,
 * the fit reproduces the observed slope almost by construction, so agreement proves nothing.
 *
 * @param slope of the line on which the two would lie without noise, for method y against method x
 * @param expectedSlope the least-squares slope that the fit implies, flatter because x is noisy
 * @param observedSlope the least-squares slope of the data
 */
public record Relation(int y, int x, double slope, double intercept, double expectedSlope, double observedSlope) {
    /** Each later method against each earlier one. */
    public static List<Relation> all(Readings readings, Fit fit) {
        Covariances observed = Covariances.observed(readings);
        Covariances fitted = Covariances.fitted(fit, readings.methods().size());
        List<Relation> relations = new ArrayList<>();
        for (int x = 0; x < readings.methods().size(); x++) {
            for (int y = x + 1; y < readings.methods().size(); y++) {
                double slope = fit.slope(y) / fit.slope(x);
                double intercept = fit.intercept(y) - slope * fit.intercept(x);
                relations.add(new Relation(y, x, slope, intercept, fitted.slope(y, x), observed.slope(y, x)));
            }
        }
        return relations;
    }
}
