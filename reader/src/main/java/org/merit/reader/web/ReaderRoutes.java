package org.merit.reader.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jetty.ee10.servlet.HttpOutput;
import org.merit.reader.reading.Desk;
import org.merit.reader.reading.Refusal;
import org.merit.reader.store.Reader;
import org.merit.reader.store.Store;

/** {@link Desk} over HTTP. Each request carries the token of a reader's link, and reaches that reader's cases alone. */
final class ReaderRoutes {
    static final int LARGEST_ANSWER_BYTES = 64 * 1024;
    static final int BAD_LINKS = 200;

    private static final String BEARER = "Bearer ";

    private final Store store;
    private final Desk desk;
    private final RateLimit byReader;
    private final RateLimit badLinks;

    ReaderRoutes(Store store) {
        this.store = store;
        desk = new Desk(store);
        byReader = new RateLimit(20_000, Duration.ofMillis(1), store.clock());
        badLinks = new RateLimit(BAD_LINKS, Duration.ofSeconds(1), store.clock());
    }

    void addTo(RoutesConfig routes) {
        routes.get("/api/read", ctx -> Json.send(ctx, desk.state(reader(ctx))));
        routes.post("/api/read/start", ctx -> Json.send(ctx, desk.start(reader(ctx))));
        routes.get("/api/read/cases/{key}/images/{place}", ctx -> image(ctx, false));
        routes.get("/api/read/cases/{key}/images/{place}/ct", ctx -> image(ctx, true));
        routes.put("/api/read/cases/{key}/answer", this::answer);
    }

    private Reader reader(Context ctx) {
        Optional<Reader> reader = Optional.ofNullable(ctx.header("Authorization"))
                .filter(header -> header.regionMatches(true, 0, BEARER, 0, BEARER.length()))
                .flatMap(header -> store.readers().byToken(header.substring(BEARER.length())))
                .filter(found -> !found.revoked());
        if (reader.isEmpty()) {
            badLinks.require(ctx.ip());
            ctx.header("WWW-Authenticate", "Bearer");
            throw new HttpResponseException(
                    HttpStatus.UNAUTHORIZED.getCode(),
                    "This link is not valid, or has been withdrawn. Ask the organiser for a new one.");
        }
        byReader.require(Long.toString(reader.get().id()));
        return reader.get();
    }

    private void answer(Context ctx) {
        Reader reader = reader(ctx);
        try {
            Json.send(ctx, desk.answer(reader, ctx.pathParam("key"), Json.answer(body(ctx))));
        } catch (Refusal refusal) {
            String error = String.valueOf(refusal.getMessage());
            if (refusal.reason() == Refusal.Reason.INVALID) {
                throw new HttpResponseException(HttpStatus.BAD_REQUEST.getCode(), error);
            }
            Json.send(ctx.status(HttpStatus.CONFLICT), Map.of("error", error, "state", desk.state(reader)));
        }
    }

    private static byte[] body(Context ctx) {
        byte[] body;
        try {
            body = ctx.bodyInputStream().readNBytes(LARGEST_ANSWER_BYTES + 1);
        } catch (IOException e) {
            throw new HttpResponseException(
                    HttpStatus.REQUEST_TIMEOUT.getCode(), "The answer did not arrive whole. Send it again.");
        }
        if (body.length > LARGEST_ANSWER_BYTES) {
            throw new HttpResponseException(
                    HttpStatus.CONTENT_TOO_LARGE.getCode(), "An answer may have at most 64 KiB.");
        }
        return body;
    }

    private void image(Context ctx, boolean ct) throws IOException {
        Reader reader = reader(ctx);
        Path file = Optional.of(ctx.pathParam("place"))
                .filter(place -> place.matches("[0-9]"))
                .flatMap(place -> desk.image(reader, ctx.pathParam("key"), Integer.parseInt(place), ct))
                .orElseThrow(
                        () -> new HttpResponseException(HttpStatus.NOT_FOUND.getCode(), "There is no such image now."));
        try (FileChannel channel = FileChannel.open(file)) {
            ctx.contentType("application/octet-stream").res().setContentLengthLong(channel.size());
            // Through Jetty's direct buffers, so that no voxel is copied into the heap.
            ((HttpOutput) ctx.res().getOutputStream()).sendContent(channel);
        }
    }
}
