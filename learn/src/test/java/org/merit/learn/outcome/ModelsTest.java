package org.merit.learn.outcome;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.merit.core.Seed;

class ModelsTest {
    private static final double[][] POINTS = {{0.5, 1}, {-0.5, 1}, {0, -2}};

    private final double[][] rows = IntStream.range(0, 40)
            .mapToObj(i -> new double[] {Math.sin(i * 1.3), 2 * Math.cos(i * 0.7)})
            .toArray(double[][]::new);
    private final boolean[] events = new boolean[40];

    ModelsTest() {
        for (int i = 0; i < 40; i++) {
            events[i] = rows[i][0] * rows[i][1] + 0.6 * Math.sin(i * 2.9) > 0.3;
        }
    }

    /** scikit-learn 1.9.1: SVC(C=10, gamma=0.5, class_weight="balanced", tol=1e-8). LIBSVM stops here at 1e-3. */
    @Test
    void theSvmMatchesScikitLearn() {
        assertThat(scores(Svm.fit(rows, events, 10, 0.5)))
                .containsExactly(new double[] {0.24441225, -2.11576544, -0.16554603}, within(5e-3));
    }

    /** scikit-learn 1.9.1: LogisticRegression(C=0.1, tol=1e-12) on columns scaled by their sample SDs. */
    @Test
    void theLogisticModelMatchesScikitLearn() {
        assertThat(scores(Linear.fit(rows, Target.binary(events), 10)))
                .containsExactly(new double[] {-0.545591349, -0.489475802, 0.153022044}, within(1e-6));
    }

    @Test
    void theForestLearnsAnInteractionWithItsProbabilities() {
        Cohorts noise = Cohorts.binary(2000, 3, 0, 1);
        double[][] x = Columns.transposed(noise.features().columns(), 2000);
        // The outcome follows the sign of a product, but is flipped when a third normal is in its top tenth.
        double[] response = Arrays.stream(x)
                .mapToDouble(row -> (row[0] * row[1] > 0) == (row[2] < 1.2816) ? 1 : 0)
                .toArray();
        double[][] seen = Arrays.stream(x).map(row -> Arrays.copyOf(row, 2)).toArray(double[][]::new);
        RandomForest forest = RandomForest.fit(seen, response, 30, 100, new Seed(1));
        assertThat(forest.score(new double[] {1, 1}) + forest.score(new double[] {-1, -1}))
                .isCloseTo(2 * 0.9, within(0.2));
        assertThat(forest.score(new double[] {1, -1}) + forest.score(new double[] {-1, 1}))
                .isCloseTo(2 * 0.1, within(0.2));
    }

    @Test
    void coxRisksFollowTheTrueHazard() {
        Cohorts cohort = Cohorts.survival(4000, 1, 1, 1);
        Linear cox = Linear.fit(Columns.transposed(cohort.features().columns(), 4000), cohort.target(), 0.1);
        assertThat(cox.risk(cox.score(new double[] {1}), 0.3)).isCloseTo(1 - Math.exp(-0.3 * Math.E), within(0.025));
        assertThat(cox.risk(0, 1e6)).isNaN();
    }

    @Test
    void likelihoodsAndLogRankScoresMatchSumsByHand() {
        double[] scores = {Math.log(3), Math.log(2), 0};
        boolean[] flags = {true, true, false};
        Target survival = new Target(flags, new double[] {1, 2, 2});
        assertThat(survival.logLikelihood(scores)).isCloseTo(Math.log(3 / 6.0 * 2 / 3), within(1e-14));
        assertThat(survival.response()).containsExactly(new double[] {2 / 3.0, 1 / 6.0, -5 / 6.0}, within(1e-14));
        assertThat(Target.binary(flags).logLikelihood(scores)).isCloseTo(Math.log(3 / 4.0 * 2 / 3 / 2), within(1e-14));
        assertThat(Columns.percentiles(new double[] {5, 0.0, -0.0, -1})).containsExactly(0.875, 0.5, 0.5, 0.125);
    }

    private static double[] scores(Scorer scorer) {
        return Arrays.stream(POINTS).mapToDouble(scorer::score).toArray();
    }
}
