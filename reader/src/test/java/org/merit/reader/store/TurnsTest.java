package org.merit.reader.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.merit.reader.store.Readings.answer;
import static org.merit.reader.store.Readings.currentKey;
import static org.merit.reader.store.Readings.rating;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.merit.reader.design.Answer;

class TurnsTest extends StoreFixture {
    @Test
    void onlyTheCurrentTurnTakesAnAnswerAndOnlyOnce() {
        Reader ann = invite("Ann");
        Reader bo = invite("Bo");
        Turns turns = store.turns();
        String key = currentKey(store, ann);
        String next = Objects.requireNonNull(turns.standing(ann).next()).key();

        assertEquals(Saved.OUT_OF_TURN, turns.save(ann, next, rating(2)));
        assertEquals(Saved.OUT_OF_TURN, turns.save(bo, key, rating(2)));
        assertEquals(Saved.STORED, turns.save(ann, key, rating(2)));
        assertEquals(Saved.REPEATED, turns.save(ann, key, new Answer(null, 2, List.of(), null, "", 7)));
        assertEquals(Saved.CONFLICT, turns.save(ann, key, rating(5)));

        assertThat(turns.byKey(bo, key)).isEmpty();
        assertTrue(turns.byKey(ann, key).orElseThrow().answered());
        assertFalse(turns.byKey(ann, next).orElseThrow().answered());
        try (Store other = openAgain()) {
            assertThat(other.turns().recorded(id)).extracting(Recorded::answer).containsExactly(rating(2));
        }
    }

    @Test
    void aWashoutLiesBetweenSessionsAndNotAfterTraining() {
        plan(1, 1.5);
        Reader ann = invite("Ann");
        assertNotNull(store.turns().standing(ann).next());
        answer(store, ann, 3);
        assertNull(store.turns().standing(ann).next());
        clock.advance(Duration.ofSeconds(60));
        answer(store, ann, 1);

        Instant now = clock.instant();
        Instant end = now.plus(Duration.ofHours(36));
        assertThat(store.readers().progress(id)).containsExactly(new ReaderProgress(ann, 4, 7, 2, 2, now, end, 4000));
        clock.advance(Duration.ofHours(36).minusMillis(1));
        Standing waiting = store.turns().standing(ann);
        assertEquals(new Standing(waiting.current(), null, 4, 7, 2, 1, 3, end), waiting);
        assertEquals(Saved.OUT_OF_TURN, answer(store, ann));

        clock.advance(Duration.ofMillis(1));
        answer(store, ann, 3);
        assertEquals(
                new Standing(null, null, 7, 7, 2, 3, 3, null), store.turns().standing(ann));
    }

    @Test
    void aPreviewIgnoresWashoutAndClosingAndNeverCounts() {
        plan(1, 14);
        store.studies().setOpen(id, false);
        Invitation first = store.readers().preview(id);
        answer(store, first.reader(), 7);
        assertThat(store.turns().recorded(id)).isEmpty();
        assertThat(store.readers().progress(id)).isEmpty();
        assertEquals(0, store.studies().get(id).answers());

        Reader second = store.readers().preview(id).reader();
        assertThat(store.readers().byToken(first.token())).isEmpty();
        assertEquals(0, store.turns().standing(second).answered());
        assertEquals(0, store.turns().standing(first.reader()).total());
    }

    @Test
    void closingAndRevokingStopAnswersButNotTheirAcknowledgement() {
        Reader ann = invite("Ann");
        String key = currentKey(store, ann);
        answer(store, ann, 1);
        store.studies().setOpen(id, false);
        assertEquals(Saved.OUT_OF_TURN, answer(store, ann));
        assertEquals(Saved.REPEATED, store.turns().save(ann, key, rating(3)));
        store.studies().setOpen(id, true);
        answer(store, ann, 1);
        store.readers().revoke(id, "Ann");
        assertEquals(Saved.OUT_OF_TURN, answer(store, ann));
    }

    @Test
    void racingTabsAndProcessesStoreEachAnswerOnceBesideRefusedWork() throws Exception {
        try (Store other = openAgain()) {
            List<Callable<Saved>> tasks = new ArrayList<>();
            for (int n = 0; n < 20; n++) {
                Reader reader = invite("Reader " + n);
                String key = currentKey(store, reader);
                for (Store through : List.of(store, store, other)) {
                    tasks.add(() -> through.turns().save(reader, key, rating(4)));
                }
                tasks.add(() -> {
                    refused(() -> invite(reader.name()), "already");
                    return Saved.OUT_OF_TURN;
                });
            }
            List<Saved> saved = Readings.together(tasks);
            assertEquals(20, Collections.frequency(saved, Saved.STORED));
            assertEquals(40, Collections.frequency(saved, Saved.REPEATED));
            assertEquals(20, store.studies().get(id).answers());
        }
    }
}
