package org.merit.reader.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.reader.design.Block;
import org.merit.reader.design.Draft;
import org.merit.reader.design.Item;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Plan;
import org.merit.reader.design.Scale;
import org.merit.reader.design.Task;
import org.merit.reader.store.Reader;
import org.merit.reader.store.SampleStudies;
import org.merit.reader.store.Store;
import org.merit.reader.store.Study;

class ScriptedReaderTest {
    private static final int CASES = 4000;

    private static Store store;

    @BeforeAll
    static void open(@TempDir Path folder) {
        store = Store.open(folder);
    }

    @AfterAll
    static void close() {
        store.close();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 0.75, 0.95})
    void theShareOfRightChoicesIsTheStatedSkill(double auc) {
        Task task = SampleStudies.design(Kind.AFC).task();
        ScriptedReader script = new ScriptedReader(store, new Skill(0.6, Map.of("m", auc)), new Seed(3));
        long right = IntStream.range(0, CASES)
                .filter(n -> Objects.equals(
                        script.answer("A", task, item(n, true), List.of(n % 2, 1 - n % 2))
                                .choice(),
                        n % 2))
                .count();
        // Three binomial standard errors.
        assertThat((double) right / CASES).isCloseTo(auc, within(3 * Math.sqrt(auc * (1 - auc) / CASES)));
    }

    @Test
    void theAreaOfFineRatingsIsTheStatedSkill() {
        Task task = new Task(Kind.ROC, "", new Scale(0, 100, "", ""), 1, false, 10, null, false);
        ScriptedReader script = new ScriptedReader(store, new Skill(0.8), new Seed(4));
        IntUnaryOperator rating = n -> Objects.requireNonNull(
                script.answer("A", task, item(n, n < CASES), List.of(0)).rating());
        double wins = IntStream.range(0, CASES)
                .mapToDouble(n -> (1 + Integer.signum(rating.applyAsInt(n) - rating.applyAsInt(n + CASES))) / 2.0)
                .sum();
        assertThat(wins / CASES).isCloseTo(0.8, within(3 * Math.sqrt(0.8 * 0.2 / CASES)));
    }

    @Test
    void itNeverAnswersForAPerson() {
        String id = store.studies()
                .create(SampleStudies.draft(store, Kind.ROC, 1, 0, 2))
                .id();
        Reader person = store.readers().invite(id, "Reader A", false).reader();
        assertThatThrownBy(() -> new ScriptedReader(store, new Skill(0.8), new Seed(1)).read(person))
                .hasMessageContaining("not invited as a scripted reader");
        assertThat(store.turns().recorded(id)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void aDryRunPassesWashoutsAndLeavesTheStudyAsItWas(Kind kind) {
        Draft draft = SampleStudies.with(SampleStudies.draft(store, kind, 2, 1, 8), new Plan(1, 2, 14, 40));
        Study study = store.studies().create(draft);
        List<Study> before = store.studies().list();
        Skill skill = new Skill(0.999, Map.of("method-b", 0.5));
        Result result = DryRun.DEFAULT.run(store, study.id(), 4, skill, null, Workers.ONE, Progress.NONE);

        assertThat(result.title()).contains("Dry run", "scripted");
        assertThat(result.table("invited").rows()).hasSize(4);
        assertThat(result.table("figures").get(0, "method")).isEqualTo("method-a");
        assertThat(result.table("figures").number(0, "estimate")).isGreaterThan(0.95);
        assertThat(result.table("figures").number(1, "estimate")).isLessThan(0.9);
        assertThat(store.studies().list()).isEqualTo(before);
        assertThat(store.readers().progress(study.id())).isEmpty();
    }

    @Test
    void aDryRunNamesWhatItCannotDo() {
        String id = store.studies()
                .create(SampleStudies.with(SampleStudies.draft(store, Kind.ROC, 1, 0, 4), new Plan(1, 2, 0, 40)))
                .id();
        assertThatThrownBy(() -> DryRun.DEFAULT.run(store, id, 1, new Skill(0.8), null, Workers.ONE, Progress.NONE))
                .hasMessageContaining("2 groups");
        assertThatThrownBy(() -> DryRun.DEFAULT.run(
                        store, id, 2, new Skill(0.8, Map.of("metod-a", 0.9)), null, Workers.ONE, Progress.NONE))
                .hasMessageContaining("'metod-a'")
                .hasMessageContaining("method-a");
        assertThatThrownBy(() -> new Skill(80)).isInstanceOf(InputException.class);
    }

    private static Item item(int number, boolean diseased) {
        return new Item("case " + number, "m", "patient " + number, Block.TEST, List.of(), diseased, List.of());
    }
}
