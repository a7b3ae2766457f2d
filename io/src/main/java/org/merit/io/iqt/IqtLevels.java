package org.merit.io.iqt;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Require;
import org.merit.learn.iqt.IqtModel;

/** What a model file holds: a model for each count level, or one model whose level was not stated. */
public record IqtLevels(List<Level> levels) {
    /** A model serves counts within this factor of its own. */
    private static final double REACH = 1.5;

    /** @param trueCounts those of the low-dose images that it was trained on, or null if they were not stated */
    public record Level(@Nullable Double trueCounts, IqtModel model) {
        public Level {
            Objects.requireNonNull(model);
            if (trueCounts != null) {
                Require.positive("true_counts", trueCounts);
            }
        }

        /** Such as "5M"; empty if not stated. */
        public String name() {
            return trueCounts == null ? "" : Numbers.count(trueCounts);
        }
    }

    public IqtLevels {
        levels = List.copyOf(levels);
        long stated = levels.stream()
                .map(Level::trueCounts)
                .filter(Objects::nonNull)
                .distinct()
                .count();
        if (levels.size() != Math.max(1, stated)) {
            throw new InputException("there must be one model, or one for each of several different count levels.");
        }
    }

    /**
     * The level nearest to these counts by ratio, or the only one.
     *
     * @throws InputException if there are several and no counts are given, or none is within a factor of 1.5
     */
    public Level at(@Nullable Double trueCounts) {
        if (levels.size() == 1 && (trueCounts == null || levels.get(0).trueCounts == null)) {
            return levels.get(0);
        }
        String names = levels.stream().map(Level::name).collect(Collectors.joining(", "));
        if (trueCounts == null) {
            throw new InputException("there is a model for each of " + names + " true counts. Give the image's"
                    + " counts with --true-counts, or in a column true_counts of the table of cases.");
        }
        return levels.stream()
                .filter(level -> ratio(level, trueCounts) <= REACH)
                .min(Comparator.comparingDouble(level -> ratio(level, trueCounts)))
                .orElseThrow(() -> new InputException("there is no model within a factor of 1.5 of "
                        + Numbers.count(trueCounts) + " true counts, only for " + names
                        + ". Train one at this level."));
    }

    private static double ratio(Level level, double trueCounts) {
        double own = Objects.requireNonNull(level.trueCounts);
        return Math.max(own / trueCounts, trueCounts / own);
    }
}
