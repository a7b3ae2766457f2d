package org.merit.stats.nogold;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.stats.Matrices;

/** What a fit maximises: the log-likelihood of the cases and of any calibration cases, less the priors' penalties. */
record Objective(
        Coordinates coordinates, Sample sample, @Nullable Sample known, List<Penalty> penalties) {
    /** Beyond this noise precision, rounding would swamp the likelihood. */
    private static final double MAX_PRECISION = 1e9;

    static Objective of(Readings readings, Standardised data, Model model, Noise noise) {
        Calibration calibration = model.calibration();
        return new Objective(
                new Coordinates(data.column.length, model.family(), noise),
                data.sample,
                calibration == null ? null : known(calibration, data, model.range()),
                model.priors().stream()
                        .map(prior -> new Penalty(prior, readings.methods(), data, model.range()))
                        .toList());
    }

    private static Sample known(Calibration calibration, Standardised data, Bounds bounds) {
        int methods = data.column.length;
        double[][] rows = new double[calibration.truth().length][];
        for (int i = 0; i < rows.length; i++) {
            if (calibration.values()[i].length != methods) {
                throw new InputException(
                        "Each calibration case needs a value for each of the " + methods + " methods.");
            }
            rows[i] = Arrays.copyOf(data.convert(calibration.values()[i]), methods + 1);
            rows[i][methods] = (calibration.truth()[i] - bounds.low()) / bounds.width();
        }
        return Sample.of(Matrices.transposed(rows));
    }

    Objective with(Noise noise) {
        return new Objective(new Coordinates(sample.sums.length, coordinates.family, noise), sample, known, penalties);
    }

    boolean informed() {
        return known != null || !penalties.isEmpty();
    }

    /** The value and the gradient at a point. The value is −∞ where it cannot be computed. */
    Ascent.Point at(double[] x, IntegralTable.Accuracy accuracy) {
        Parameters p = coordinates.unpack(x);
        boolean computable = p.information > 1e-12;
        for (int k = 0; k < p.slope.length; k++) {
            computable &= p.precision[k][k] < MAX_PRECISION;
        }
        if (!computable) {
            return new Ascent.Point(x, Double.NEGATIVE_INFINITY, new double[x.length]);
        }
        Gradient gradient = new Gradient(p.slope.length);
        gradient.addUnknown(p, sample, accuracy);
        addKnowledge(gradient, p);
        return new Ascent.Point(x, gradient.value, coordinates.chain(p, gradient, sample.total));
    }

    /** Adds the terms of the calibration cases and the priors. */
    void addKnowledge(Gradient gradient, Parameters p) {
        if (known != null) {
            gradient.addKnown(p, known);
        }
        for (Penalty penalty : penalties) {
            penalty.addTo(gradient, p);
        }
    }

    /** A climb that stands at its start. */
    Ascent from(double[] start) {
        return new Ascent(
                x -> at(x, IntegralTable.Accuracy.SEARCH),
                coordinates.lower,
                coordinates.upper,
                start,
                x -> coordinates.information(x, sample.total));
    }
}
