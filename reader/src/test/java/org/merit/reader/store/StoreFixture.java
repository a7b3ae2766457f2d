package org.merit.reader.store;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.InputException;
import org.merit.reader.TestClock;
import org.merit.reader.design.Draft;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Plan;

/** An open store whose clock the test moves, and a ROC study of 1 training case and 2 sessions of 3. */
abstract class StoreFixture {
    @TempDir
    Path root;

    Store store;
    Draft draft;
    String id;

    final TestClock clock = new TestClock();

    @BeforeEach
    void open() {
        store = Store.open(root.resolve("data ?#%20;'"), clock);
        draft = SampleStudies.draft(store, Kind.ROC, 2, 1, 3);
        id = store.studies().create(draft).id();
    }

    @AfterEach
    void close() {
        store.close();
    }

    /** As another process would open the folder. */
    Store openAgain() {
        return Store.open(store.folder(), clock);
    }

    Reader invite(String name) {
        return store.readers().invite(id, name, false).reader();
    }

    void plan(int groups, double washoutDays) {
        store.studies().update(id, SampleStudies.with(draft, new Plan(1, groups, washoutDays, 40)));
    }

    static void refused(Runnable action, String... words) {
        assertThatThrownBy(action::run).isInstanceOf(InputException.class).hasMessageContainingAll(words);
    }
}
