package org.merit.reader.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files that are the same for everyone: the readers' page, its scripts, and the stylesheets. */
final class PageFiles {
    private static final Pattern NAME = Pattern.compile("\\w[\\w.-]{0,100}\\.(\\w+)");
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "txt", "text/plain; charset=utf-8",
            "svg", "image/svg+xml",
            "png", "image/png");

    private PageFiles() {}

    static void addTo(RoutesConfig routes, Viewer viewer) {
        routes.get("/read", ctx -> send(ctx, "read.html", viewer));
        routes.get("/viewer/{name}", ctx -> send(ctx, ctx.pathParam("name"), viewer));
        routes.get("/static/{name}", ctx -> send(ctx, ctx.pathParam("name"), PageFiles::resource));
        routes.get("/favicon.ico", ctx -> ctx.status(HttpStatus.NO_CONTENT));
    }

    private static void send(Context ctx, String name, Viewer files) {
        Matcher parts = NAME.matcher(name);
        String type = parts.matches() ? TYPES.get(parts.group(1)) : null;
        if (type == null) {
            throw Faults.notFound();
        }
        ctx.result(files.file(name).orElseThrow(Faults::notFound)).contentType(type);
    }

    private static Optional<byte[]> resource(String name) {
        try (InputStream in = PageFiles.class.getResourceAsStream("/org/merit/reader/static/" + name)) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
