package org.merit.reader.organiser;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.CookieManager;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a browser does with the organiser's pages, without their script. */
final class Browser {
    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .cookieHandler(new CookieManager())
            .followRedirects(HttpClient.Redirect.NORMAL)
            .build();
    private final URI base;
    private String csrf = "";

    /** An answer, after any redirects. */
    record Seen(HttpResponse<byte[]> response) {
        int status() {
            return response.statusCode();
        }

        String path() {
            return response.uri().getPath();
        }

        String text() {
            return new String(response.body(), StandardCharsets.UTF_8);
        }

        List<String> all(String pattern) {
            return Pattern.compile(pattern, Pattern.DOTALL)
                    .matcher(text())
                    .results()
                    .map(match -> match.group(1))
                    .toList();
        }

        String fault() {
            return String.join("", all("id=\"fault\"[^>]*>(.*?)</"));
        }
    }

    Browser(String address) {
        base = URI.create(address);
    }

    Seen get(String path) {
        return send(HttpRequest.newBuilder(base.resolve(path)));
    }

    /** Sends names and values, with the token of the last page that had one. */
    Seen post(String path, String... fields) {
        return postAsItIs(
                path, Stream.concat(Stream.of("csrf", csrf), Stream.of(fields)).toArray(String[]::new));
    }

    Seen postAsItIs(String path, String... fields) {
        String body = IntStream.range(0, fields.length / 2)
                .mapToObj(i -> fields[2 * i] + "=" + URLEncoder.encode(fields[2 * i + 1], StandardCharsets.UTF_8))
                .collect(Collectors.joining("&"));
        return send(HttpRequest.newBuilder(base.resolve(path))
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    Seen upload(String method, String path, String name, byte[] content) {
        return send(HttpRequest.newBuilder(base.resolve(path + (path.contains("?") ? "&" : "?") + "name="
                        + URLEncoder.encode(name, StandardCharsets.UTF_8)))
                .header("X-CSRF-Token", csrf)
                .method(method, HttpRequest.BodyPublishers.ofByteArray(content)));
    }

    /** The page that a job leads to. */
    Seen after(Seen job) throws InterruptedException {
        Seen page = job;
        for (int tries = 0; page.path().startsWith("/organiser/jobs/"); tries++) {
            assertTrue(tries < 6000, "The job never ended.");
            Thread.sleep(20);
            page = get(page.path());
        }
        return page;
    }

    private Seen send(HttpRequest.Builder request) {
        Seen seen = new Seen(client.sendAsync(request.build(), HttpResponse.BodyHandlers.ofByteArray())
                .join());
        seen.all("name=\"csrf\" value=\"([^\"]+)\"").forEach(token -> csrf = token);
        return seen;
    }
}
