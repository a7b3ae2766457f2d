package org.merit.workflow.choice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.InputException;
import org.merit.core.SharedData;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.io.table.InputTable;
import org.merit.io.table.Tables;
import org.merit.stats.choice.BinomialInterval;
import org.merit.stats.choice.ChoiceStudy;
import org.merit.stats.choice.ChoiceStudy.Choice;
import org.merit.workflow.comparison.ReferenceChoice;

class AnalyzeChoicesTest {
    private static final Path REALISM = SharedData.checkout().resolve("examples/choices/realism.csv");
    private static final Workers ONE = new Workers(1);

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"WALD,wald", "WILSON,wilson", "CLOPPER_PEARSON,clopper_pearson"})
    void thePublishedTableIsReproduced(BinomialInterval interval, String prefix) {
        InputTable published = Tables.read(SharedData.path("reference/observer/two-afc-table.csv"), "observer");
        List<Choice> choices = new ArrayList<>();
        for (int r = 0; r < published.size(); r++) {
            for (int k = 0; k < published.column("trials").number(r); k++) {
                choices.add(new Choice(
                        "m",
                        "r" + r,
                        "c" + k,
                        "c" + k,
                        k < published.column("correct").number(r),
                        ""));
            }
        }
        Result result = run(choices, new ChoiceOptions(2, interval, null, ReferenceChoice.NONE, null));
        Table readers = result.table("readers");
        assertThat(readers.rows()).hasSize(8);
        Map.of("estimate", "proportion", "lower", prefix + "_lower", "upper", prefix + "_upper", "p", "exact_p")
                .forEach((ours, theirs) -> IntStream.range(0, 8)
                        .forEach(r -> assertEquals(
                                published.column(theirs).number(r), readers.number(r, ours), 1e-11, ours)));
        assertEquals(526 / 1040.0, result.table("figures").number(0, "estimate"), 1e-15);
        assertThat(result.answer()).anyMatch(text -> text.contains("2 scored above chance and 1 below"));
    }

    @Test
    void theMeanAllowsForSharedCases() {
        // From R 4.5.3: var(colMeans(X)) / 6 plus the mean off-diagonal of cov(X) / 60, on Hillis's df.
        Result result = AnalyzeChoices.run(REALISM, List.of(), ChoiceOptions.DEFAULT, ONE);
        assertEquals(0.0363709325889887, result.table("figures").number(0, "se"), 1e-12);
        assertEquals(0.121066358048225, result.table("chance").number(0, "p"), 1e-11);
        assertThat(result.answer()).anyMatch(text -> text.startsWith("A large p does not show"));
    }

    @ParameterizedTest
    @CsvSource({"0.14,not shown", "0.16,equivalent"})
    void equivalenceNeedsTheWholeIntervalWithinTheMargin(double margin, String verdict) {
        // The interval of the test above ends at 0.649.
        Result result = AnalyzeChoices.run(REALISM, List.of(), ChoiceOptions.DEFAULT.judged(null, margin, false), ONE);
        assertEquals(verdict, result.table("chance").get(0, "equivalence"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void guessingIsSeldomCalledSkillWhetherOrNotCasesAreShared(boolean shared) {
        Random random = new Random(2);
        int runs = 200;
        int rejected = 0;
        for (int run = 0; run < runs; run++) {
            double[] ease =
                    DoubleStream.generate(random::nextGaussian).limit(160).toArray();
            List<Choice> choices = new ArrayList<>();
            for (int i = 0; i < 160; i++) {
                int k = shared ? i % 40 : i;
                choices.add(new Choice("m", "r" + i / 40, "c" + k, "c" + k, ease[k] + random.nextGaussian() > 0, ""));
            }
            rejected += run(choices, new ChoiceOptions(2, BinomialInterval.WALD, null, ReferenceChoice.NONE, null))
                                    .table("chance")
                                    .number(0, "p")
                            < 0.05
                    ? 1
                    : 0;
        }
        assertThat((double) rejected / runs).isBetween(0.005, 0.05 + 3 * Math.sqrt(0.05 * 0.95 / runs));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void readersWhoScoreAlikeByLuckAreNoSurerThanTheirTrials(int extra) {
        // Four readers get half of 20 trials right, one perhaps one more: 80 coin tosses, good to about 0.11.
        List<Choice> choices = new ArrayList<>();
        for (int i = 0; i < 160; i++) {
            int reader = i / 20 % 4;
            int k = i % 20;
            boolean correct = (k + 5 * reader + 3 * (i / 80)) % 20 < 10 + (i < 20 ? extra : 0);
            choices.add(new Choice("m" + i / 80, "r" + reader, "c" + k, "c" + k, correct, ""));
        }
        Result result = run(choices, ChoiceOptions.DEFAULT.judged(null, 0.1, false));
        Table chance = result.table("chance");
        assertThat(chance.number(0, "upper") - chance.number(0, "estimate")).isBetween(0.105, 0.12);
        assertEquals("not shown", chance.get(0, "equivalence"));
        assertThat(result.table("differences").number(0, "upper")).isGreaterThan(0.1);
        assertThat(result.warnings()).noneMatch(text -> text.contains("variance is zero"));
    }

    @Test
    void choicesThatAreAllCorrectGiveNoFalseCertainty() {
        List<Choice> choices = IntStream.range(0, 30)
                .mapToObj(i -> new Choice("m", "r" + i / 10, "c" + i % 10, "c" + i % 10, true, "5"))
                .toList();
        Result result = run(choices, ChoiceOptions.DEFAULT);
        assertEquals(Math.pow(0.025, 0.1), result.table("readers").number(0, "lower"), 1e-12);
        assertNull(result.table("figures").get(0, "lower"));
        assertThat(result.warnings()).anyMatch(text -> text.contains("variance is zero"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"A,1,0|duplicate choice", "A,2,2|1 for a correct choice", "A,2,|is empty"})
    void aBadRowIsNamed(String row, String cause) throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), "reader,case,correct\nA,1,yes\n" + row + "\n");
        assertThatThrownBy(() -> AnalyzeChoices.run(file, List.of(), ChoiceOptions.DEFAULT, ONE))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("a.csv, row 3", cause);
    }

    private static Result run(List<Choice> choices, ChoiceOptions options) {
        return AnalyzeChoices.run(ChoiceStudy.of(choices, List.of()), options, ONE);
    }
}
