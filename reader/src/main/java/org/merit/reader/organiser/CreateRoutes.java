package org.merit.reader.organiser;

import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.merit.reader.page.Form;
import org.merit.reader.page.Words;

/** A new study: its form, its files and their import. */
record CreateRoutes(Pages pages, Uploads uploads, Jobs jobs) {
    static final String NEW = Pages.HOME + "/new";

    void addTo(Routes routes) {
        routes.get(NEW, ctx -> Pages.goTo(ctx, NEW + "/" + Uploads.newId()));
        routes.get(NEW + "/{upload}", this::form);
        routes.post(NEW + "/{upload}", this::create);
        routes.put(Pages.HOME + "/uploads/{upload}", this::receive);
        routes.delete(Pages.HOME + "/uploads/{upload}", this::discard);
        for (String table : List.of("cases.csv", "choice/cases.csv", "lesions.csv")) {
            routes.get(
                    Pages.HOME + "/templates/" + table,
                    ctx -> Pages.download(ctx, table.replaceFirst(".*/", ""), "text/csv")
                            .result(Objects.requireNonNull(CreateRoutes.class.getResourceAsStream(table))));
        }
    }

    private void form(Context ctx) {
        Upload upload = uploads.get(ctx.pathParam("upload"));
        Job job = upload.job();
        if (job != null && job.fault() == null) {
            Pages.goTo(ctx, job.running() ? job.address() : NEW);
            return;
        }
        Form form = job == null
                ? new Form(StudyForm.FRESH, Set.of(), Set.of(), null)
                : new Form(upload.typed(), Set.of(), Set.of(), job.fault());
        UploadLimits limits = uploads.limits();
        String most = Words.bytes(limits.bytes()) + " in " + Words.count(limits.files(), "file");
        pages.show(
                ctx,
                "new",
                Map.of(
                        "form",
                        form,
                        "upload",
                        upload.id(),
                        "held",
                        upload.contents().summary(),
                        "limits",
                        most));
    }

    private void create(Context ctx) {
        Upload upload = uploads.get(ctx.pathParam("upload"));
        Map<String, String> typed = StudyForm.typed(ctx);
        Jobs.Work work = progress -> Pages.address(StudyImport.run(pages.store(), upload, typed, progress));
        Job job = upload.use(typed, () -> jobs.start("Creating the study", NEW + "/" + upload.id(), work));
        Pages.goTo(ctx, job.address());
    }

    private void receive(Context ctx) throws IOException {
        Upload upload = uploads.get(ctx.pathParam("upload"));
        String name = Objects.toString(ctx.queryParam("name"), "");
        upload.add(name, ctx.req().getInputStream());
        upload.expectMore(name, "true".equals(ctx.queryParam("more")));
        ctx.json(Map.of("held", upload.contents().summary()));
    }

    private void discard(Context ctx) {
        Upload upload = uploads.get(ctx.pathParam("upload"));
        upload.requireIdle();
        upload.clear();
        ctx.json(Map.of("held", upload.contents().summary()));
    }
}
