package org.merit.stats.agreement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.merit.core.InputException;

class AgreementTest {
    @Test
    void aDeclaredScaleCountsTheStepsThatNobodyUsed() {
        // With the positions 0, 1, 2 the mean disagreement is 1/4 against 7/8 by chance; with 0, 1, 4, 3/4 against
        // 15/8.
        Agreement.Pair used = of(List.of(), "1 2 5 5", "1 2 5 2").pairs().get(0);
        Agreement.Pair whole = of(List.of("1", "2", "3", "4", "5"), "1 2 5 5", "1 2 5 2")
                .pairs()
                .get(0);
        assertEquals(1 - 2 / 7.0, used.kappa(Kappa.LINEAR).value(), 1e-15);
        assertEquals(1 - 6 / 15.0, whole.kappa(Kappa.LINEAR).value(), 1e-15);
    }

    @Test
    void categoriesIgnoreCaseAndTrailingZerosAndSortAsNumbers() {
        assertThat(Categories.of(List.of(), List.of("10", "2.0", "2", "-1", "-0.0", "0"))
                        .names())
                .containsExactly("-1", "0", "2", "10");
        Agreement.Pair words = of(List.of(), "Benign cancer benign", "benign CANCER BENIGN")
                .pairs()
                .get(0);
        assertThat(words.kappas()).containsOnlyKeys(Kappa.COHEN);
        assertEquals(3, words.alike());
    }

    @Test
    void missingReadsLeaveTheOthersOfACase() {
        // The cases agree in 1, 1/3, 1 and 1 of their pairs; the last has no pair. The ten reads hold 4 a and 6 b.
        Agreement agreement = of(List.of(), "a a b b a", "a a b b ?", "? b ? b ?");
        assertEquals(
                (10 / 12.0 - 0.52) / 0.48, agreement.figures().get(0).estimate().value(), 1e-14);
        assertThat(agreement.pairs()).extracting(Agreement.Pair::cases).containsExactly(4, 2, 2);
    }

    @Test
    void degenerateRatingsGiveAReasonAndNoInterval() {
        assertThat(of(List.of(), "1 1 1", "1 1 1").figures())
                .hasSize(4)
                .allMatch(one -> !one.estimate().isDefined());
        assertThat(of(List.of(), "1 2 1 2", "1 2 1 2").figures())
                .hasSize(4)
                .allMatch(one -> one.estimate().value() == 1
                        && !one.estimate().hasInterval()
                        && !one.estimate().note().isEmpty());
        assertThrows(InputException.class, () -> of(List.of(), "1 2 ? ?", "? ? 1 2"));
    }

    @Test
    void intervalsCoverTheTrueKappa() {
        // Each reader copies the case's class with chance 0.8 and otherwise draws anew, so every kappa is 0.8 squared.
        Random random = new Random(3);
        int runs = 400;
        int[] covered = new int[4];
        for (int run = 0; run < runs; run++) {
            int[] truth = random.ints(50, 0, 4).toArray();
            String[] readers = Stream.generate(() -> Arrays.stream(truth)
                            .mapToObj(own -> String.valueOf(random.nextDouble() < 0.8 ? own : random.nextInt(4)))
                            .collect(Collectors.joining(" ")))
                    .limit(3)
                    .toArray(String[]::new);
            for (Agreement.MethodKappa one : of(List.of(), readers).figures()) {
                covered[one.kind().ordinal()] +=
                        one.estimate().lower() < 0.64 && 0.64 < one.estimate().upper() ? 1 : 0;
            }
        }
        for (int count : covered) {
            assertEquals(0.95, (double) count / runs, 3 * Math.sqrt(0.95 * 0.05 / runs));
        }
    }

    /** Each text is a reader's ratings, with ? where a case was not read. */
    private static Agreement of(List<String> scale, String... readers) {
        List<AgreementStudy.Rating> ratings = new ArrayList<>();
        for (int r = 0; r < readers.length; r++) {
            String[] own = readers[r].split(" ", -1);
            for (int k = 0; k < own.length; k++) {
                if (!own[k].equals("?")) {
                    ratings.add(new AgreementStudy.Rating("m", "r" + r, "c" + k, "c" + k, own[k]));
                }
            }
        }
        return Agreement.of(AgreementStudy.of(ratings, scale));
    }
}
