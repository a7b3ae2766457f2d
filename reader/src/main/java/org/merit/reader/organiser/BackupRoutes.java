package org.merit.reader.organiser;

import io.javalin.http.Context;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.merit.core.InputException;
import org.merit.reader.store.Backups;
import org.merit.reader.store.Store;

/** Backup and restore, while the server runs. */
final class BackupRoutes {
    /** The one file of an upload that is a backup. */
    static final String FILE = ".backup";

    private static final String PAGE = Pages.HOME + "/backup";
    private static final String RESTORE = Pages.HOME + "/restore/";

    private final Pages pages;
    private final Uploads uploads;
    private final Jobs jobs;
    private final Runnable afterRestore;
    private final Map<String, Path> safetyCopies = new ConcurrentHashMap<>();

    BackupRoutes(Pages pages, Uploads uploads, Jobs jobs, Runnable afterRestore) {
        this.pages = pages;
        this.uploads = uploads;
        this.jobs = jobs;
        this.afterRestore = afterRestore;
    }

    void addTo(Routes routes) {
        routes.get(PAGE, ctx -> pages.show(ctx, "backup", Map.of("upload", Uploads.newId())));
        routes.get(PAGE + ".zip", this::download);
        routes.put(RESTORE + "{upload}", this::receive);
        routes.post(RESTORE + "{upload}", this::restore);
        routes.get(RESTORE + "{upload}", this::outcome);
    }

    private void download(Context ctx) {
        Store store = pages.store();
        Pages.download(ctx, "merit-backup-" + LocalDate.now(store.clock()) + ".zip", "application/zip");
        Backups.write(store, ctx.outputStream());
    }

    private void receive(Context ctx) throws IOException {
        Upload upload = uploads.get(ctx.pathParam("upload"));
        upload.addAsItIs(FILE, ctx.req().getInputStream());
        ctx.json(Map.of("held", upload.contents().summary()));
    }

    private void restore(Context ctx) {
        Upload upload = uploads.get(ctx.pathParam("upload"));
        boolean dropAnswers = !Pages.typed(ctx, "replace").isEmpty();
        String outcome = RESTORE + upload.id();
        Job job = upload.use(
                Map.of(),
                () -> jobs.start("Restoring the backup", outcome, progress -> {
                    progress.update("Checking the backup, and keeping a copy of what is here", 0);
                    restoreFrom(upload, dropAnswers);
                    return outcome;
                }));
        Pages.goTo(ctx, job.address());
    }

    private void restoreFrom(Upload upload, boolean dropAnswers) {
        Path zip = upload.files().resolve(FILE);
        if (!Files.exists(zip)) {
            throw new InputException("No backup has arrived. Choose its file again.");
        }
        try {
            safetyCopies.put(upload.id(), Backups.restore(pages.store(), zip, dropAnswers));
            upload.clear();
            afterRestore.run();
        } catch (InputException e) {
            String fault = String.valueOf(e.getMessage()).replace(zip.toString(), "The backup");
            throw new InputException(FormWords.options(fault), e);
        }
    }

    private void outcome(Context ctx) {
        Upload upload = uploads.get(ctx.pathParam("upload"));
        Job job = upload.job();
        String fault = job == null ? "" : Objects.toString(job.fault(), "");
        String copy = Objects.toString(safetyCopies.get(upload.id()), "");
        String id = job == null || job.fault() != null ? upload.id() : Uploads.newId();
        String held = upload.contents().files() == 0 ? "" : upload.contents().summary();
        pages.show(ctx, "backup", Map.of("upload", id, "held", held, "fault", fault, "safetyCopy", copy));
    }
}
