package org.merit.reader;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.merit.reader.design.Answer;
import org.merit.reader.design.Draft;
import org.merit.reader.design.Item;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Plan;
import org.merit.reader.design.Shown;
import org.merit.reader.store.Invitation;
import org.merit.reader.store.Recorded;
import org.merit.reader.store.SampleStudies;
import org.merit.reader.web.Login;

/** What a reader's link can and cannot reach. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class BlindingTest {
    private static final Answer RATING = Served.answer(Kind.ROC, 3);

    private Served served;

    @BeforeAll
    void serve(@TempDir Path data) {
        served = new Served(data);
    }

    @AfterAll
    void stop() {
        served.close();
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void noByteOfAWholeStudyNamesOrTellsItsCases(Kind kind) throws IOException {
        String study = served.study(kind, 2, 1, 3);
        Invitation reader = served.invite(study, "Secret reader");
        List<Item> items = served.store.studies().items(study);
        Wire wire = served.wire
                .as(reader)
                .with("Accept-Encoding", "gzip, br")
                .with("Range", "bytes=0-9")
                .with("If-None-Match", "*");
        List<Wire.Reply> training = new ArrayList<>(List.of(wire.get("/read"), wire.get("/api/read")));
        List<Wire.Reply> test = new ArrayList<>();
        List<Wire.Reply> images = new ArrayList<>();
        Set<String> urls = new HashSet<>();
        Set<Integer> stateLengths = new HashSet<>();

        JsonNode state = wire.send("POST", "/api/read/start", "").json();
        while (state.hasNonNull("current")) {
            List<Wire.Reply> replies = state.at("/progress/block").asText().equals("TEST") ? test : training;
            for (JsonNode image : state.at("/current/images")) {
                assertThat(urls.add(image.get("url").asText())
                                && urls.add(image.get("ctUrl").asText()))
                        .isTrue();
                images.add(wire.get(image.get("url").asText()));
                replies.add(wire.get(image.get("ctUrl").asText()));
            }
            stateLengths.add(state.get("current").toString().length());
            String key = state.at("/current/key").asText();
            replies.add(wire.answer(key, Served.answer(kind, 9)));
            Wire.Reply saved = wire.answer(key, Served.answer(kind, 2));
            replies.addAll(
                    List.of(saved, wire.answer(key, Served.answer(kind, 2)), wire.answer(key, Served.answer(kind, 3))));
            replies.addAll(List.of(wire.get(Wire.imagePath(key + "x")), wire.answer("x", Served.answer(kind, 2))));
            state = saved.json().get("state");
        }

        assertThat(state.at("/progress/answered").asInt()).isEqualTo(7);
        List<String> secrets = new ArrayList<>(List.of(
                study,
                "Sample",
                "Secret",
                "method",
                "patient",
                "case-",
                "train-",
                "seed",
                "acceptance",
                "originMm",
                served.store.folder().toString()));
        items.forEach(item -> item.images().forEach(shown -> secrets.addAll(List.of(shown.image(), shown.ct()))));
        assertThat(Stream.of(training, test, images).flatMap(List::stream))
                .allSatisfy(reply -> assertThat(reply.head() + reply.body())
                        .doesNotContain(secrets)
                        .doesNotContainIgnoringCase(
                                "ETag:",
                                "Last-Modified",
                                "Content-Encoding",
                                "Accept-Ranges",
                                "Content-Range",
                                "Server:",
                                "Set-Cookie")
                        .contains("Cache-Control: no-store"));
        assertThat(training).anyMatch(reply -> reply.body().contains("diseased"));
        assertThat(test)
                .isNotEmpty()
                .allSatisfy(reply ->
                        assertThat(reply.body()).doesNotContain("diseased", "correct", "lesions", "rightChoice"));
        assertThat(stateLengths).hasSize(1);
        assertThat(images.stream()
                        .map(reply -> reply.head().replaceAll("Date: .*", "")
                                + reply.body().substring(0, 352))
                        .distinct())
                .singleElement()
                .asString()
                .startsWith("HTTP/1.1 200");
    }

    @Test
    void imagesComeInThePlacesThatAreRecorded() throws IOException {
        String study = served.study(Kind.AFC, 1, 0, 4);
        Wire wire = served.wire.as(served.invite(study, "A"));
        List<byte[]> onTheLeft = new ArrayList<>();
        for (int n = 0; n < 4; n++) {
            onTheLeft.add(wire.get(Wire.imagePath(wire.currentKey())).bytes());
            wire.answer(wire.currentKey(), Served.answer(Kind.AFC, 1));
        }
        List<Recorded> recorded = served.store.turns().recorded(study);
        assertThat(recorded.stream().map(one -> one.slot().order().get(0))).contains(0, 1);
        for (Recorded one : recorded) {
            Shown left = one.item().images().get(one.slot().order().get(0));
            assertThat(served.store.images().path(left.image()))
                    .hasBinaryContent(onTheLeft.get(one.slot().position()));
        }
    }

    @Test
    void onlyTheCasesAtHandCanBeSeenOrAnswered() throws IOException {
        String study = served.study(Kind.ROC, 1, 2, 3);
        Wire wire = served.wire.as(served.invite(study, "A"));
        List<String> keys = new ArrayList<>(List.of(wire.currentKey()));
        // Seen by a reader who has answered 0, 1, ... cases, of which the first two are for training.
        List<List<Integer>> visible =
                List.of(List.of(0, 1), List.of(0, 1, 2), List.of(1, 2, 3), List.of(3, 4), List.of(4));
        for (int answered = 0; answered < 5; answered++) {
            JsonNode next = wire.get("/api/read").json().get("next");
            if (!next.isNull()) {
                keys.add(next.get("key").asText());
                assertThat(wire.answer(keys.get(answered + 1), RATING).status()).isEqualTo(409);
            }
            for (int n = 0; n < keys.size(); n++) {
                assertThat(wire.get(Wire.imagePath(keys.get(n))).status())
                        .isEqualTo(visible.get(answered).contains(n) ? 200 : 404);
            }
            for (String place : List.of("1", "-1", "00", "99999999999", "x")) {
                assertThat(wire.get("/api/read/cases/" + keys.get(answered) + "/images/" + place)
                                .status())
                        .isEqualTo(404);
            }
            assertThat(wire.answer(keys.get(answered), RATING).status()).isEqualTo(200);
        }
        assertThat(wire.get("/api/read").json().get("status").asText()).isEqualTo("DONE");
    }

    @Test
    void aLaterCaseStaysHiddenEvenFromOneWhoKnowsItsKey() throws Exception {
        String study = served.study(Kind.ROC, 1, 0, 4);
        Invitation reader = served.invite(study, "A");
        String later = Jdbi.create("jdbc:sqlite:" + served.store.folder().resolve("merit.db"))
                .withHandle(sql -> sql.select(
                                "SELECT key FROM turn WHERE reader = ? AND position = 2",
                                reader.reader().id())
                        .mapTo(String.class)
                        .one());
        Wire wire = served.wire.as(reader);
        assertThat(wire.get(Wire.imagePath(later)).status()).isEqualTo(404);
        assertThat(wire.answer(later, RATING).status()).isEqualTo(409);
        wire.answer(wire.currentKey(), RATING);
        assertThat(wire.get(Wire.imagePath(later)).status()).isEqualTo(200);
    }

    @Test
    void otherReadersAndStudiesAreOutOfReach() throws IOException {
        String study = served.study(Kind.ROC, 1, 2, 2);
        Wire owner = served.wire.as(served.invite(study, "A"));
        String answered = owner.currentKey();
        Answer own = new Answer(null, 5, List.of(), null, "private words", 1);
        owner.answer(answered, own);

        for (Invitation other :
                List.of(served.invite(study, "B"), served.invite(served.study(Kind.ROC, 1, 2, 2), "A"))) {
            Wire wire = served.wire.as(other);
            Wire.Reply unknown = wire.answer("none", own);
            for (String key : List.of(answered, owner.currentKey())) {
                assertThat(owner.get(Wire.imagePath(key)).status()).isEqualTo(200);
                assertThat(wire.get(Wire.imagePath(key)).status()).isEqualTo(404);
                assertThat(wire.get(Wire.imagePath(key) + "/ct").status()).isEqualTo(404);
                assertThat(wire.get(Wire.answerPath(key)).status()).isEqualTo(404);
                assertThat(wire.answer(key, own).body())
                        .isEqualTo(unknown.body())
                        .doesNotContain("private", key);
            }
        }
        assertThat(served.store.turns().recorded(study)).hasSize(1);
    }

    @Test
    void everyReaderRouteNeedsALiveLink() throws IOException {
        String study = served.study(Kind.ROC, 1, 0, 2);
        Invitation revoked = served.invite(study, "A");
        Invitation replaced = served.invite(study, "B");
        String key = served.wire.as(revoked).currentKey();
        served.store.readers().revoke(study, "A");
        Invitation fresh = served.store.readers().relink(study, "B");

        List<String> routes = served.app.routes().stream()
                .filter(route -> route.contains(" /api"))
                .toList();
        assertThat(routes).hasSize(5);
        for (Wire wire : List.of(
                served.wire,
                served.wire.with("Authorization", "Bearer "),
                served.wire.as(revoked),
                served.wire.as(replaced))) {
            for (String route : routes) {
                String[] words =
                        route.replace("{key}", key).replace("{place}", "0").split(" ");
                assertThat(wire.send(words[0], words[1], "").status()).as(route).isEqualTo(401);
            }
        }
        assertThat(served.wire.as(fresh).get("/api/read").status()).isEqualTo(200);
    }

    @Test
    void aWashoutAndAClosedStudyShowNothing() throws IOException {
        Draft draft = SampleStudies.with(SampleStudies.draft(served.store, Kind.ROC, 2, 0, 2), new Plan(1, 1, 14, 40));
        String study = served.store.studies().create(draft).id();
        Invitation reader = served.invite(study, "A");
        Wire wire = served.wire.as(reader);
        wire.answer(wire.currentKey(), RATING);
        String last = wire.currentKey();
        JsonNode resting = wire.answer(last, RATING).json().get("state");
        String waiting =
                served.store.turns().standing(reader.reader()).current().key();

        assertThat(resting.get("status").asText()).isEqualTo("WASHOUT");
        assertThat(Instant.parse(resting.get("resumeAt").asText()))
                .isEqualTo(served.clock.instant().plus(Duration.ofDays(14)));
        assertHidden(wire, waiting);

        served.clock.advance(Duration.ofDays(14));
        assertThat(wire.currentKey()).isEqualTo(waiting);
        served.store.studies().setOpen(study, false);
        assertThat(wire.get("/api/read").json().get("status").asText()).isEqualTo("CLOSED");
        assertHidden(wire, waiting);
        assertThat(wire.answer(last, RATING).status()).isEqualTo(200);
    }

    @Test
    void noSpellingOfAPathOpensTheOrganisersPagesOrTheDataFolder() throws IOException {
        String study = served.study(Kind.ROC, 1, 0, 2);
        Invitation reader = served.invite(study, "A");
        Wire wire = served.wire
                .as(reader)
                .with("Cookie", "merit-session-" + served.app.port() + "=" + reader.token())
                .with("X-CSRF-Token", "");
        List<String> guarded = served.app.routes().stream()
                .filter(route -> !route.matches(
                        "\\w+ /(|read|api/read.*|(viewer|static)/\\{name}|favicon.ico|organiser/(login|setup))"))
                .toList();
        assertThat(guarded).contains("GET /organiser");
        for (String route : guarded) {
            String[] words = route.replaceAll("[{<]\\w+[}>]", study).split(" ");
            String path = words[1];
            assertThat(wire.send(words[0], path, "").header("Location"))
                    .as(route)
                    .isEqualTo(Login.PAGE);
            for (String spelling : List.of(
                    path + "/",
                    "/" + path,
                    "/." + path,
                    "/read/.." + path,
                    Login.PAGE + "/../.." + path,
                    Login.PAGE + "/%2e%2e/%2e%2e" + path,
                    path.replace("/org", "/Org"),
                    path.replace("/org", "/%6frg"),
                    path.replace("/organiser", "/organiser;x"),
                    path + "?" + Login.PAGE,
                    served.app.address() + path)) {
                Wire.Reply reply = wire.send(words[0], spelling, "");
                assertThat(reply.status() + reply.header("Location"))
                        .as(spelling)
                        .isIn("303" + Login.PAGE, "400", "404");
            }
        }
        String image = served.store
                .images()
                .path(served.store.studies().item(study, 0).images().get(0).image())
                .getFileName()
                .toString();
        for (String path : List.of(
                "/merit.db",
                "/images/" + image,
                "/static/../merit.db",
                "/static/..%2fServe.class",
                "/viewer/%2e%2e",
                "/static/")) {
            assertThat(wire.get(path).status()).as(path).isIn(400, 404);
        }
    }

    private static void assertHidden(Wire wire, String key) throws IOException {
        assertThat(wire.get("/api/read").body()).contains("\"current\":null", "\"next\":null");
        assertThat(wire.get(Wire.imagePath(key)).status()).isEqualTo(404);
        assertThat(wire.answer(key, RATING).status()).isEqualTo(409);
    }
}
