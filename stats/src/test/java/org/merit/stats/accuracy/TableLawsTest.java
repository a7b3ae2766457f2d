package org.merit.stats.accuracy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.merit.stats.Estimate;

class TableLawsTest {
    private static final double NONE = Double.NaN;

    private static void is(Estimate actual, double value, double lower, double upper) {
        assertThat(new double[] {actual.value(), actual.lower(), actual.upper()})
                .containsExactly(new double[] {value, lower, upper}, within(1e-9));
    }

    /** Eighths, which a large offset does not round. */
    private static List<Replicates> noisy(long seed, double offset) {
        Random random = new Random(seed);
        return Tables.of(IntStream.range(0, 15)
                .mapToObj(i -> DoubleStream.concat(
                                DoubleStream.of(0), random.ints(3, -8, 9).asDoubleStream())
                        .map(noise -> offset + 5 + i + noise / 8)
                        .toArray())
                .toArray(double[][]::new));
    }

    /** From anova(lm(y ~ lesion)) and qf in R 4.5.3. */
    @Test
    void unequalReplicatesGiveTheOneWayFormOnly() {
        List<Replicates> lesions = Tables.of(new double[][] {
            {NONE, 12, 5, 8}, {NONE, 12, NONE, 7}, {NONE, 17, 13, 15, 17}, {NONE, 19}, {NONE, 25, 20, 21}, {NONE, NONE}
        });
        is(Icc.ONE_WAY.estimate(lesions), 0.80728417337668, 0.336974219531787, 0.976080664550094);
        assertThat(Arrays.stream(Icc.values())
                        .filter(form -> form.estimate(lesions).isDefined()))
                .containsExactly(Icc.ONE_WAY);
    }

    /** Shrout and Fleiss's table, for which they give 0.62. The limits are 4ρ / (1 + 3ρ) of irr's for ICC(2,1). */
    @Test
    void agreementOfTheMeanOfJudges() {
        List<Replicates> lesions = Tables.of(new double[][] {
            {0, 9, 2, 5, 8}, {0, 6, 1, 3, 2}, {0, 8, 4, 6, 8}, {0, 7, 1, 2, 6}, {0, 10, 5, 6, 9}, {0, 6, 2, 4, 7}
        });
        is(
                Icc.AGREEMENT_MEAN.estimate(lesions),
                0.620050547598989,
                4 / (3 + 1 / 0.01878651337471),
                4 / (3 + 1 / 0.761084369649));
    }

    /** From confint(lm(...)) in R 4.5.3. */
    @Test
    void interceptAndCurvatureHaveTheClassicalIntervals() {
        Linearity line = Linearity.of(Tables.repeats(
                Tables.of(new double[][] {{1, 1.3}, {2, 1.9}, {4, 4.6}, {5, 5.1}, {7, 8.2}, {11, 13.9}, {12, 14.8}})));
        is(line.intercept(), -0.557936507937, -1.3822002582978, 0.266327242424793);
        is(line.quadratic(), 0.023316498316, -0.0100848742991471, 0.0567178709321438);
    }

    @Test
    void aHugeOffsetMovesOnlyInterceptsAndRatios() {
        Map<String, Estimate> far = Tables.figures(noisy(1, 1e9), noisy(2, 1e9));
        Tables.figures(noisy(1, 0), noisy(2, 0)).forEach((name, near) -> {
            if (!name.contains("intercept") && !name.contains("log")) {
                // A mean of three near 1e9 is rounded by 1e-7.
                assertThat(far.get(name).value()).as(name).isCloseTo(near.value(), within(1e-6));
                assertThat(far.get(name).upper()).as(name).isCloseTo(near.upper(), within(1e-6));
            }
        });
    }

    private static List<Replicates> copied(List<Replicates> lesions, int times) {
        return lesions.stream()
                .flatMap(one -> IntStream.range(0, times)
                        .mapToObj(i -> new Replicates(one.patient(), "l" + i, one.truth(), one.values())))
                .toList();
    }

    /** Counted as independent, 18 copies would give a third of the interval of two. */
    @Test
    void copiesOfALesionAddNoCertainty() {
        Map<String, Estimate> copies = Tables.figures(copied(noisy(1, 0), 18), copied(noisy(2, 0), 18));
        Tables.figures(copied(noisy(1, 0), 2), copied(noisy(2, 0), 2)).forEach((name, two) -> {
            assertThat(copies.get(name).patients()).as(name).isEqualTo(15);
            if (!name.startsWith("passing")) {
                assertThat(copies.get(name).halfWidth() / two.halfWidth())
                        .as(name)
                        .isBetween(0.9, 1.1);
            }
        });
    }

    @Test
    void perfectAgreementAndConstantsSaySo() {
        List<Replicates> exact = Tables.of(IntStream.range(1, 9)
                .mapToObj(i -> new double[] {i * 0.1, i * 0.3, i * 0.3, i * 0.3})
                .toArray(double[][]::new));
        Map<String, Estimate> perfect = Tables.figures(exact, exact);
        for (String name : List.of("icc 1,1", "icc 2,1", "icc 3,k", "ccc")) {
            assertThat(perfect.get(name).value()).as(name).isEqualTo(1);
            assertThat(perfect.get(name).hasInterval()).as(name).isFalse();
        }
        assertThat(Linearity.of(Tables.repeats(exact)).quadraticP()).isNaN();
        List<Replicates> constant = Tables.of(IntStream.range(1, 9)
                .mapToObj(i -> new double[] {0.1, 0.1, 0.1, 0.1})
                .toArray(double[][]::new));
        Map<String, Estimate> flat = Tables.figures(constant, constant);
        for (String name : List.of("icc 1,1", "icc 2,k", "ccc", "slope", "deming slope", "passing-bablok slope")) {
            assertThat(flat.get(name).isDefined()).as(name).isFalse();
        }
    }

    /** Up to five lesions of few levels, with gaps and shared patients, reach every degenerate case. */
    @Test
    void tinyTablesGiveAnOrderedIntervalOrAReason() {
        Random random = new Random(1);
        double[] levels = {0.1, 0.3, 0, -0.2, NONE};
        for (int trial = 0; trial < 1000; trial++) {
            int used = 1 + random.nextInt(levels.length);
            int k = 1 + random.nextInt(3);
            List<Replicates> x = new ArrayList<>();
            List<Replicates> y = new ArrayList<>();
            for (int i = random.nextInt(6); i > 0; i--) {
                String patient = "p" + (trial % 2 == 0 ? i : random.nextInt(4));
                double truth = levels[random.nextInt(used)];
                for (List<Replicates> method : List.of(x, y)) {
                    method.add(new Replicates(
                            patient,
                            "l" + i,
                            truth,
                            random.ints(k, 0, used)
                                    .mapToDouble(at -> levels[at])
                                    .toArray()));
                }
            }
            for (Map.Entry<String, Estimate> figure : Tables.figures(x, y).entrySet()) {
                Estimate e = figure.getValue();
                boolean ordered = e.lower() <= e.value() + 1e-12 && e.value() <= e.upper() + 1e-12;
                boolean bounded = Double.isFinite(e.halfWidth());
                boolean sound = (ordered || !e.hasInterval())
                        && (bounded || !e.note().isEmpty())
                        && !(Math.abs(e.value()) > 1e6);
                assertThat(sound).as("%s in table %s", figure, trial).isTrue();
            }
        }
    }
}
