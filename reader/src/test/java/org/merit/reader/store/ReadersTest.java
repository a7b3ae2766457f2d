package org.merit.reader.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.merit.io.InputFiles;

class ReadersTest extends StoreFixture {
    @Test
    void aLinkIsStoredOnlyAsItsHashAndCanBeReplacedAndRevoked() throws IOException {
        Invitation first = store.readers().invite(id, "Ann", false);
        assertThat(Base64.getUrlDecoder().decode(first.token())).hasSize(32);
        assertEquals("https://example.org/read#" + first.token(), first.link("https://example.org/"));
        assertThat(first.toString()).doesNotContain(first.token());
        store.readers().start(first.reader());
        assertTrue(store.readers().byToken(first.token()).orElseThrow().started());

        Invitation second = store.readers().relink(id, "ANN");
        assertThat(store.readers().byToken(first.token())).isEmpty();
        assertThat(store.readers().byToken(second.token())).contains(second.reader());
        store.readers().revoke(id, "ann");
        assertThat(store.readers().byToken(second.token())).isEmpty();
        assertTrue(store.readers().progress(id).get(0).reader().revoked());
        refused(() -> store.readers().revoke(id, "Anne"), "no reader 'Anne'. Did you mean 'Ann'?");

        store.close();
        assertThat(Files.readString(store.folder().resolve("merit.db"), StandardCharsets.ISO_8859_1))
                .contains(InputFiles.sha256(first.token()))
                .doesNotContain(first.token(), second.token());
    }

    @Test
    void namesThatLookAlikeAreOneName() {
        assertEquals("Zoë Groß", invite("  Zoe\u0308 \u00a0Groß ").name());
        for (String twin : List.of("zoë groß", "ZOË GROSS", "Ｚoë Groß", "Zoë\u200d Groß")) {
            refused(() -> invite(twin), "already has a reader 'Zoë Groß'");
        }
        refused(() -> invite(" - "), "letter or a digit");
        refused(() -> invite("a".repeat(61)), "at most 60");
        refused(() -> invite("a\nb"), "line break");
        refused(() -> invite("a\u202eb"), "invisible");
        store.readers().preview(id);
        assertFalse(invite("Preview").preview());
    }

    @Test
    void readersFillTheSmallestGroupAndADropOutWithoutAnswersFreesTheirSeat() {
        plan(2, 0);
        store.readers().preview(id);
        List<Reader> first = Stream.of("A", "B", "C", "D").map(this::invite).toList();
        assertThat(first).extracting(Reader::group).containsExactly(1, 2, 1, 2);
        Readings.answer(store, first.get(0), 1);
        store.readers().revoke(id, "A");
        store.readers().revoke(id, "B");
        assertEquals(2, invite("E").group());
        assertEquals(1, store.readers().relink(id, "B").reader().group());
        assertEquals(
                1,
                store.turns().standing(store.readers().relink(id, "A").reader()).answered());
    }

    @Test
    void scriptedReadersTakeNoPlacesOfPeople() {
        plan(2, 0);
        List<Reader> people = new ArrayList<>();
        List<Reader> programs = new ArrayList<>();
        for (int n = 0; n < 4; n++) {
            programs.add(store.readers().invite(id, "Script " + n, true).reader());
            people.add(invite("Person " + n));
        }
        assertThat(people).extracting(Reader::group).containsExactly(1, 2, 1, 2);
        assertThat(programs).extracting(Reader::group).containsExactly(1, 2, 1, 2);

        // The two people of a group complete a Latin square, so they share no screen in a session.
        people.forEach(person ->
                Readings.answer(store, person, store.turns().standing(person).total()));
        assertThat(store.turns().recorded(id))
                .filteredOn(read -> read.slot().session() == 1)
                .extracting(read -> read.slot().item())
                .hasSize(6)
                .doesNotHaveDuplicates();
    }

    @Test
    void aRefusedNameInAListInvitesNobody() {
        refused(
                () -> store.readers().invite(id, List.of("Ann", "-"), false),
                "nobody was invited",
                "letter or a digit");
        refused(() -> store.readers().invite(id, List.of("Groß", "GROSS"), false), "'GROSS'", "nobody was invited");
        assertThat(store.readers().progress(id)).isEmpty();
        assertThat(store.readers().invite(id, List.of("Ann", "Ben"), false)).hasSize(2);
    }
}
