package org.merit.reader.web;

import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Guards all that lies under {@code /organiser}, whether or not a route is there, before any upload is read. */
final class OrganiserGuard {
    private static final Set<String> OPEN = Set.of(Login.PAGE, Login.SET_UP_PAGE);

    private final Login login;
    private final ServerOptions options;

    OrganiserGuard(Login login, ServerOptions options) {
        this.login = login;
        this.options = options;
    }

    void check(Context ctx) {
        if (!ctx.path().startsWith("/organiser")) {
            return;
        }
        boolean safe = Set.of("GET", "HEAD").contains(ctx.req().getMethod());
        if (!safe && !isFromOurPage(ctx)) {
            throw forbidden("This request came from another site, and was refused.");
        }
        if (ctx.isMultipart()) {
            throw new HttpResponseException(
                    HttpStatus.UNSUPPORTED_MEDIA_TYPE.getCode(), "Merit takes no multipart forms.");
        }
        if (OPEN.contains(ctx.path())) {
            return;
        }
        String csrf = login.csrf(ctx);
        if (csrf.isEmpty()) {
            ctx.redirect(Login.PAGE, HttpStatus.SEE_OTHER);
            ctx.skipRemainingHandlers();
        } else if (!safe && !Signatures.same(csrf, givenCsrf(ctx))) {
            throw forbidden(
                    "This form is out of date, so nothing was changed. Go back, reload the page and try again.");
        }
    }

    /** Browsers always name the origin of an unsafe request. A script that names none has no victim's cookies. */
    private boolean isFromOurPage(Context ctx) {
        String origin = ctx.header("Origin");
        return origin == null || origin.equals(options.proxied() ? login.address(ctx) : "http://" + ctx.header("Host"));
    }

    private static @Nullable String givenCsrf(Context ctx) {
        String header = ctx.header("X-CSRF-Token");
        return header == null && ctx.isFormUrlencoded() ? ctx.formParam("csrf") : header;
    }

    private static HttpResponseException forbidden(String message) {
        return new HttpResponseException(HttpStatus.FORBIDDEN.getCode(), message);
    }
}
