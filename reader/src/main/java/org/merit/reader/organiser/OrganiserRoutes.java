package org.merit.reader.organiser;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Duration;
import java.util.Map;
import org.merit.reader.store.Store;
import org.merit.reader.web.Login;

/** Everything under {@code /organiser}. The server's guard has checked the session and the CSRF token before. */
public final class OrganiserRoutes implements AutoCloseable {
    /** In the data folder. */
    static final String UPLOADS = ".merit-uploads";

    private final Pages pages;
    private final Uploads uploads;
    private final Jobs jobs = new Jobs();

    public OrganiserRoutes(Store store, Login login) {
        pages = new Pages(store, login);
        uploads = new Uploads(store.folder().resolve(UPLOADS), UploadLimits.USUAL, store.clock());
        jobs.repeat(Duration.ofMinutes(5), uploads::removeStale);
    }

    public void addTo(RoutesConfig config) {
        Routes routes = new Routes(config, pages);
        Invitations invitations = new Invitations(pages);
        Reports reports = new Reports(pages, uploads, jobs);
        new AccountRoutes(pages).addTo(routes);
        new StudyRoutes(pages, uploads, invitations, reports).addTo(routes);
        new CreateRoutes(pages, uploads, jobs).addTo(routes);
        new EditRoutes(pages).addTo(routes);
        new BackupRoutes(pages, uploads, jobs, reports::forgetAll).addTo(routes);
        invitations.addTo(routes);
        reports.addTo(routes);
        routes.get(Pages.HOME + "/jobs/{job}", this::job);
        routes.addErrorPages();
    }

    private void job(Context ctx) {
        Job job = jobs.get(ctx.pathParam("job"));
        String next = job.next();
        if (next != null) {
            Pages.goTo(ctx, next);
        } else {
            pages.show(
                    ctx,
                    "job",
                    Map.of(
                            "title",
                            job.title(),
                            "stage",
                            job.stage(),
                            "percent",
                            job.percent(),
                            "address",
                            job.address()));
        }
    }

    /** Stops the jobs and removes the uploads. */
    @Override
    public void close() {
        jobs.close();
        uploads.close();
    }
}
