package org.merit.stats.fit;

import java.util.Arrays;
import java.util.List;
import org.merit.stats.figure.Curve;

/** A family of ROC curves. A curve is named by its coordinates: the parameters, transformed so that any value is legal. */
interface Family {
    /** Coordinates to start the search from, given the distance between unit normals that have the empirical area. */
    List<double[]> starts(double separation);

    Member at(Jet[] coordinates);

    /** The curve, with derivatives by its coordinates and then by the threshold if {@code derivatives} is set. */
    default Member at(double[] coordinates, boolean derivatives) {
        Jet[] jets = new Jet[coordinates.length];
        Arrays.setAll(jets, i -> Jet.variable(coordinates[i], i, derivatives ? jets.length + 1 : 0));
        return at(jets);
    }

    /** Where a curve has several names, changes the thresholds and then coordinates given to the usual one. */
    default void tidy(double[] unknowns) {}

    /** One curve of the family. */
    interface Member {
        /** Further out than any threshold of use. */
        double FAR = 1e3;

        /** The false and the true positive fraction at a threshold; both fall as it rises. */
        Jet[] point(Jet threshold);

        double area();

        /** The parameters as the literature names them, in order. */
        List<Parameter> parameters();

        default double lowestThreshold() {
            return -FAR;
        }

        default double highestThreshold() {
            return FAR;
        }

        /** The two fractions as plain numbers, for a member without derivatives. */
        default double[] fractions(double threshold) {
            Jet[] point = point(Jet.variable(threshold, 0, 0));
            return new double[] {point[0].value(), point[1].value()};
        }

        /** The share of all cases that is above a threshold. */
        default double above(double threshold, double prevalence) {
            double[] fractions = fractions(threshold);
            return (1 - prevalence) * fractions[0] + prevalence * fractions[1];
        }

        /** Points evenly spaced along the curve. */
        default Curve drawn() {
            int steps = 200;
            double[] fpf = new double[steps + 1];
            double[] tpf = new double[steps + 1];
            for (int i = 1; i <= steps; i++) {
                double[] point = i < steps ? fractions(threshold((double) i / steps, 0.5)) : new double[] {1, 1};
                fpf[i] = Math.max(fpf[i - 1], Math.min(1, point[0]));
                tpf[i] = Math.max(tpf[i - 1], Math.min(1, point[1]));
            }
            return new Curve(fpf, tpf);
        }

        /** The inverse of {@link #above}, by bisection. */
        default double threshold(double share, double prevalence) {
            double low = Math.max(-FAR, lowestThreshold());
            double high = Math.min(FAR, highestThreshold());
            for (int i = 0; i < 40; i++) {
                double middle = (low + high) / 2;
                if (above(middle, prevalence) > share) {
                    low = middle;
                } else {
                    high = middle;
                }
            }
            return (low + high) / 2;
        }
    }
}
