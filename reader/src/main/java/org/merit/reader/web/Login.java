package org.merit.reader.web;

import io.javalin.http.Context;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.reader.store.Secrets;
import org.merit.reader.store.Store;

/**
 * The organiser's way in. {@link OrganiserGuard} lets nothing under {@code /organiser} pass without a session begun
 * here, bar the two pages that begin one. A wrong entry is an {@link InputException}, whose message is for the page.
 */
public final class Login {
    public static final String PAGE = "/organiser/login";
    public static final String SET_UP_PAGE = "/organiser/setup";

    static final int ATTEMPTS = 5;

    private static final String SESSION = "session";
    private static final String BROWSER = "browser";

    private final Store store;
    private final ServerOptions options;
    private final Sessions sessions;
    private final RateLimit attempts;
    private final String setUpToken = Secrets.token();

    public Login(Store store, ServerOptions options) {
        this.store = store;
        this.options = options;
        sessions = new Sessions(store);
        attempts = new RateLimit(ATTEMPTS, Duration.ofMinutes(1), store.clock());
    }

    /** What links begin with, such as {@code http://127.0.0.1:8080}. It never comes from the request's headers. */
    public String address(Context ctx) {
        return options.address(ctx.req().getLocalPort());
    }

    /** Whether there is a password. */
    public boolean isSetUp() {
        return store.organiser().passwordHash().isPresent();
    }

    /** While there is no password, the link that sets one, for the terminal. Its query parameter is {@code token}. */
    public Optional<String> setUpLink(String address) {
        return isSetUp() ? Optional.empty() : Optional.of(address + SET_UP_PAGE + "?token=" + setUpToken);
    }

    /** Whether this is the set-up link's token, and still unused. */
    public boolean opensSetUp(@Nullable String token) {
        return Signatures.same(setUpToken, token) && !isSetUp();
    }

    /** Sets the first password, and logs in. */
    public synchronized void setUp(Context ctx, @Nullable String token, String password) {
        if (!opensSetUp(token)) {
            throw new InputException("This set-up link is not valid. Use the one that the running server printed.");
        }
        setPassword(ctx, password);
    }

    /** Begins a session if the password is right. */
    public void logIn(Context ctx, String password) {
        begin(ctx, verified(ctx, password));
    }

    /** Changes the password, which ends all other sessions. */
    public void changePassword(Context ctx, String current, String next) {
        verified(ctx, current);
        setPassword(ctx, next);
    }

    public void logOut(Context ctx) {
        sessions.end(cookie(ctx, SESSION));
        setCookie(ctx, SESSION, "; Max-Age=0");
    }

    public boolean isLoggedIn(Context ctx) {
        return sessions.use(cookie(ctx, SESSION)).isPresent();
    }

    /**
     * The token that an unsafe request must carry in the header {@code X-CSRF-Token} or the form field {@code csrf}. An
     * upload is a plain body, with the header: multipart forms are refused, as their token could not be checked first. Empty
     * without a session: the log-in and set-up forms need none.
     */
    public String csrf(Context ctx) {
        return sessions.use(cookie(ctx, SESSION)).map(Sessions.Session::csrf).orElse("");
    }

    private void setPassword(Context ctx, String password) {
        Passwords.set(store, password);
        begin(ctx, store.organiser().passwordHash().orElseThrow());
    }

    /** Gives the hash that the password matches. */
    private String verified(Context ctx, String password) {
        String hash = store.organiser()
                .passwordHash()
                .orElseThrow(() ->
                        new InputException("There is no password yet. Open the set-up link that the server printed."));
        // A browser that has logged in before has attempts of its own, which no stranger at its address can use up.
        String browser = cookie(ctx, BROWSER);
        boolean known = Signatures.same(signed(browser.split("\\.", 2)[0], hash), browser);
        String who = hash + (known ? browser : ctx.ip());
        if (!attempts.allows(who)) {
            throw new InputException("Too many wrong passwords. Wait a minute.");
        }
        if (!Passwords.matches(password, hash)) {
            throw new InputException("The password is wrong.");
        }
        attempts.forget(who);
        return hash;
    }

    private void begin(Context ctx, String hash) {
        sessions.end(cookie(ctx, SESSION));
        setCookie(ctx, SESSION, sessions.begin(hash));
        setCookie(
                ctx,
                BROWSER,
                signed(Secrets.token(), hash) + "; Max-Age="
                        + Duration.ofDays(365).toSeconds());
    }

    private static String signed(String word, String hash) {
        return word + "." + Signatures.signature(hash, word);
    }

    private String cookie(Context ctx, String name) {
        return Objects.requireNonNullElse(ctx.cookie(cookieName(ctx, name)), "");
    }

    private void setCookie(Context ctx, String name, String value) {
        ctx.addHeader(
                "Set-Cookie",
                cookieName(ctx, name) + "=" + value + "; HttpOnly; SameSite=Strict; "
                        + (options.proxied() ? "Path=/; Secure" : "Path=/organiser"));
    }

    /** Browsers share cookies between ports, so two servers on one computer need two names. */
    private String cookieName(Context ctx, String name) {
        return options.proxied()
                ? "__Host-merit-" + name
                : "merit-" + name + "-" + ctx.req().getLocalPort();
    }
}
