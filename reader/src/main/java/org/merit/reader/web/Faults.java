package org.merit.reader.web;

import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.router.EndpointNotFound;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Instant;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.jetty.http.HttpException;

/** What a browser is told when a request fails. The cause of an unexpected fault goes to standard error alone. */
final class Faults {
    /** As long as any token, key or hash. */
    private static final Pattern SECRET = Pattern.compile("(?<![\\w-])(?=[\\w-]*[0-9-]|[\\w-]*[A-Z]{3})[\\w-]{20,}");

    private Faults() {}

    static void addTo(JavalinConfig config) {
        config.routes.exception(HttpResponseException.class, (fault, ctx) -> say(ctx, fault));
        config.routes.exception(EndpointNotFound.class, (fault, ctx) -> say(ctx, notFound()));
        config.routes.exception(Exception.class, (fault, ctx) -> {
            if (fault instanceof HttpException malformed) {
                say(ctx, new HttpResponseException(malformed.getCode(), "The request is malformed or too large."));
            } else {
                log(fault);
                say(
                        ctx,
                        new HttpResponseException(
                                HttpStatus.INTERNAL_SERVER_ERROR.getCode(),
                                "The server failed. Try again, or tell the organiser."));
            }
        });
        config.router.javaLangErrorHandler((response, error) -> log(error));
    }

    static HttpResponseException notFound() {
        return new HttpResponseException(HttpStatus.NOT_FOUND.getCode(), "There is no such page.");
    }

    private static void say(Context ctx, HttpResponseException fault) {
        String message = String.valueOf(fault.getMessage());
        ctx.status(fault.getStatus());
        if (ctx.path().startsWith("/api/")) {
            Json.send(ctx, Map.of("error", message));
        } else {
            ctx.contentType("text/plain; charset=utf-8").result(message);
        }
    }

    private static void log(Throwable fault) {
        StringWriter trace = new StringWriter();
        fault.printStackTrace(new PrintWriter(trace));
        System.err.println("merit: a request failed at " + Instant.now() + ", and the server goes on:\n"
                + withoutSecrets(trace.toString()));
    }

    /** A library's message may quote what it was given. */
    static String withoutSecrets(String trace) {
        return trace.lines()
                .map(line ->
                        line.startsWith("\tat ") ? line : SECRET.matcher(line).replaceAll("[hidden]"))
                .collect(Collectors.joining("\n"));
    }
}
