package org.merit.reader;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.reader.design.Answer;
import org.merit.reader.design.Kind;
import org.merit.reader.store.Invitation;
import org.merit.reader.store.SampleStudies;
import org.merit.reader.store.Store;
import org.merit.reader.web.ServerOptions;

/** No acknowledged answer is lost and none is doubled, whatever happens to the server or the connection. */
class CrashTest {
    private static final int READERS = 6;
    private static final int CASES = 20;

    /** Each answer carries its case's key as its comment, so that the stored ones can be told apart. */
    private static Answer answerTo(String key) {
        return new Answer(null, 3, List.of(), null, key, 700);
    }

    /** The server of a child JVM, which prints its port and ends with its parent. */
    static final class Child {
        public static void main(String[] args) throws IOException {
            try (Store store = Store.open(Path.of(args[0]));
                    ReaderApp app = ReaderApp.start(store, ServerOptions.loopback(0), Served.PAGE)) {
                System.out.println(app.port());
                System.in.read();
            }
        }
    }

    @Test
    void aKilledServerKeepsWhatItAcknowledged(@TempDir Path data, @TempDir Path scratch) throws Exception {
        String study;
        List<Invitation> readers;
        try (Store store = Store.open(data)) {
            study = store.studies()
                    .create(SampleStudies.draft(store, Kind.ROC, 1, 0, CASES))
                    .id();
            readers = IntStream.range(0, READERS)
                    .mapToObj(n -> store.readers().invite(study, "R" + n, true))
                    .toList();
        }
        Set<String> acknowledged = ConcurrentHashMap.newKeySet();
        Map<Invitation, String> lastSent = new ConcurrentHashMap<>();
        CountDownLatch third = new CountDownLatch(READERS * CASES / 3);
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-Djava.io.tmpdir=" + scratch,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Child.class.getName(),
                        data.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        ExecutorService pool = Executors.newFixedThreadPool(READERS);
        try {
            Wire wire = Wire.to(Integer.parseInt(child.inputReader().readLine()));
            for (Invitation reader : readers) {
                pool.execute(() -> {
                    try {
                        read(wire.as(reader), key -> lastSent.put(reader, key), key -> {
                            acknowledged.add(key);
                            third.countDown();
                            if (third.getCount() == 0) {
                                child.destroyForcibly();
                            }
                        });
                    } catch (IOException killed) {
                        return;
                    }
                });
            }
            pool.shutdown();
            assertThat(pool.awaitTermination(2, TimeUnit.MINUTES)).isTrue();
        } finally {
            child.destroyForcibly();
        }
        assertThat(child.waitFor()).isEqualTo(128 + 9);
        assertThat(acknowledged).hasSizeBetween(READERS * CASES / 3, READERS * CASES - 1);

        try (Served again = new Served(data)) {
            assertThat(comments(again, study)).containsAll(acknowledged).doesNotHaveDuplicates();
            for (Invitation reader : readers) {
                Wire wire = again.wire.as(reader);
                String unsure = lastSent.getOrDefault(reader, wire.currentKey());
                assertThat(wire.answer(unsure, answerTo(unsure)).status()).isEqualTo(200);
                acknowledged.add(unsure);
                read(wire, key -> {}, acknowledged::add);
            }
            assertThat(comments(again, study))
                    .hasSize(READERS * CASES)
                    .containsExactlyInAnyOrderElementsOf(acknowledged);
        }
    }

    @Test
    void aDroppedConnectionStoresAllOrNothingAndARepeatStoresOnce(@TempDir Path data) throws Exception {
        try (Served served = new Served(data)) {
            String study = served.study(Kind.ROC, 1, 0, 8);
            Wire wire = served.wire.as(served.invite(study, "A"));
            List<String> keys = new ArrayList<>();
            Random random = new Random(5);
            for (int n = 0; n < 8; n++) {
                String key = wire.currentKey();
                String body = Wire.JSON.writeValueAsString(answerTo(key));
                // The first part is valid JSON, but less than was promised.
                String part =
                        n == 0 ? "{\"rating\":1,\"readingMs\":1}" : body.substring(0, random.nextInt(body.length()));
                try (Socket cut = wire.sized(body).open("PUT", Wire.answerPath(key), part)) {
                    cut.shutdownOutput();
                    assertThat(new String(cut.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                            .doesNotStartWith("HTTP/1.1 200");
                }
                assertThat(comments(served, study)).isEqualTo(keys);

                for (boolean reset : List.of(false, true, false)) {
                    try (Socket unread = wire.sized(body).open("PUT", Wire.answerPath(key), body)) {
                        unread.setSoLinger(reset, 0);
                    }
                }
                assertThat(wire.answer(key, answerTo(key)).status()).isEqualTo(200);
                keys.add(key);
                assertThat(comments(served, study)).isEqualTo(keys);
            }
        }
    }

    private static void read(Wire wire, Consumer<String> sending, Consumer<String> acknowledged) throws IOException {
        for (String key = wire.currentKey(); !key.isEmpty(); ) {
            sending.accept(key);
            Wire.Reply reply = wire.answer(key, answerTo(key));
            assertThat(reply.status()).isEqualTo(200);
            acknowledged.accept(key);
            key = reply.json().at("/state/current/key").asText();
        }
    }

    private static List<String> comments(Served served, String study) {
        return served.store.turns().recorded(study).stream()
                .map(one -> one.answer().comment())
                .toList();
    }
}
