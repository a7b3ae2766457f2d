package org.merit.learn.outcome;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.merit.stats.Matrices;
import org.merit.stats.Numbers;

/**
 * The checks of features that do not look at the outcome.
 *
 * @param unlisted features that were ruled out beforehand
 * @param volume the feature that holds the volume, if any. It is a candidate itself, unless it is unlisted
 * @param mostCorrelation above this absolute Spearman correlation, a feature restates the volume or another feature
 */
public record Screen(
        Set<String> unlisted,
        Retest retest,
        double leastIcc,
        @Nullable String volume,
        double mostCorrelation) {
    public static final Screen DEFAULT = new Screen(Set.of(), Retest.NONE, 0.75, null, 0.9);

    /** The share of rows in which a feature may be undefined. */
    public static final double MOST_MISSING = 0.2;

    Screen without(Set<String> patients) {
        return new Screen(unlisted, retest.without(patients), leastIcc, volume, mostCorrelation);
    }

    public boolean passesAny(Features features) {
        return drops(features).size() < features.names().size();
    }

    /** The features that fail, each with its first reason. */
    Map<String, Drop> drops(Features features) {
        int place = volume == null ? -1 : features.names().indexOf(volume);
        double[] volumes = place < 0 ? null : Columns.unitRanks(features.columns()[place]);
        Map<String, Drop> drops = new HashMap<>();
        for (int i = 0; i < features.columns().length; i++) {
            String name = features.names().get(i);
            double[] values = features.columns()[i];
            double[] defined = Columns.defined(values);
            if (unlisted.contains(name)) {
                drops.put(name, Drop.UNLISTED);
            } else if (values.length - defined.length > MOST_MISSING * values.length) {
                drops.put(name, Drop.MISSING);
            } else if (Numbers.isConstant(defined)) {
                drops.put(name, Drop.CONSTANT);
            } else if (retest.fails(name, leastIcc)) {
                drops.put(name, Drop.UNREPEATABLE);
            } else if (volumes != null && i != place && alike(volumes, Columns.unitRanks(values))) {
                drops.put(name, Drop.VOLUME);
            }
        }
        return drops;
    }

    boolean alike(double[] unitRanks, double[] otherUnitRanks) {
        return Math.min(1, Math.abs(Matrices.dot(unitRanks, otherUnitRanks))) > mostCorrelation;
    }
}
