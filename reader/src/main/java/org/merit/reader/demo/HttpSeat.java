package org.merit.reader.demo;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.merit.reader.design.Answer;
import org.merit.reader.reading.Receipt;
import org.merit.reader.reading.State;

/** Makes the requests of a reader's browser: it fetches each case's images, and then sends the answer. */
public final class HttpSeat implements Seat {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private final URI link;
    private final BiConsumer<String, byte[]> screen;

    /**
     * Connects when it is first used.
     *
     * @param link a reader's link, which ends in its token
     * @param screen is given the address and the bytes of each image and CT
     */
    public HttpSeat(String link, BiConsumer<String, byte[]> screen) {
        this.screen = screen;
        this.link = URI.create(link);
    }

    @Override
    public State start() {
        return exchange("POST", "/api/read/start", Map.of(), State.class);
    }

    @Override
    public State answer(State.Case current, Answer answer) {
        for (State.Image image : current.images()) {
            fetch(image.url());
            Optional.ofNullable(image.ctUrl()).ifPresent(this::fetch);
        }
        return exchange("PUT", "/api/read/cases/" + current.key() + "/answer", answer, Receipt.class)
                .state();
    }

    private void fetch(String path) {
        screen.accept(path, send("GET", path, HttpRequest.BodyPublishers.noBody()));
    }

    private <T> T exchange(String method, String path, Object body, Class<T> reply) {
        try {
            return JSON.readValue(
                    send(method, path, HttpRequest.BodyPublishers.ofByteArray(JSON.writeValueAsBytes(body))), reply);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private byte[] send(String method, String path, HttpRequest.BodyPublisher body) {
        HttpRequest request = HttpRequest.newBuilder(link.resolve(path))
                .header("Authorization", "Bearer " + link.getFragment())
                .header("Content-Type", "application/json")
                .timeout(PATIENCE)
                .method(method, body)
                .build();
        try {
            HttpResponse<byte[]> response = CLIENT.send(request, HttpResponse.BodyHandlers.ofByteArray());
            if (response.statusCode() != HttpURLConnection.HTTP_OK) {
                throw new IOException(method + " " + path + " gave " + response.statusCode() + ": "
                        + new String(response.body(), StandardCharsets.UTF_8));
            }
            return response.body();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted", e);
        }
    }
}
