package org.merit.learn.outcome;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What is settled before any patient is seen.
 *
 * @param mostFeatures the most that a model may use
 * @param horizon by which a learner of binary outcomes counts events that have times; otherwise unused
 */
public record Recipe(Learner learner, Screen screen, int mostFeatures, double horizon) {
    /** The folds of the training patients by which a pipeline is tuned. */
    public static final int INNER_FOLDS = 5;

    public static final int DEFAULT_MOST_FEATURES = 20;

    public Recipe(Learner learner, Screen screen, int mostFeatures) {
        this(learner, screen, mostFeatures, Double.NaN);
    }

    /** The numbers of features to try when so many are at hand. */
    List<Integer> sizes(int available) {
        int most = Math.min(mostFeatures, available);
        return IntStream.of(1, 2, 5, 10, 20, 50, 100, most)
                .filter(size -> size <= most)
                .distinct()
                .boxed()
                .toList();
    }

    Recipe without(Set<String> patients) {
        return new Recipe(learner, screen.without(patients), mostFeatures, horizon);
    }
}
