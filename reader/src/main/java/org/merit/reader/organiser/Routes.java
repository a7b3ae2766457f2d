package org.merit.reader.organiser;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpStatus;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.merit.core.InputException;

/** Adds routes whose faults come back as a page, or as JSON to the script that uploads. */
record Routes(RoutesConfig config, Pages pages) {
    /** As Jetty understands it. */
    private static final int BREAK_THE_CONNECTION = -1;

    void get(String path, Handler handler) {
        config.get(path, explained(handler, this::page));
    }

    void post(String path, Handler handler) {
        config.post(path, explained(handler, this::page));
    }

    void put(String path, Handler handler) {
        config.put(path, explained(handler, Routes::json));
    }

    void delete(String path, Handler handler) {
        config.delete(path, explained(handler, Routes::json));
    }

    /** Gives the server's own refusals the look of the other pages. */
    void addErrorPages() {
        errorPage(HttpStatus.NOT_FOUND, "Not found", text -> "There is no such page. It may have been deleted.");
        errorPage(HttpStatus.FORBIDDEN, "Refused", text -> text);
        errorPage(HttpStatus.CONTENT_TOO_LARGE, "Too long", text -> "The form holds too much text. Shorten it.");
        errorPage(
                HttpStatus.INTERNAL_SERVER_ERROR,
                "Something went wrong",
                text -> "The server could not do this. Its log has the details.");
    }

    private void errorPage(HttpStatus status, String title, UnaryOperator<String> words) {
        config.error(status.getCode(), ctx -> {
            if (ctx.path().startsWith(Pages.HOME) && !ctx.res().isCommitted()) {
                show(ctx, title, words.apply(Objects.toString(ctx.result(), "")));
            }
        });
    }

    private static Handler explained(Handler handler, BiConsumer<Context, String> explain) {
        return ctx -> {
            try {
                handler.handle(ctx);
            } catch (RuntimeException e) {
                if (ctx.res().isCommitted()) {
                    // Half a download must not pass for a whole one.
                    ctx.res().sendError(BREAK_THE_CONNECTION);
                    throw e;
                }
                ctx.res().resetBuffer();
                if (!(e instanceof InputException)) {
                    throw e;
                }
                explain.accept(ctx.status(HttpStatus.BAD_REQUEST), String.valueOf(e.getMessage()));
            }
        };
    }

    private void page(Context ctx, String fault) {
        show(ctx, "That cannot be done", fault);
    }

    private void show(Context ctx, String title, String text) {
        ctx.removeHeader("Content-Disposition");
        pages.show(ctx, "message", Map.of("title", title, "text", text));
    }

    private static void json(Context ctx, String fault) {
        ctx.json(Map.of("error", fault));
    }
}
