package org.merit.reader.organiser;

import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.merit.core.InputException;
import org.merit.reader.page.Invited;
import org.merit.reader.store.Invitation;
import org.merit.reader.store.Reader;
import org.merit.reader.store.ReaderProgress;
import org.merit.reader.store.Readers;
import org.merit.reader.store.Study;

/** Readers' links: making, renewing and revoking them, and showing each once. */
final class Invitations {
    private static final int MOST_AT_ONCE = 200;
    private static final String READER = Pages.STUDY + "/readers/{reader}";

    private final Pages pages;
    private final Readers readers;
    private final Map<String, Invited> unseen = new ConcurrentHashMap<>();

    Invitations(Pages pages) {
        this.pages = pages;
        this.readers = pages.store().readers();
    }

    void addTo(Routes routes) {
        routes.post(Pages.STUDY + "/invite", this::invite);
        routes.post(
                Pages.STUDY + "/preview",
                ctx -> Pages.goTo(ctx, readers.preview(pages.study(ctx).id()).link("")));
        routes.get(
                READER + "/relink",
                ctx -> pages.confirm(
                        ctx,
                        "Make a new link for " + reader(ctx).name() + "?",
                        "The old link stops working at once. With the new one, they go on where they stopped.",
                        "Make a new link"));
        routes.post(READER + "/relink", this::relink);
        routes.get(
                READER + "/revoke",
                ctx -> pages.confirm(
                        ctx,
                        "Revoke the link of " + reader(ctx).name() + "?",
                        "It stops working at once. Their answers are kept, and a new link would let them go on.",
                        "Revoke the link"));
        routes.post(READER + "/revoke", this::revoke);
    }

    /** The links that this request was sent on to see. They are then forgotten. */
    Invited take(Context ctx) {
        return Objects.requireNonNullElse(unseen.remove(Objects.toString(ctx.queryParam("links"), "")), Invited.NONE);
    }

    private void invite(Context ctx) {
        Study study = pages.study(ctx);
        List<String> names = Pages.typed(ctx, "names")
                .lines()
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .toList();
        if (names.isEmpty() || names.size() > MOST_AT_ONCE) {
            String fault = "Give from 1 to " + MOST_AT_ONCE + " names, one a line.";
            showOnce(ctx, new Invited(Map.of(), List.of(fault), String.join("\n", names)));
            return;
        }
        Map<String, String> links = new LinkedHashMap<>();
        List<String> faults = new ArrayList<>();
        List<String> left = new ArrayList<>();
        for (String name : names) {
            try {
                Invitation invitation = readers.invite(study.id(), name, false);
                links.put(
                        invitation.reader().name(),
                        invitation.link(pages.login().address(ctx)));
            } catch (InputException e) {
                faults.add(String.valueOf(e.getMessage()));
                left.add(name);
            }
        }
        showOnce(ctx, new Invited(links, faults, String.join("\n", left)));
    }

    private void relink(Context ctx) {
        Reader reader = reader(ctx);
        String link = readers.relink(reader.studyId(), reader.name())
                .link(pages.login().address(ctx));
        showOnce(ctx, new Invited(Map.of(reader.name(), link), List.of(), ""));
    }

    private void revoke(Context ctx) {
        Reader reader = reader(ctx);
        readers.revoke(reader.studyId(), reader.name());
        Pages.goTo(ctx, Pages.address(pages.study(ctx)) + "#readers");
    }

    private void showOnce(Context ctx, Invited invited) {
        String key = UUID.randomUUID().toString();
        unseen.put(key, invited);
        Pages.goTo(ctx, Pages.address(pages.study(ctx)) + "?links=" + key + "#readers");
    }

    private Reader reader(Context ctx) {
        return readers.progress(pages.study(ctx).id()).stream()
                .map(ReaderProgress::reader)
                .filter(reader -> Long.toString(reader.id()).equals(ctx.pathParam("reader")))
                .findFirst()
                .orElseThrow(NotFoundResponse::new);
    }
}
