package org.merit.reader;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.InputException;
import org.merit.reader.store.Store;
import org.merit.reader.web.Headers;
import org.merit.reader.web.Login;
import org.merit.reader.web.Passwords;
import org.merit.reader.web.ServerOptions;
import org.merit.reader.web.WebServer;

/** The log-in and its guard, before routes that do no more than call them. */
class LoginTest {
    private static final String PASSWORD = "five plain words will do";

    private final TestClock clock = new TestClock();
    private final AtomicInteger changes = new AtomicInteger();
    private Store store;
    private Login login;
    private WebServer server;
    private Wire wire;

    @BeforeEach
    void open(@TempDir Path data) {
        store = Store.open(data, clock);
    }

    @AfterEach
    void close() {
        server.close();
        store.close();
    }

    @Test
    void theFirstPasswordNeedsThePrintedLinkWhichWorksOnce() throws IOException {
        serve(ServerOptions.loopback(0));
        String link = login.setUpLink("").orElseThrow();
        assertThat(logIn(wire, "").body()).contains("no password yet");
        assertThat(wire.form(Login.SET_UP_PAGE, "password=" + PASSWORD).body()).contains("not valid");
        assertThat(wire.form(link + "x", "password=" + PASSWORD).body()).contains("not valid");
        assertThat(wire.form(link, "password=short").body()).contains("12");

        Wire.Reply done = wire.form(link, "password=" + PASSWORD);
        assertThat(done.all("Set-Cookie"))
                .isNotEmpty()
                .allSatisfy(cookie -> assertThat(cookie).contains("HttpOnly", "SameSite=Strict"));
        assertThat(isIn(wire.with("Cookie", done.cookies()))).isTrue();
        assertThat(store.organiser().passwordHash().orElseThrow()).startsWith("$argon2id$v=19$m=19456,t=2,p=1$");
        assertThat(wire.form(link, "password=another long password").body()).contains("not valid");
        assertThat(login.setUpLink("")).isEmpty();
    }

    @Test
    void sessionsEndWithLogOutTimeAndANewPassword() throws IOException {
        serveWithPassword(ServerOptions.loopback(0));
        Wire left = session();
        left.form("/organiser/logout", "csrf=" + left.get("/organiser").body());
        assertThat(isIn(left)).isFalse();

        Wire idle = session();
        Wire busy = session();
        for (int hours = 1; hours <= 13; hours++) {
            clock.advance(Duration.ofHours(1));
            assertThat(isIn(busy)).isEqualTo(hours <= 12);
            if (hours == 3) {
                assertThat(isIn(idle)).isFalse();
            }
        }

        Wire old = session();
        try (Store another = Store.open(store.folder())) {
            Passwords.set(another, "set from the command line");
        }
        assertThat(isIn(old)).isFalse();
        assertThat(logIn(wire, PASSWORD).body()).contains("is wrong");
    }

    @Test
    void aStrangerRunsOutOfAttemptsButTheOrganisersBrowserDoesNot() throws IOException {
        serveWithPassword(ServerOptions.loopback(0));
        Wire known = session();
        for (int n = 0; n < 5; n++) {
            Wire stranger = wire.with("X-Forwarded-For", "192.0.2." + n)
                    .with("Cookie", "merit-browser-" + server.port() + "=" + n + ".made-up");
            assertThat(logIn(stranger, "guess").body()).contains("is wrong");
        }
        assertThat(logIn(wire, PASSWORD).body()).contains("Too many");
        assertThat(logIn(known, PASSWORD).status()).isEqualTo(200);
        clock.advance(Duration.ofMinutes(1));
        assertThat(logIn(wire, PASSWORD).status()).isEqualTo(200);
    }

    @Test
    void aChangeNeedsItsSessionsTokenAndOurOrigin() throws IOException {
        serveWithPassword(ServerOptions.loopback(0));
        Wire own = session();
        String csrf = own.get("/organiser").body();
        for (String fields :
                List.of("", "csrf=", "csrf=" + session().get("/organiser").body())) {
            assertThat(own.form("/organiser/change", fields).status()).isEqualTo(403);
        }
        for (String origin : List.of("https://other.example", "null", "http://127.0.0.1:1")) {
            assertThat(own.with("Origin", origin)
                            .form("/organiser/change", "csrf=" + csrf)
                            .status())
                    .isEqualTo(403);
            assertThat(logIn(wire.with("Origin", origin), PASSWORD).status()).isEqualTo(403);
        }
        // These bodies never come, so a reply shows that none was waited for.
        Wire upload = own.with("Content-Length", "1000000000").with("Content-Type", "application/octet-stream");
        assertThat(upload.exchange("POST", "/organiser/change", "").status()).isEqualTo(403);
        assertThat(upload.with("Cookie", "")
                        .exchange("POST", "/organiser/change", "")
                        .status())
                .isEqualTo(303);
        assertThat(upload.with("Content-Type", "multipart/form-data; boundary=x")
                        .exchange("POST", Login.PAGE, "")
                        .status())
                .isEqualTo(415);
        assertThat(changes).hasValue(0);

        own.with("Origin", "http://127.0.0.1:" + server.port()).form("/organiser/change", "csrf=" + csrf);
        own.with("X-CSRF-Token", csrf).send("POST", "/organiser/change", "");
        assertThat(changes).hasValue(2);
        assertThat(own.get("/organiser/report").all("Content-Security-Policy"))
                .singleElement()
                .asString()
                .contains("default-src 'none'", "style-src 'unsafe-inline'")
                .doesNotContain("script-src");
    }

    @Test
    void behindAProxyAllIsBoundToThePublicAddress() throws IOException {
        serveWithPassword(ServerOptions.of("127.0.0.1", 0, "https://merit.example"));
        assertThat(wire.get("/read").status()).isEqualTo(421);
        wire = wire.with("Host", "merit.example").with("Origin", "https://merit.example");
        assertThat(wire.get("/").header("Location")).isEqualTo("/organiser");
        assertThat(logIn(wire.with("Origin", "http://merit.example"), PASSWORD).status())
                .isEqualTo(403);
        for (int n = 0; n < 6; n++) {
            assertThat(logIn(wire.with("X-Forwarded-For", "192.0.2." + n + ", 198.51.100.1"), "guess")
                            .body())
                    .contains(n < 5 ? "is wrong" : "Too many");
        }

        Wire.Reply in = logIn(wire.with("X-Forwarded-For", "198.51.100.2"), PASSWORD);
        assertThat(in.body()).isEqualTo("https://merit.example");
        assertThat(in.header("Strict-Transport-Security")).isEqualTo("max-age=31536000");
        assertThat(in.all("Set-Cookie"))
                .isNotEmpty()
                .allSatisfy(cookie -> assertThat(cookie).startsWith("__Host-").endsWith("Path=/; Secure"));
        assertThat(isIn(wire.with("Cookie", in.cookies()))).isTrue();
    }

    private void serveWithPassword(ServerOptions options) {
        Passwords.set(store, PASSWORD);
        serve(options);
    }

    private void serve(ServerOptions options) {
        login = new Login(store, options);
        server = WebServer.start(store, options, Served.PAGE, login, config -> {
            config.routes.exception(
                    InputException.class, (fault, ctx) -> ctx.status(400).result(fault.getMessage()));
            config.routes.post(
                    Login.SET_UP_PAGE, ctx -> login.setUp(ctx, ctx.queryParam("token"), ctx.formParam("password")));
            config.routes.post(Login.PAGE, ctx -> {
                login.logIn(ctx, ctx.formParam("password"));
                ctx.result(login.address(ctx));
            });
            config.routes.post("/organiser/logout", login::logOut);
            config.routes.post("/organiser/change", ctx -> changes.incrementAndGet());
            config.routes.get("/organiser", ctx -> ctx.result(login.csrf(ctx)));
            config.routes.get("/organiser/report", Headers::allowReport);
        });
        wire = Wire.to(server.port());
    }

    private Wire session() throws IOException {
        Wire session = wire.with("Cookie", logIn(wire, PASSWORD).cookies());
        assertThat(isIn(session)).isTrue();
        return session;
    }

    private static Wire.Reply logIn(Wire from, String password) throws IOException {
        return from.form(Login.PAGE, "password=" + password);
    }

    private static boolean isIn(Wire from) throws IOException {
        return from.get("/organiser").status() == 200;
    }
}
