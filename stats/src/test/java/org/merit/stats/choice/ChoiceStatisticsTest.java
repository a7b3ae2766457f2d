package org.merit.stats.choice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChoiceStatisticsTest {
    /** From binom.test in R 4.5.3. */
    @ParameterizedTest
    @CsvSource({
        "14,40,4,0.14650570663181,0.206282490870767,0.516844453648991",
        "4,40,4,0.0276036010197564,0.0279254152942193,0.2366373998761",
        "10,40,4,1,0.126914798932845,0.41196198015143",
        "0,9,3,0.0342935528120714,0,0.336267116879943",
        "30,30,2,1.86264514923096e-09,0.884296691777972,1",
        "9,20,3,0.342059729491145,0.230577896775924,0.684721866959451"
    })
    void theExactTestAndIntervalAreRs(int correct, int trials, int alternatives, double p, double lower, double upper) {
        assertEquals(p, BinomialTest.p(correct, trials, 1.0 / alternatives), 1e-11 * p);
        assertEquals(lower, BinomialInterval.CLOPPER_PEARSON.lower(correct, trials), 1e-11);
        assertEquals(upper, BinomialInterval.CLOPPER_PEARSON.upper(correct, trials), 1e-11);
    }

    /** From uniroot over integrate(function(x) dnorm(x - d) * pnorm(x)^(M - 1)) in R 4.5.3. */
    @ParameterizedTest
    @CsvSource({
        "0.75,2,0.95387255240894",
        "0.75,3,1.43383058749706",
        "0.62,4,1.2185211222425",
        "0.1,4,-0.746778451082048",
        "0.25,4,0",
        "0.9,9,2.93011686574552",
        "0.5,100,2.49690608030716",
        "0.99,1000,5.73199094425334",
        "1,4,NaN"
    })
    void dPrimeInvertsTheIntegral(double proportion, int alternatives, double dPrime) {
        assertEquals(dPrime, DPrime.of(proportion, alternatives), 1e-10);
    }

    @Test
    void signedRanksWithoutTiesAreRs() {
        // wilcox.test(paired = TRUE, exact = TRUE) in R 4.5.3
        assertEquals(
                new SignedRank(8, 8, 35, 0.015625),
                SignedRank.of(tenths(9, 8, 7, 2, 10, 6, 9, 10), tenths(1, 2, 3, 3, 3, 4, 6, 5)));
    }

    @Test
    void equalFractionsTieWhateverTheirRounding() {
        // +0.1, -0.1 and +0.5 have the ranks 1.5, 1.5 and 3. Three of the eight subsets sum to 1.5 or less.
        assertEquals(new SignedRank(3, 3, 4.5, 0.75), SignedRank.of(tenths(8, 2, 9), tenths(7, 3, 4)));
    }

    @Test
    void zerosAndEmptyLevelsAreLeftOut() {
        List<Score> first = List.of(new Score(1, 3), Score.NONE, new Score(2, 2));
        assertEquals(
                new SignedRank(1, 0, 0, 1),
                SignedRank.of(first, List.of(new Score(2, 6), new Score(1, 1), Score.NONE)));
        assertThat(SignedRank.of(first, List.of(Score.NONE, new Score(1, 1), Score.NONE))
                        .p())
                .isNaN();
    }

    @Test
    void signedRanksWithTiesMatchACountOfAllSigns() {
        Random random = new Random(5);
        for (int run = 0; run < 100; run++) {
            int[] a = random.ints(1 + run % 9, 3, 9).toArray();
            int[] b = random.ints(a.length, 2, 8).toArray();
            int[] d = IntStream.range(0, a.length)
                    .map(i -> a[i] - b[i])
                    .filter(x -> x != 0)
                    .toArray();
            List<Integer> sizes =
                    Arrays.stream(d).map(Math::abs).sorted().boxed().toList();
            double[] ranks = Arrays.stream(d)
                    .map(Math::abs)
                    .mapToDouble(size -> 1 + (sizes.indexOf(size) + sizes.lastIndexOf(size)) / 2.0)
                    .toArray();
            double seen = Math.abs(IntStream.range(0, d.length)
                    .mapToDouble(i -> Integer.signum(d[i]) * ranks[i])
                    .sum());
            long asFar = IntStream.range(0, 1 << d.length)
                    .filter(signs -> Math.abs(IntStream.range(0, d.length)
                                    .mapToDouble(i -> ((signs >> i & 1) * 2 - 1) * ranks[i])
                                    .sum())
                            >= seen)
                    .count();
            assertEquals(
                    (double) asFar / (1 << d.length),
                    SignedRank.of(tenths(a), tenths(b)).p(),
                    1e-15);
        }
    }

    @Test
    void showingEachPatientFourTimesAddsNoEvidence() {
        List<ChoiceStudy.Choice> choices = IntStream.range(0, 80)
                .mapToObj(k -> new ChoiceStudy.Choice("m", "r", "c" + k, "p" + k / 4, k < 56, ""))
                .toList();
        ReaderScore score = ReaderScore.all(ChoiceStudy.of(choices, List.of()), 2, BinomialInterval.WILSON)
                .get(0);
        assertEquals(new Score(56, 80), score.score());
        assertEquals(20, score.effectiveTrials());
        // 14 of 20: twice (1 + 20 + 190 + 1140 + 4845 + 15504 + 38760) / 2^20.
        assertEquals(2 * 60460 / 1048576.0, score.p(), 1e-14);
    }

    @Test
    void aSliderIsGroupedIntoBands() {
        List<ChoiceStudy.Choice> choices = IntStream.rangeClosed(0, 100)
                .mapToObj(k -> new ChoiceStudy.Choice("m", "r", "c" + k, "c" + k, k > 94, String.valueOf(k)))
                .toList();
        ChoiceStudy study = ChoiceStudy.of(choices, List.of());
        assertThat(study.levels().names())
                .hasSize(10)
                .startsWith("0 to 9", "10 to 19")
                .endsWith("90 to 100");
        assertThat(study.byConfidence(0, 0)).startsWith(new Score(0, 10)).endsWith(new Score(6, 11));
    }

    private static List<Score> tenths(int... correct) {
        return Arrays.stream(correct).mapToObj(count -> new Score(count, 10)).toList();
    }
}
