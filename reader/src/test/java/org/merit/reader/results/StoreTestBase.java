package org.merit.reader.results;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.reader.TestClock;
import org.merit.reader.design.Draft;
import org.merit.reader.design.Kind;
import org.merit.reader.store.SampleStudies;
import org.merit.reader.store.Store;

/** One store for a class's tests, each of which makes its own study. Its clock stands until it is moved. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class StoreTestBase {
    @SuppressWarnings("NullAway.Init")
    Store store;

    private final TestClock clock = new TestClock("2026-03-02T09:00:00Z");

    @BeforeAll
    void open(@TempDir Path data) {
        store = Store.open(data, clock);
    }

    @AfterAll
    void close() {
        store.close();
    }

    void pass(Duration time) {
        clock.advance(time);
    }

    Draft draft(Kind kind, int methods, int training, int test) {
        return SampleStudies.draft(store, kind, methods, training, test);
    }

    String create(Draft draft) {
        return store.studies().create(draft).id();
    }

    Result analyze(String id) {
        return StudyAnalysis.run(store, id, new Workers(1), Progress.NONE);
    }

    Result analyze(String id, Readership who) {
        return StudyAnalysis.run(store, id, AnalysisOptions.of(who), new Workers(1), Progress.NONE);
    }

    static List<@Nullable Object> column(Table table, String name) {
        List<@Nullable Object> cells = new ArrayList<>();
        IntStream.range(0, table.rows().size()).forEach(row -> cells.add(table.get(row, name)));
        return cells;
    }

    static double[] estimates(Result result, String name) {
        Table table = result.table(name);
        return IntStream.range(0, table.rows().size())
                .mapToDouble(row -> table.number(row, "estimate"))
                .toArray();
    }
}
