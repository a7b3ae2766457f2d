package org.merit.reader.organiser;

import io.javalin.http.Context;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.merit.reader.page.Overview;
import org.merit.reader.store.ReaderProgress;
import org.merit.reader.store.Recorded;
import org.merit.reader.store.Store;
import org.merit.reader.store.Study;

/** The list of studies, and each study's own page. */
record StudyRoutes(Pages pages, Uploads uploads, Invitations invitations, Reports reports) {
    void addTo(Routes routes) {
        Store store = pages.store();
        routes.get(Pages.HOME, this::list);
        routes.get(Pages.STUDY, this::study);
        routes.get(Pages.STUDY + "/readers", ctx -> {
            Study study = pages.study(ctx);
            pages.show(
                    ctx,
                    "part/readers",
                    Map.of("study", study, "readers", store.readers().progress(study.id())));
        });
        routes.get(Pages.STUDY + "/comments", this::comments);
        routes.post(Pages.STUDY + "/close", ctx -> setOpen(ctx, false));
        routes.post(Pages.STUDY + "/reopen", ctx -> setOpen(ctx, true));
        routes.get(
                Pages.STUDY + "/delete",
                ctx -> pages.confirm(
                        ctx,
                        "Delete this study?",
                        "The settings, cases and readers' links of '"
                                + pages.study(ctx).design().name() + "' go for good.",
                        "Delete the study"));
        routes.post(Pages.STUDY + "/delete", ctx -> {
            store.studies().delete(pages.study(ctx).id());
            Pages.goTo(ctx, Pages.HOME);
        });
    }

    private void list(Context ctx) {
        Map<Study, List<ReaderProgress>> studies = new LinkedHashMap<>();
        pages.store().studies().list().stream()
                .sorted(Comparator.comparing(Study::created).reversed())
                .forEach(study -> studies.put(study, pages.store().readers().progress(study.id())));
        Map<String, String> unfinished = new LinkedHashMap<>();
        uploads.withFiles().stream()
                .filter(upload -> !Files.exists(upload.files().resolve(BackupRoutes.FILE)))
                .forEach(upload -> unfinished.put(upload.id(), upload.contents().summary()));
        pages.show(ctx, "studies", Map.of("studies", studies, "unfinished", unfinished));
    }

    private void study(Context ctx) {
        Store store = pages.store();
        Study study = pages.study(ctx);
        Map<String, Object> shown = new HashMap<>();
        shown.put("study", study);
        shown.put("overview", new Overview(study.design(), store.studies().items(study.id())));
        shown.put("readers", store.readers().progress(study.id()));
        shown.put("invited", invitations.take(ctx));
        reports.last(study).ifPresent(analysis -> shown.put("analysis", analysis));
        reports.takeFault(study).ifPresent(fault -> shown.put("whyNoReport", fault));
        pages.show(ctx, "study", shown);
    }

    private void comments(Context ctx) {
        Study study = pages.study(ctx);
        List<Recorded> commented = pages.store().turns().recorded(study.id()).stream()
                .filter(recorded -> !recorded.answer().comment().isBlank())
                .toList();
        pages.show(ctx, "comments", Map.of("study", study, "commented", commented));
    }

    private void setOpen(Context ctx, boolean open) {
        Study study = pages.study(ctx);
        pages.store().studies().setOpen(study.id(), open);
        Pages.goTo(ctx, Pages.address(study));
    }
}
