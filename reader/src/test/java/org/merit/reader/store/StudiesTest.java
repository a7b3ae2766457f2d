package org.merit.reader.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.merit.core.InputException;
import org.merit.reader.design.Design;
import org.merit.reader.design.Draft;
import org.merit.reader.design.Item;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Plan;

class StudiesTest extends StoreFixture {
    @Test
    void aStudyComesBackAsItWasGiven() {
        assertEquals(
                new Study("sample-roc", draft.design(), List.of(), true, clock.instant(), 0),
                store.studies().get(id));
        assertEquals(draft.items(), store.studies().items(id));
        assertEquals(draft.items().get(3), store.studies().item(id, 3));
        store.studies().create(draft);
        assertThat(store.studies().list()).extracting(Study::id).containsExactly("sample-roc", "sample-roc-2");
        refused(() -> store.studies().get("other"), "no study 'other'", "sample-roc, sample-roc-2");
        assertEquals("hilft-das-glatten", Names.slug("Hilft das Glätten?", List.of()));
        assertEquals("study", Names.slug("../肺", List.of()));
    }

    @Test
    void aStudyThatCannotBeReadIsRefusedWhole() {
        refused(() -> plan(4, 0), "4 groups but only 3 test patients");
        refused(
                () -> store.studies()
                        .create(new Draft(draft.design(), draft.items().subList(0, 7), List.of())),
                "case-3",
                "needs all of");
        refused(
                () -> store.studies()
                        .create(new Draft(draft.design(), draft.items().subList(0, 2), List.of())),
                "no test case");
        assertTrue(store.images()
                .path(draft.items().get(5).images().get(0).image())
                .toFile()
                .delete());
        refused(() -> store.studies().create(draft), "Import it again");
        assertThat(store.studies().list()).hasSize(1);
    }

    @Test
    void withoutAnswersAnythingMayChangeAndLinksStay() {
        Invitation ann = store.readers().invite(id, "Ann", false);
        store.readers().start(ann.reader());
        Reader preview = store.readers().preview(id).reader();
        Readings.answer(store, preview, 2);
        String key = Readings.currentKey(store, ann.reader());

        store.studies().update(id, SampleStudies.draft(store, Kind.AFC, 1, 0, 2));

        assertThat(store.readers().byToken(ann.token())).contains(ann.reader());
        assertEquals(Saved.OUT_OF_TURN, store.turns().save(ann.reader(), key, Readings.rating(1)));
        assertEquals(2, store.turns().standing(ann.reader()).total());
        assertEquals(0, store.turns().standing(preview).answered());
        store.studies().delete(id);
        assertThat(store.readers().byToken(ann.token())).isEmpty();
    }

    @Test
    void withAnswersOnlyTheNameAndBreakMayChange() {
        Reader ann = invite("Ann");
        Readings.answer(store, ann, 1);
        String key = Readings.currentKey(store, ann);
        Design old = draft.design();
        Design renamed =
                new Design("Other", old.title(), old.instructions(), old.task(), old.display(), new Plan(1, 1, 0, 20));
        List<Item> items = new ArrayList<>(draft.items());
        Collections.reverse(items);

        assertEquals(
                renamed,
                store.studies().update(id, new Draft(renamed, items, List.of())).design());
        assertEquals(draft.items(), store.studies().items(id));
        assertEquals(key, Readings.currentKey(store, ann));

        refused(() -> plan(2, 7), "has 1 answer,", "differ: the groups; the washout.");
        Item last = items.remove(0);
        items.add(
                new Item(last.caseId(), last.method(), last.patient(), last.block(), last.images(), false, List.of()));
        refused(
                () -> store.studies().update(id, new Draft(old, items, List.of())),
                "case case-3 under method-b (truth, lesions)");
        refused(
                () -> store.studies().update(id, SampleStudies.draft(store, Kind.FROC, 2, 1, 2)),
                "the paradigm",
                "(removed)");
        refused(() -> store.studies().delete(id), "cannot be deleted");
    }

    @Test
    void ofAnUpdateAndAFirstAnswerOnlyOneWins() throws Exception {
        try (Store other = openAgain()) {
            for (int round = 0; round < 8; round++) {
                id = store.studies().create(draft).id();
                Reader ann = invite("Ann");
                String key = Readings.currentKey(store, ann);
                List<Boolean> won = Readings.together(List.of(
                        () -> other.turns().save(ann, key, Readings.rating(1)) == Saved.STORED, () -> {
                            try {
                                plan(2, 0);
                                return true;
                            } catch (InputException e) {
                                return false;
                            }
                        }));
                assertThat(won).containsExactlyInAnyOrder(true, false);
                assertEquals(won.get(0) ? 1 : 0, store.studies().get(id).answers());
            }
        }
    }

    @Test
    void theTermsFollowTheStudy() {
        assertThat(store.studies().terms(id)).isEqualTo(new Terms(draft.design(), true));
        store.studies().setOpen(id, false);
        assertThat(store.studies().terms(id).open()).isFalse();
        refused(() -> store.studies().terms("other"), "no study 'other'");
    }
}
