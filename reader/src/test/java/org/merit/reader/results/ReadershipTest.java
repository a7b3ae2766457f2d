package org.merit.reader.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.merit.reader.results.Sittings.byChance;
import static org.merit.reader.results.Sittings.marked;
import static org.merit.reader.results.Sittings.near;
import static org.merit.reader.results.Sittings.rated;
import static org.merit.reader.results.Sittings.read;

import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.merit.core.InputException;
import org.merit.core.result.Result;
import org.merit.reader.design.Answer;
import org.merit.reader.design.Item;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Slot;
import org.merit.reader.store.Reader;

/** Whose answers are analysed. */
class ReadershipTest extends StoreTestBase {
    private static final Readership INTERIM = new Readership(true, false);

    private Reader invite(String id, String name, boolean scripted) {
        return store.readers().invite(id, name, scripted).reader();
    }

    @Test
    void tooLittleGivesAPlainMessage() {
        String id = create(draft(Kind.AFC, 1, 1, 4));
        Reader reader = read(store, invite(id, "A", false), 1, byChance(Kind.AFC, 1));
        read(store, store.readers().preview(id).reader(), Sittings.ALL, byChance(Kind.AFC, 1));
        assertThatThrownBy(() -> analyze(id))
                .isInstanceOf(InputException.class)
                .hasMessageEndingWith("no reader has answered a test case.");
        read(store, reader, 1, byChance(Kind.AFC, 1));
        assertThatThrownBy(() -> analyze(id, INTERIM)).hasMessageContaining("read enough");
        read(store, reader, 1, byChance(Kind.AFC, 1));
        assertThatThrownBy(() -> analyze(id)).hasMessageContaining(id + " --unfinished");
        assertThat(analyze(id, INTERIM).title()).endsWith("(interim)");
    }

    @Test
    void aReaderWhoSawOnePatientDoesNotRemoveTheInterval() {
        String id = create(draft(Kind.AFC, 1, 0, 8));
        read(store, id, "A", byChance(Kind.AFC, 1));
        read(store, id, "B", byChance(Kind.AFC, 5000));
        store.readers().revoke(id, "B");
        read(store, invite(id, "C", false), 1, byChance(Kind.AFC, 3));
        read(store, invite(id, "D", false), 5, byChance(Kind.AFC, 4));
        Result usual = analyze(id);
        assertThat(column(usual.table("readers"), "reader")).containsExactly("A", "B");
        assertThat(column(usual.table("invited"), "analysed")).containsExactly(true, true, false, false);
        assertThat(usual.warnings()).anyMatch(text -> text.contains("not finished: C (1 of 8) and D (5 of 8)"));
        Result interim = analyze(id, INTERIM);
        assertThat(column(interim.table("readers"), "reader")).containsExactly("A", "B", "D");
        assertThat(interim.table("figures").number(0, "se")).isPositive();
    }

    @Test
    void casesThatAReaderNeverReachedAreNotMisses() {
        String id = create(draft(Kind.FROC, 2, 0, 6));
        BiFunction<Item, Slot, Answer> perfect =
                (item, slot) -> marked(IntStream.range(0, item.lesions().size())
                        .mapToObj(n -> near(item, n, 0, 5, null))
                        .toArray(Answer.Mark[]::new));
        read(store, id, "A", perfect);
        read(store, invite(id, "B", false), 11, perfect);
        Result interim = analyze(id, INTERIM);
        assertThat(estimates(interim, "reader_figures")).containsExactly(1, 1, 1, 1);
        assertThat(interim.warnings()).anyMatch(text -> text.startsWith("Reads are missing: 1 of the 24"));
    }

    @Test
    void scriptedReadersAreLabelledAndNeverPooled() {
        String id = create(draft(Kind.ROC, 1, 0, 4));
        read(store, invite(id, "Script", true), Sittings.ALL, (item, slot) -> rated(3));
        Reader person = read(store, invite(id, "Person", false), 1, (item, slot) -> rated(item.diseased() ? 5 : 1));
        Result scripted = analyze(id);
        assertThat(scripted.title()).endsWith("(scripted readers)");
        assertThat(scripted.answer().get(0)).contains("scripted readers, not from people");
        assertThat(scripted.warnings())
                .anyMatch(text -> text.startsWith("The readers are scripted"))
                .anyMatch(text -> text.contains("Person (1 of 4)"));

        read(store, person, Sittings.ALL, (item, slot) -> rated(item.diseased() ? 5 : 1));
        Result people = analyze(id);
        assertThat(people.title()).isEqualTo("Sample ROC");
        assertThat(estimates(people, "figures")).containsExactly(1);
        assertThat(people.warnings())
                .contains("Scripted readers are left out, since the two are never pooled: Script.");
        assertThat(estimates(analyze(id, new Readership(false, true)), "figures"))
                .containsExactly(0.5);
    }
}
