package org.merit.reader.organiser;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.merit.reader.page.Templates;
import org.merit.reader.page.Visit;
import org.merit.reader.store.Store;
import org.merit.reader.store.Study;
import org.merit.reader.web.Login;

/** How the organiser's routes answer: with a page, a move to one, or a file. */
record Pages(Store store, Login login) {
    static final String HTML = "text/html; charset=utf-8";
    static final String HOME = "/organiser";
    static final String STUDY = HOME + "/studies/{study}";

    static String address(Study study) {
        return HOME + "/studies/" + study.id();
    }

    static String typed(Context ctx, String field) {
        return Objects.toString(ctx.formParam(field), "");
    }

    /** After a form, so that reloading the page does not send it again. */
    static void goTo(Context ctx, String address) {
        ctx.redirect(address, HttpStatus.SEE_OTHER);
    }

    /** Names an answer as a file to save. The name must not come from a user. */
    static Context download(Context ctx, String name, String type) {
        return ctx.contentType(type).header("Content-Disposition", "attachment; filename=\"" + name + "\"");
    }

    /** The study in the request's path. */
    Study study(Context ctx) {
        return store.studies().list().stream()
                .filter(study -> study.id().equals(ctx.pathParam("study")))
                .findFirst()
                .orElseThrow(NotFoundResponse::new);
    }

    void show(Context ctx, String template, Map<String, Object> parameters) {
        Map<String, Object> all = new HashMap<>(parameters);
        all.put("visit", new Visit(login.csrf(ctx), login.isLoggedIn(ctx)));
        ctx.contentType(HTML).result(Templates.render(template, all).getBytes(StandardCharsets.UTF_8));
    }

    /** Asks before something that cannot be undone. The answer is posted to the same address. */
    void confirm(Context ctx, String title, String text, String label) {
        show(
                ctx,
                "confirm",
                Map.of("title", title, "text", text, "label", label, "to", ctx.path(), "back", address(study(ctx))));
    }
}
