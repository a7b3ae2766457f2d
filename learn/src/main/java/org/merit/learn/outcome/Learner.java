package org.merit.learn.outcome;

import java.util.List;
import java.util.Locale;
import org.merit.core.Seed;

/** A kind of model, with the one setting that is tuned beside the number of features. */
public enum Learner {
    LOGISTIC("ridge", 100.0, 10.0, 1.0, 0.1),
    COX("ridge", 100.0, 10.0, 1.0, 0.1),
    SVM("cost", 0.1, 1.0, 10.0),
    FOREST("leaf_size", 10.0, 3.0);

    private static final int TREES = 500;
    private static final int TREES_IN_TUNING = 50;

    private final String setting;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
    private final List<Double> values;

    Learner(String setting, Double... values) {
        this.setting = setting;
        this.values = List.of(values);
    }

    public String text() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The name of the tuned setting. */
    public String setting() {
        return setting;
    }

    public boolean suits(boolean survival) {
        return this == FOREST || (this == COX) == survival;
    }

    /** An SVM's time grows with the square of the rows, and a forest's file with their number. */
    public int mostRows() {
        return switch (this) {
            case LOGISTIC, COX -> Integer.MAX_VALUE;
            case SVM -> 5000;
            case FOREST -> 20_000;
        };
    }

    /** The values to try, from the smoothest model on. */
    List<Double> candidates() {
        return values;
    }

    /** With no features, every row gets the same score. */
    Scorer fit(double[][] rows, Target target, double value, boolean tuning, Seed seed) {
        return switch (this) {
            case LOGISTIC, COX -> Linear.fit(rows, target, value);
            case SVM -> Svm.fit(rows, target.events(), value, 1.0 / Math.max(1, rows[0].length));
            case FOREST ->
                RandomForest.fit(rows, target.response(), (int) value, tuning ? TREES_IN_TUNING : TREES, seed);
        };
    }

    /** How good held-out scores are. The likelihood also rewards calibration, which ranks cannot show. */
    double merit(double[] scores, Target target) {
        return this == LOGISTIC || this == COX ? target.logLikelihood(scores) : target.concordance(scores);
    }
}
