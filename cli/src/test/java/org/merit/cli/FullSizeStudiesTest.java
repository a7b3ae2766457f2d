package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.merit.cli.Run.merit;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.image.Vec3;
import org.merit.reader.ReaderApp;
import org.merit.reader.demo.HttpSeat;
import org.merit.reader.demo.ScriptedReader;
import org.merit.reader.demo.Seat;
import org.merit.reader.demo.Skill;
import org.merit.reader.demo.SkippingClock;
import org.merit.reader.design.Answer;
import org.merit.reader.design.Block;
import org.merit.reader.design.Draft;
import org.merit.reader.design.Item;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Lesion;
import org.merit.reader.design.Plan;
import org.merit.reader.design.Shown;
import org.merit.reader.reading.State;
import org.merit.reader.store.Invitation;
import org.merit.reader.store.SampleStudies;
import org.merit.reader.store.Store;
import org.merit.reader.web.ServerOptions;

/** Studies of a published size, read over HTTP by scripted readers, against a tally of what those sent. */
class FullSizeStudiesTest {
    private static final Instant START = Instant.parse("2030-01-07T09:00:00Z");
    /** Rounding only: the tally adds in another order. */
    private static final double ROUNDING = 1e-12;

    @TempDir
    Path folder;

    private final SkippingClock clock = new SkippingClock(START);

    /** An answer as it went over the wire, with the SHA-256 of the image that it was about: the chosen one, or the only one. */
    private record Sent(String reader, Block block, int session, String image, Answer answer) {}

    @Test
    void eightReadersOn40TrainingAnd130TestPairs() throws IOException {
        Draft draft;
        List<Sent> sent;
        try (Store store = Store.open(folder.resolve("data"), clock)) {
            draft = SampleStudies.draft(store, Kind.AFC, 1, 40, 130);
            sent = read(store, draft, 8, new Skill(0.8));
        }
        assertThat(sent).hasSize(8 * 170);
        assertThat(sent.stream().filter(one -> one.block() == Block.TRAINING)).hasSize(8 * 40);
        JsonNode report = reportEqualToAnalyze("sample-afc", "afc", folder.resolve("export/choices.csv"));

        Set<String> withLesion = draft.items().stream()
                .filter(item -> item.block() == Block.TEST)
                .map(item -> item.images().get(0).image())
                .collect(Collectors.toSet());
        Map<String, Long> correct = sent.stream()
                .filter(one -> withLesion.contains(one.image()))
                .collect(Collectors.groupingBy(Sent::reader, Collectors.counting()));
        assertThat(report.at("/tables/readers")).hasSize(8).allSatisfy(row -> {
            assertThat(row.get("trials").asInt()).isEqualTo(130);
            assertThat(row.get("correct").asLong())
                    .isEqualTo(correct.get(row.get("reader").asText()));
        });
        double share = correct.values().stream().mapToLong(Long::longValue).sum() / (8 * 130.0);
        assertThat(report.at("/tables/figures/0/estimate").asDouble()).isCloseTo(share, within(ROUNDING));
    }

    @Test
    void fiveReadersOn220FrocCasesInTwoArms() throws IOException {
        Draft draft;
        List<Sent> sent;
        try (Store store = Store.open(folder.resolve("data"), clock)) {
            draft = SampleStudies.with(SampleStudies.draft(store, Kind.FROC, 2, 0, 220), new Plan(1, 1, 14, 40));
            sent = read(store, draft, 5, new Skill(0.9, Map.of("method-b", 0.8)));
        }
        assertThat(sent.stream().collect(Collectors.groupingBy(Sent::session, Collectors.counting())))
                .isEqualTo(Map.of(1, 5 * 220L, 2, 5 * 220L));
        assertThat(clock.instant()).isEqualTo(START.plus(Duration.ofDays(14)));
        JsonNode report = reportEqualToAnalyze(
                "sample-froc",
                "froc",
                folder.resolve("export/marks.csv"),
                "--truth",
                folder.resolve("export/truth.csv"),
                "--radius-mm",
                10);

        Map<String, Double> means = new HashMap<>();
        assertThat(report.at("/tables/reader_figures")).hasSize(10).allSatisfy(row -> {
            String method = row.get("method").asText();
            double tally = wafroc(draft, sent, row.get("reader").asText(), method);
            assertThat(row.get("estimate").asDouble()).isCloseTo(tally, within(ROUNDING));
            means.merge(method, tally / 5, Double::sum);
        });
        assertThat(report.at("/tables/figures"))
                .hasSize(2)
                .allSatisfy(row -> assertThat(row.get("estimate").asDouble())
                        .isCloseTo(means.get(row.get("method").asText()), within(ROUNDING)));
        JsonNode difference = report.at("/tables/differences/0");
        assertThat(difference.get("estimate").asDouble())
                .isCloseTo(
                        means.get(difference.get("first").asText())
                                - means.get(difference.get("second").asText()),
                        within(ROUNDING));
        assertThat(means.get("method-a")).isGreaterThan(means.get("method-b"));
    }

    /** All read side by side, and wait together for the washout to pass. */
    private List<Sent> read(Store store, Draft draft, int readers, Skill skill) {
        String id = store.studies().create(draft).id();
        List<Invitation> invited = IntStream.rangeClosed(1, readers)
                .mapToObj(number -> store.readers().invite(id, ScriptedReader.name(number), true))
                .toList();
        ScriptedReader script = new ScriptedReader(store, skill, new Seed(1));
        List<Sent> sent = Collections.synchronizedList(new ArrayList<>());
        try (ReaderApp app = ReaderApp.start(store, ServerOptions.loopback(0), name -> Optional.empty())) {
            List<State> states;
            do {
                states = new Workers(readers)
                        .map(readers, n -> script.read(invited.get(n).reader(), tapped(invited.get(n), app, sent)));
            } while (clock.skipWashout(states.get(0)));
            assertThat(states).extracting(State::status).containsOnly(State.Status.DONE);
        }
        return sent;
    }

    private static Seat tapped(Invitation invitation, ReaderApp app, List<Sent> sent) {
        Map<String, byte[]> fetched = new HashMap<>();
        HttpSeat seat = new HttpSeat(invitation.link(app.address()), fetched::put);
        return new Seat() {
            private @Nullable State state;

            @Override
            public State start() {
                state = seat.start();
                return state;
            }

            @Override
            public State answer(State.Case current, Answer answer) {
                State.Progress before = Objects.requireNonNull(state).progress();
                fetched.clear();
                state = seat.answer(current, answer);
                byte[] image = fetched.get(current.images()
                        .get(Objects.requireNonNullElse(answer.choice(), 0))
                        .url());
                sent.add(new Sent(
                        invitation.reader().name(),
                        before.block(),
                        before.session(),
                        sha256(Objects.requireNonNull(image)),
                        answer));
                return state;
            }
        };
    }

    private JsonNode reportEqualToAnalyze(String id, Object... analyze) throws IOException {
        Path data = folder.resolve("data");
        JsonNode report =
                merit("study", "analyze", id, "--data", data, "--json").json();
        merit("study", "export", id, "--data", data, "-o", folder.resolve("export"), "--json")
                .json();
        JsonNode direct = merit(Stream.of(List.of("analyze"), List.of(analyze), List.of("--json"))
                        .flatMap(List::stream)
                        .toArray())
                .json();
        assertThat(direct.get("tables").fieldNames()).toIterable().contains("figures", "differences");
        direct.get("tables")
                .properties()
                .forEach(table -> assertThat(report.get("tables").get(table.getKey()))
                        .as(table.getKey())
                        .isEqualTo(table.getValue()));
        assertThat(report.get("warnings").toString()).contains("scripted");
        return report;
    }

    /** The weighted share of pairs in which a lesion's best mark outranks a normal case's, with ties counting half. */
    private static double wafroc(Draft draft, List<Sent> sent, String reader, String method) {
        Map<String, Answer> answers = sent.stream()
                .filter(one -> one.reader().equals(reader))
                .collect(Collectors.toMap(Sent::image, Sent::answer));
        List<Integer> normals = new ArrayList<>();
        List<double[]> lesions = new ArrayList<>();
        for (Item item : draft.items().stream()
                .filter(one -> one.method().equals(method))
                .toList()) {
            Shown shown = item.images().get(0);
            List<Answer.Mark> marks =
                    Objects.requireNonNull(answers.get(shown.image())).marks();
            if (!item.diseased()) {
                normals.add(highest(marks.stream()));
            }
            for (Lesion lesion : item.lesions()) {
                Vec3 centre = lesion.centreMm().minus(shown.originMm());
                lesions.add(new double[] {
                    lesion.weight(),
                    highest(marks.stream()
                            .filter(mark -> mark.positionMm().minus(centre).length() <= 10))
                });
            }
        }
        double wins = 0;
        for (int normal : normals) {
            for (double[] lesion : lesions) {
                wins += lesion[0] * (1 + Math.signum(lesion[1] - normal)) / 2;
            }
        }
        return wins / normals.size() / (220 - normals.size());
    }

    private static int highest(Stream<Answer.Mark> marks) {
        return marks.mapToInt(Answer.Mark::rating).max().orElse(0);
    }

    private static String sha256(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
