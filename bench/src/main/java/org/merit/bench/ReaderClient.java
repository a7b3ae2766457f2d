package org.merit.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.function.LongSupplier;

/** Makes the requests that a reader's page makes, in its order, and times them. It draws nothing. */
final class ReaderClient {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final byte[] ANSWER = """
            {"marks": [{"positionMm": {"x": 40, "y": -12, "z": 8}, "rating": 4}], "readingMs": 6000}
            """.getBytes(StandardCharsets.UTF_8);

    private final String address;
    private final String token;
    private final Times times;
    private final byte[] buffer = new byte[128 * 1024];

    /**
     * In milliseconds.
     *
     * @param saving from sending an answer until it is acknowledged
     * @param showing from sending an answer until the next case's last byte is there too
     * @param fetching of a first case, which nothing loads ahead
     */
    record Times(Queue<Double> saving, Queue<Double> showing, Queue<Double> fetching) {
        Times() {
            this(new ConcurrentLinkedQueue<>(), new ConcurrentLinkedQueue<>(), new ConcurrentLinkedQueue<>());
        }
    }

    ReaderClient(String address, String token, Times times) {
        this.address = address;
        this.token = token;
        this.times = times;
    }

    /** Pauses before the first case and on each, while the next is loaded ahead. The study must have more cases. */
    void read(int cases, LongSupplier pauseMs, ExecutorService background)
            throws IOException, InterruptedException, ExecutionException {
        Thread.sleep(pauseMs.getAsLong());
        JsonNode state = json("POST", "/api/read/start", new byte[0]);
        long began = System.nanoTime();
        load(state.path("current"));
        times.fetching().add(msSince(began));
        for (int n = 0; n < cases; n++) {
            JsonNode next = state.path("next");
            Future<Long> ahead = background.submit(() -> load(next));
            Thread.sleep(pauseMs.getAsLong());
            began = System.nanoTime();
            state = json("PUT", "/api/read/cases/" + state.at("/current/key").asText() + "/answer", ANSWER)
                    .path("state");
            times.saving().add(msSince(began));
            ahead.get();
            times.showing().add(msSince(began));
        }
    }

    private long load(JsonNode screen) throws IOException {
        long bytes = 0;
        try (InputStream in = open("GET", screen.at("/images/0/url").asText()).getInputStream()) {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                bytes += count;
            }
        }
        if (bytes < (long) Float.BYTES * ReaderBench.GRID.voxels()) {
            throw new IOException("An image ended after " + bytes + " bytes");
        }
        return bytes;
    }

    private JsonNode json(String method, String path, byte[] body) throws IOException {
        HttpURLConnection call = open(method, path);
        call.setDoOutput(true);
        call.getOutputStream().write(body);
        try (InputStream in = call.getInputStream()) {
            return JSON.readTree(in.readAllBytes());
        }
    }

    private HttpURLConnection open(String method, String path) throws IOException {
        HttpURLConnection call =
                (HttpURLConnection) URI.create(address + path).toURL().openConnection();
        call.setRequestMethod(method);
        call.setRequestProperty("Authorization", "Bearer " + token);
        call.setReadTimeout(15_000);
        return call;
    }

    private static double msSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e6;
    }
}
