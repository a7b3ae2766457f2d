package org.merit.stats.harmonize;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.stats.harmonize.ComBatOptions.Prior;

class ComBatTest {
    private static final BatchDesign THREE_AND_THREE = design("AAABBB");

    @ParameterizedTest
    @EnumSource
    void aSingleFeatureGetsItsOwnEstimates(Prior prior) {
        // Means 2 and 14, SDs 1 and 4: the pooled mean is 8, and the pooled variance (2 + 32) / 6.
        double[][] values = {{1}, {2}, {3}, {10}, {14}, {18}};
        double sd = Math.sqrt(34 / 6.0);
        assertThat(ComBat.column(harmonised(values, THREE_AND_THREE, new ComBatOptions(prior, false, null)), 0))
                .containsExactly(new double[] {8 - sd, 8, 8 + sd, 8 - sd, 8, 8 + sd}, within(1e-12));
        assertThat(ComBat.column(harmonised(values, THREE_AND_THREE, new ComBatOptions(prior, true, "A")), 0))
                .containsExactly(new double[] {1, 2, 3, -2, 2, 6}, within(1e-12));
    }

    @Test
    void undefinedCellsStayUndefinedAndDoNotCount() {
        double[][] values = {{1}, {Double.NaN}, {2}, {3}, {10}, {14}, {18}};
        double[] result = ComBat.column(harmonised(values, design("AAAABBB"), ComBatOptions.DEFAULT), 0);
        assertThat(result[1]).isNaN();
        assertThat(result[6]).isCloseTo(8 + Math.sqrt(34 / 6.0), within(1e-12));
    }

    @Test
    void featuresThatCannotBeFittedAreLeftAndCostNoOther() {
        BatchDesign design = cohort(30);
        double[][] clean = noise(design, 4, 1);
        double[][] values = new double[30][];
        Arrays.setAll(values, i -> {
            double[] row = Arrays.copyOf(clean[i], 9);
            row[4] = 0.1 * 3 * (i + 1) / (i + 1);
            row[5] = i % 3 == 1 ? 7 : i;
            row[6] = i % 3 == 2 ? Double.NaN : i * i;
            row[7] = Double.NaN;
            row[8] = i % 2;
            return row;
        });
        ComBatModel model = fit(values, design, ComBatOptions.DEFAULT);
        assertThat(model.features().subList(4, 9))
                .extracting(FeatureFit::unchanged)
                .containsExactly(
                        "it is constant",
                        "it is constant in the batch 'B'",
                        "it has no value in the batch 'C'",
                        "it is undefined in every row",
                        "it holds only 0 and 1, as codes do");
        double[][] result = model.apply(values, design);
        double[][] expected = harmonised(clean, design, ComBatOptions.DEFAULT);
        for (int i = 0; i < 30; i++) {
            assertThat(result[i]).startsWith(expected[i]).endsWith(Arrays.copyOfRange(values[i], 4, 9));
        }
    }

    @Test
    void newSamplesAreHarmonisedWithTheirOwnCovariates() {
        // A is 2 age ± 1, and B is 2 age + 10 ± 3, with the errors orthogonal to age.
        double[][] values = {{3}, {3}, {5}, {9}, {15}, {11}, {13}, {21}};
        ComBatModel model = fit(
                values,
                design("AAAABBBB", numeric("age", 8, i -> i % 4 + 1)),
                new ComBatOptions(Prior.NONE, false, "A"));
        double[][] result =
                model.apply(new double[][] {{110}, {110}}, design("BB", numeric("age", 2, i -> 50 - 3 * i)));
        // B's SD has the divisor 3, and the reference's 4.
        assertThat(ComBat.column(result, 0)).containsExactly(new double[] {100, 94 + 6 / Math.sqrt(12)}, within(1e-12));
        assertThatThrownBy(() -> model.apply(new double[][] {{1}}, design("B"))).hasMessageContaining("'age'");
        assertThatThrownBy(() -> model.apply(new double[][] {{1}}, design("Z", numeric("age", 1, i -> 1))))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("not fitted on the batch 'Z'");
    }

    @Test
    void aCategoricalCovariateIsItsIndicatorsWhicheverComesFirst() {
        List<String> batches = cohort(36).batches();
        IntToDoubleFunction kind = i -> Math.floorDiv(i, 5) % 3;
        List<String> kinds = IntStream.range(0, 36)
                .mapToObj(i -> "k" + kind.applyAsDouble(i))
                .toList();
        BatchDesign named = new BatchDesign(batches, List.of(new Covariate.Categorical("kind", kinds)));
        BatchDesign coded = new BatchDesign(
                batches,
                List.of(
                        numeric("first", 36, i -> kind.applyAsDouble(i) == 0 ? 1 : 0),
                        numeric("last", 36, i -> kind.applyAsDouble(i) == 2 ? 1 : 0)));
        double[][] values = noise(named, 5, 2);
        assertClose(harmonised(values, named, ComBatOptions.DEFAULT), harmonised(values, coded, ComBatOptions.DEFAULT));
        assertThatThrownBy(() -> fit(values, named, ComBatOptions.DEFAULT)
                        .apply(new double[1][5], design("A", new Covariate.Categorical("kind", List.of("other")))))
                .hasMessageContaining("category 'other'");
    }

    @ParameterizedTest
    @EnumSource
    void unitsRowOrderAndThreadsDoNotMatter(Prior prior) {
        for (int seed = 0; seed < 5; seed++) {
            ComBatOptions options = new ComBatOptions(prior, seed % 2 == 1, seed < 3 ? null : "B");
            BatchDesign design = new BatchDesign(cohort(31).batches(), List.of(numeric("age", 31, i -> i * i % 17)));
            double[][] values = noise(design, 6, seed);
            int[] order = IntStream.range(0, 31).map(i -> i * 7 % 31).toArray();
            double[][] result = harmonised(values, design, options);
            assertClose(harmonised(rescaled(values, order), design.rows(order), options), rescaled(result, order));
            assertThat(ComBat.fit(Collections.nCopies(6, "f"), values, design, options, new Workers(3)))
                    .isEqualTo(fit(values, design, options));
        }
    }

    @ParameterizedTest
    @EnumSource
    void copiesOfAFeatureInLargeBatchesAreAlignedExactly(Prior prior) {
        // The priors then have no spread, and each likelihood is far below the smallest double.
        BatchDesign design = cohort(6000);
        double[][] values = Arrays.stream(noise(design, 1, 3))
                .map(row -> new double[] {row[0], row[0]})
                .toArray(double[][]::new);
        BatchEffect after = BatchEffect.of(harmonised(values, design, new ComBatOptions(prior, false, null)), design)
                .get(0);
        assertThat(after.share()).isCloseTo(0, within(1e-12));
        assertThat(after.sdRatio()).isCloseTo(1, within(1e-12));
    }

    @Test
    void designsThatCannotBeFittedAreRefusedWithTheCause() {
        refused(design("AAAAAA"), "at least two batches");
        refused(design("AAABBC"), "'C' has only one sample");
        refused(design("AAABBB", numeric("sex", 6, i -> i < 3 ? 0.1 : 0.7)), "'sex' is confounded");
        refused(design("AAABBB", numeric("sex", 6, i -> 0.1)), "'sex' is constant");
        refused(design("AAABBB", numeric("a", 6, i -> i), numeric("b", 6, i -> 2 * i)), "'b' is constant, or follows");
        refused(design("AABB", numeric("a", 4, i -> i), numeric("b", 4, i -> i * i)), "too few");
    }

    @Test
    void theBatchEffectIsTheAnalysisOfVariance() {
        // Between 216 and within 34. With 4 degrees of freedom, p = 1 - s (3 - s²) / 2 for s² = 216 / 250.
        BatchEffect effect = BatchEffect.of(new double[][] {{1}, {2}, {3}, {10}, {14}, {18}}, THREE_AND_THREE)
                .get(0);
        assertThat(effect.share()).isCloseTo(0.864, within(1e-12));
        assertThat(effect.p()).isCloseTo(1 - Math.sqrt(0.864) * (3 - 0.864) / 2, within(1e-12));
        assertThat(effect.sdRatio()).isCloseTo(4, within(1e-12));
        assertThat(effect.offsets().get(1)).isCloseTo(6 / Math.sqrt(8.5), within(1e-12));
    }

    private static void refused(BatchDesign design, String cause) {
        assertThatThrownBy(() -> fit(noise(design, 2, 0), design, ComBatOptions.DEFAULT))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    private static void assertClose(double[][] actual, double[][] expected) {
        for (int i = 0; i < actual.length; i++) {
            assertThat(actual[i]).containsExactly(expected[i], within(1e-7));
        }
    }

    private static double[][] rescaled(double[][] values, int[] order) {
        return Arrays.stream(order)
                .mapToObj(i -> IntStream.range(0, values[i].length)
                        .mapToDouble(j -> 1000 + values[i][j] * Math.pow(10, j - 2))
                        .toArray())
                .toArray(double[][]::new);
    }

    private static double[][] noise(BatchDesign design, int features, long seed) {
        Random random = new Random(seed);
        return design.batches().stream()
                .map(batch -> batch.charAt(0) - 'A' + 1)
                .map(size -> IntStream.range(0, features)
                        .mapToDouble(j -> size * (j % 3 + random.nextGaussian()))
                        .toArray())
                .toArray(double[][]::new);
    }

    private static BatchDesign cohort(int size) {
        return design("ABC".repeat(size).substring(0, size));
    }

    private static BatchDesign design(String letters, Covariate... covariates) {
        return new BatchDesign(letters.chars().mapToObj(Character::toString).toList(), List.of(covariates));
    }

    private static Covariate numeric(String name, int size, IntToDoubleFunction value) {
        return new Covariate.Numeric(
                name, IntStream.range(0, size).mapToDouble(value).boxed().toList());
    }

    private static ComBatModel fit(double[][] values, BatchDesign design, ComBatOptions options) {
        return ComBat.fit(Collections.nCopies(values[0].length, "f"), values, design, options, Workers.ONE);
    }

    private static double[][] harmonised(double[][] values, BatchDesign design, ComBatOptions options) {
        return fit(values, design, options).apply(values, design);
    }
}
