package org.merit.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.InputException;
import org.merit.reader.design.Kind;
import org.merit.reader.web.Login;
import org.merit.reader.web.ServerOptions;
import org.merit.reader.web.Viewer;

/** What any request meets: the host check, the headers, and the limits. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class GuardsTest {
    private Served served;
    private String study;
    private Wire reader;

    @BeforeAll
    void serve(@TempDir Path data) {
        served = new Served(data);
        study = served.study(Kind.FROC, 1, 0, 2);
        reader = served.wire.as(served.invite(study, "A"));
    }

    @AfterAll
    void stop() {
        served.close();
    }

    @Test
    void aStrangersNameIsRefused() throws IOException {
        for (String name : List.of("rebound.example", "localhost.example", "127.0.0.1.example:" + served.app.port())) {
            assertThat(reader.with("Host", name)
                            .with("X-Forwarded-Host", "localhost")
                            .get("/api/read")
                            .status())
                    .isEqualTo(421);
        }
        assertThat(reader.with("Host", "localhost:9000").get("/api/read").status())
                .isEqualTo(200);
    }

    @Test
    void errorsHaveTheHeadersTooAndQuoteNothing() throws IOException {
        List<Wire.Reply> replies = List.of(
                reader.get("/read"),
                reader.get("/static/merit.css"),
                reader.get("/"),
                reader.get("/organiser"),
                reader.get("/echo"),
                reader.get("/api/echo"),
                reader.get("/echo%2f"),
                reader.get("/viewer/echo.js"),
                reader.send("TRACE", "/echo", ""),
                reader.send("ECHO", "/read", ""),
                reader.get("/" + "echo".repeat(3000)),
                reader.with("Host", "echo").get("/read"),
                reader.with("Content-Length", "echo").exchange("PUT", "/read", ""),
                reader.with("Sec-WebSocket-Key", "echo").get("/echo"));
        assertThat(replies).allSatisfy(reply -> {
            assertThat(reply.status()).isLessThan(500);
            assertThat(reply.header("Content-Security-Policy"))
                    .startsWith("default-src 'none'; script-src 'self';")
                    .contains("frame-ancestors 'none'");
            assertThat(reply.header("X-Content-Type-Options")).isEqualTo("nosniff");
            assertThat(reply.header("Cache-Control")).contains("no-store");
            assertThat(reply.head() + reply.body())
                    .doesNotContainIgnoringCase("echo", "jetty", "javalin", "Access-Control", "Strict-Transport");
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "null",
                "[]",
                "{",
                "{}",
                "{'readingMs':1} {}",
                "{'readingMs':1,'readingMs':2}",
                "{'readingMs':'1'}",
                "{'readingMs':1e999}",
                "{'readingMs':NaN}",
                "{'readingMs':1,'mark':[]}",
                "{'readingMs':1,'marks':{}}",
                "{'readingMs':1,'marks':[null]}",
                "{'readingMs':1,'comment':7}",
                "{'readingMs':1,'comment':'\\ud800'}",
                "{'readingMs':1,'marks':[[[[[[[[[[[[]]]]]]]]]]]]}",
                "{'readingMs':1,'marks':[{'rating':2,'positionMm':{'x':0,'y':0}}]}",
                "{'readingMs':1,'marks':[{'rating':2.5,'positionMm':{'x':0,'y':0,'z':0}}]}",
                "{'readingMs':1,'marks':[{'rating':4294967298,'positionMm':{'x':0,'y':0,'z':0}}]}"
            })
    void aMalformedAnswerIsRefused(String body) throws IOException {
        Wire.Reply reply = reader.send("PUT", Wire.answerPath(reader.currentKey()), body.replace('\'', '"'));
        assertThat(reply.status()).isEqualTo(400);
        assertThat(reply.json().get("error").asText()).endsWith(".");
        assertThat(served.store.turns().recorded(study)).isEmpty();
    }

    @Test
    void largeBodiesAreRefusedWithOrWithoutALength() throws IOException {
        String path = Wire.answerPath(reader.currentKey());
        String answer = " ".repeat(64 * 1024) + "{\"readingMs\":1}";
        assertThat(reader.send("PUT", path, answer).status()).isEqualTo(413);
        assertThat(reader.chunked("PUT", path, answer).status()).isEqualTo(413);
        Wire form = served.wire.with("Content-Type", "application/x-www-form-urlencoded");
        assertThat(form.chunked("POST", Login.PAGE, "password=" + "x".repeat(256 * 1024))
                        .status())
                .isEqualTo(413);
        assertThat(served.store.turns().recorded(study)).isEmpty();
    }

    @Test
    void guessingLinksIsSlowedButNoReaderIs() throws IOException {
        int refused = 0;
        while (served.wire
                                .with("X-Forwarded-For", "192.0.2." + refused)
                                .get("/api/read")
                                .status()
                        == 401
                && refused < 1000) {
            refused++;
        }
        assertThat(refused).isEqualTo(200);
        assertThat(reader.get("/api/read").status()).isEqualTo(200);
        served.clock.advance(Duration.ofSeconds(1));
        assertThat(served.wire.get("/api/read").status()).isEqualTo(401);
    }

    @Test
    void aFaultIsLoggedWithoutSecretsAndNotToldToTheBrowser() throws IOException {
        String token = served.invite(study, "B").token();
        Viewer broken = name -> {
            throw new IllegalStateException("method-a at " + token);
        };
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        PrintStream err = System.err;
        System.setErr(new PrintStream(log, true, StandardCharsets.UTF_8));
        try (ReaderApp app = ReaderApp.start(served.store, ServerOptions.loopback(0), broken)) {
            Wire.Reply reply = Wire.to(app.port()).get("/read");
            assertThat(reply.status()).isEqualTo(500);
            assertThat(reply.body()).doesNotContain("method-a", "Exception");
        } finally {
            System.setErr(err);
        }
        assertThat(log.toString(StandardCharsets.UTF_8))
                .contains("java.lang.IllegalStateException: method-a at [hidden]", "PageFiles")
                .doesNotContain(token);
    }

    @Test
    void plainHttpStaysOnThisComputer() {
        assertThatThrownBy(() -> ServerOptions.of("0.0.0.0", 0, null)).hasMessageContaining("--public-url");
        for (String url : List.of(
                "http://a.example",
                "a.example",
                "https://a.example/merit",
                "https://u@a.example",
                "https://a b",
                "https:a")) {
            assertThatThrownBy(() -> ServerOptions.of("127.0.0.1", 0, url))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining(url);
        }
        assertThat(ServerOptions.of("0.0.0.0", 0, "HTTPS://A.example:443/").address(1))
                .isEqualTo("https://a.example");
        assertThat(ServerOptions.of("::1", 0, null).address(81)).isEqualTo("http://[::1]:81");
    }

    @Test
    void aBusyPortIsBadInput() {
        assertThatThrownBy(() -> ReaderApp.start(served.store, ServerOptions.loopback(served.app.port()), Served.PAGE))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("port " + served.app.port())
                .hasMessageContaining("--port");
    }
}
