package org.merit.reader.web;

import io.javalin.http.Context;
import org.eclipse.jetty.http.HttpFields;

/** The headers of every response. Nothing is cached, since a cache would tell which image was seen before. */
public final class Headers {
    private static final String POLICY = "Content-Security-Policy";

    static final String PAGE_POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:;"
                    + " connect-src 'self'; font-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

    private static final String REPORT_POLICY =
            "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:;"
                    + " form-action 'none'; base-uri 'none'; frame-ancestors 'none'";

    private Headers() {}

    /** Lets this response be a self-contained report, with inline styles and data images. It can run no script. */
    public static void allowReport(Context ctx) {
        ctx.header(POLICY, REPORT_POLICY);
    }

    static void put(HttpFields.Mutable headers, ServerOptions options) {
        headers.put(POLICY, PAGE_POLICY)
                .put("Cache-Control", "no-store, no-transform")
                .put("X-Content-Type-Options", "nosniff")
                .put("X-Frame-Options", "DENY")
                // Under no-referrer, browsers would also blank the Origin of our own forms.
                .put("Referrer-Policy", "same-origin")
                .put("Cross-Origin-Opener-Policy", "same-origin")
                .put("Cross-Origin-Resource-Policy", "same-origin")
                .put("Permissions-Policy", "camera=(), microphone=(), geolocation=()");
        if (options.proxied()) {
            headers.put("Strict-Transport-Security", "max-age=31536000");
        }
    }
}
