package org.merit.learn.outcome;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.merit.core.Seed;

class SelectionTest {
    @ParameterizedTest
    @EnumSource(Learner.class)
    void aPlantedSignalIsFound(Learner learner) {
        Cohorts cohort = Cohorts.of(learner, 150, 40, 2, 5);
        Fitted fitted = Fitted.on(cohort.features(), cohort.target(), Cohorts.recipe(learner), new Seed(1));
        assertThat(fitted.pipeline().preparation().names()).startsWith("f0");
        Cohorts fresh = Cohorts.of(learner, 1000, 40, 2, 6);
        double best = fresh.target().concordance(fresh.features().columns()[0]);
        assertThat(fresh.concordance(fitted.pipeline().scores(fresh.features())).value())
                .isGreaterThan(best - 0.05);
    }

    @Test
    void eachScreenGivesItsReason() {
        Cohorts cohort = Cohorts.binary(100, 8, 2, 1);
        double[][] columns = cohort.features().columns();
        Arrays.fill(columns[2], 7);
        Arrays.fill(columns[3], 0, 21, Double.NaN);
        Arrays.setAll(columns[4], i -> -Math.exp(3 * columns[7][i]));
        Arrays.setAll(columns[5], i -> Math.pow(columns[0][i], 3));
        Arrays.fill(columns[6], 0, 20, Double.NaN);
        Screen screen = new Screen(Set.of("f1"), Retest.NONE, 0.75, "f7", 0.9);
        Selection selection =
                Selection.fit(cohort.features(), cohort.target(), new Recipe(Learner.LOGISTIC, screen, 20));
        assertThat(selection.drops())
                .isEqualTo(Map.of(
                        "f1",
                        Drop.UNLISTED,
                        "f2",
                        Drop.CONSTANT,
                        "f3",
                        Drop.MISSING,
                        "f4",
                        Drop.VOLUME,
                        "f5",
                        Drop.REDUNDANT));
        assertThat(selection.preparation().names()).containsExactlyInAnyOrder("f0", "f6", "f7");
    }

    @ParameterizedTest
    @EnumSource(Learner.class)
    void withNoFeatureLeftAllPatientsTie(Learner learner) {
        Cohorts cohort = Cohorts.of(learner, 40, 1, 0, 1);
        Arrays.fill(cohort.features().columns()[0], Double.NaN);
        Pipeline pipeline = Fitted.on(cohort.features(), cohort.target(), Cohorts.recipe(learner), new Seed(1))
                .pipeline();
        assertThat(Set.copyOf(pipeline.scores(cohort.features()).values()))
                .singleElement()
                .matches(Double::isFinite);
    }

    @Test
    void combatUncoversASignalAndANewBatchCanBeAligned() {
        Cohorts cohort = Cohorts.binary(200, 5, 2, 1);
        Features features = scanned(cohort.features(), List.of("a", "bbbbbbbbb"));
        Pipeline pipeline = Fitted.on(features, cohort.target(), Cohorts.recipe(Learner.LOGISTIC), new Seed(1))
                .pipeline();
        Cohorts fresh = Cohorts.binary(2000, 5, 2, 2);
        Features others = scanned(fresh.features(), List.of("a", "bbbbbbbbb", "ccc"));
        assertThat(NewBatches.of(pipeline, others)).containsExactly("ccc");
        // Φ(2 / √2) = 0.921, with an SE of 0.006 and a little lost to fitting.
        assertThat(fresh.concordance(NewBatches.ALIGN.extend(pipeline, others).scores(others))
                        .value())
                .isCloseTo(0.921, within(0.025));
        assertThat(fresh.concordance(
                                NewBatches.UNCHANGED.extend(pipeline, others).scores(others))
                        .value())
                .isLessThan(0.85);
    }

    /** A batch multiplies the features by the length of its name, and adds ten times that. */
    private static Features scanned(Features features, List<String> scanners) {
        List<String> batches = IntStream.range(0, features.size())
                .mapToObj(i -> scanners.get(i % scanners.size()))
                .toList();
        for (double[] column : features.columns()) {
            Arrays.setAll(column, i -> (column[i] + 10) * batches.get(i).length());
        }
        return new Features(features.patients(), batches, features.names(), features.columns());
    }
}
