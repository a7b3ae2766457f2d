package org.merit.learn.outcome;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.merit.core.Seed;
import org.merit.stats.accuracy.Replicates;
import org.merit.stats.outcome.Influence;

class LeakTest {
    private static final Seed SEED = new Seed(3);

    @Test
    void aThousandNoiseFeaturesGiveAnAucOfOneHalf() {
        int runs = 12;
        double sum = 0;
        for (int run = 0; run < runs; run++) {
            Cohorts cohort = Cohorts.binary(100, 1000, 0, run);
            sum += cohort.pooled(cohort.validate(Learner.LOGISTIC, run), CrossValidation.Fold::percentiles)
                    .value();
        }
        // One AUC of 40 against 60 has the variance 2 × 101 / (12 × 40 × 60). Selecting first would give about 0.9.
        assertThat(sum / runs).isCloseTo(0.5, within(2.5 * Math.sqrt(2 * 101.0 / (12 * 40 * 60) / runs)));
    }

    @Test
    void poolingByPercentilesIsUnbiasedAndOneFeatureDoublesTheVariance() {
        int runs = 200;
        double errors = 0;
        double squares = 0;
        double variances = 0;
        for (int run = 0; run < runs; run++) {
            Cohorts cohort = Cohorts.binary(50, 1, 0, run);
            Influence auc = cohort.pooled(cohort.validate(Learner.LOGISTIC, run), CrossValidation.Fold::percentiles);
            errors += auc.value() - 0.5;
            squares += Math.pow(auc.value() - 0.5, 2);
            variances += auc.se() * auc.se();
        }
        assertThat(errors / runs).isCloseTo(0, within(2.5 * Math.sqrt(squares) / runs));
        // A variance from 200 runs has a relative SE of about a tenth.
        assertThat(squares / variances).isCloseTo(2, within(0.5)).isLessThan(CrossValidation.VARIANCE_FACTOR);
    }

    @ParameterizedTest
    @EnumSource(Learner.class)
    void heldOutPatientsCannotChangeWhatAFoldFits(Learner learner) {
        Cohorts cohort = Cohorts.of(learner, 60, 8, 1, 1);
        Features plain = cohort.features();
        Features features = new Features(
                plain.patients(),
                IntStream.range(0, 60).mapToObj(i -> "scanner " + i % 2).toList(),
                plain.names(),
                plain.columns());
        Arrays.setAll(features.columns()[0], i -> i % 11 == 0 ? Double.NaN : features.columns()[0][i]);
        Folds folds = Folds.deal(features, cohort.target(), 5, SEED);
        Fitted before = CrossValidation.fold(
                        features, cohort.target(), recipe(learner, features, Set.of()), folds, 2, SEED)
                .fitted();

        Random random = new Random(1);
        int[] held = folds.heldOut(features, 2);
        for (int row : held) {
            Arrays.stream(features.columns()).forEach(column -> column[row] = 1000 * random.nextGaussian());
            cohort.target().events()[row] ^= true;
            if (cohort.target().isSurvival()) {
                cohort.target().times()[row] = 50 * random.nextDouble();
            }
        }
        Recipe spoilt = recipe(learner, features, Set.copyOf(features.rows(held).patients()));
        Fitted after = CrossValidation.fold(features, cohort.target(), spoilt, folds, 2, SEED)
                .fitted();

        assertThat(before.pipeline().preparation().names()).contains("f0");
        assertThat(after).usingRecursiveComparison().isEqualTo(before);
        assertThat(spoilt.screen().drops(features)).containsEntry("f0", Drop.UNREPEATABLE);
    }

    @Test
    void aPatientsRowsStayTogetherAndEachFoldHasItsShareOfEvents() {
        Cohorts cohort = Cohorts.binary(50, 1, 0, 1);
        int[] thrice = IntStream.range(0, 150).map(i -> i % 50).toArray();
        Features features = cohort.features().rows(thrice);
        Target target = cohort.target().rows(thrice);
        Folds folds = Folds.deal(features, target, 5, SEED);
        for (int fold = 0; fold < 5; fold++) {
            Split split = Split.of(features, target, Cohorts.recipe(Learner.LOGISTIC), folds, fold);
            assertThat(split.heldOut().patients())
                    .hasSize(30)
                    .doesNotContainAnyElementsOf(split.training().patients());
            assertThat(Arrays.stream(split.hidden().response()).sum()).isEqualTo(12);
        }
        int[] reversed = IntStream.range(0, 50).map(i -> 49 - i).toArray();
        assertThat(Folds.deal(features.rows(reversed), target.rows(reversed), 5, SEED))
                .isEqualTo(folds);
    }

    /** Every retest is exact, but for those of the wild patients. */
    private static Recipe recipe(Learner learner, Features features, Set<String> wild) {
        Map<String, List<Replicates>> retest = new HashMap<>();
        for (String name : features.names()) {
            List<Replicates> lesions = new ArrayList<>();
            for (String patient : features.patients()) {
                double value = lesions.size();
                double error = wild.contains(patient) ? 1000 : 0;
                lesions.add(new Replicates(patient, "", Double.NaN, new double[] {value - error, value + error}));
            }
            retest.put(name, lesions);
        }
        return new Recipe(learner, new Screen(Set.of(), new Retest(retest), 0.75, "f7", 0.9), 2);
    }
}
