package org.merit.viewer;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.reader.ReaderApp;
import org.merit.reader.design.Answer;
import org.merit.reader.source.StudySource;
import org.merit.reader.store.Recorded;
import org.merit.reader.store.Store;
import org.merit.reader.web.ServerOptions;

/** A running server with one study, and what its organiser does. */
final class Site implements AutoCloseable {
    static final String READER = "Reader A";
    private static final String PASSWORD = "a password for a test";

    final Store store;
    private ReaderApp app;
    private final int port;

    Site(Path data, Clock clock) {
        store = Store.open(data, clock);
        app = ReaderApp.start(store, ServerOptions.loopback(0), new ViewerFiles());
        port = app.port();
    }

    String address() {
        return "http://127.0.0.1:" + port;
    }

    String studyId() {
        return store.studies().list().get(0).id();
    }

    /** Creates the study from a file, and gives a reader's link. */
    String create(Path studyFile) {
        store.studies().create(StudySource.read(studyFile, store.images(), Workers.ONE, Progress.NONE));
        return store.readers().invite(studyId(), READER, false).link(address());
    }

    List<Recorded> recorded() {
        return store.turns().recorded(studyId());
    }

    Answer answerTo(int number) {
        return recorded().stream()
                .filter(one -> one.item().caseId().equals("c" + number))
                .findFirst()
                .orElseThrow()
                .answer();
    }

    void stopServer() {
        app.close();
    }

    void startServer() {
        app = ReaderApp.start(store, ServerOptions.loopback(port), new ViewerFiles());
    }

    /** Chooses the first password, which logs the organiser in. */
    Page setUp(Page page) {
        page.navigate(app.setUpLink().orElseThrow());
        page.fill("[name=password]", PASSWORD);
        page.fill("[name=again]", PASSWORD);
        press(page, "Set password");
        page.waitForURL(address() + "/organiser");
        return page;
    }

    /** Has the organiser open the report, and gives its first estimate as printed. */
    String reportedFigure(Page page) {
        page.navigate(address() + "/organiser/studies/" + studyId());
        press(page, "Analyse and show report");
        page.waitForURL("**/report");
        Locator table = page.locator("table:has(th:text-is('Estimate'))").first();
        int column = table.locator("th").allTextContents().indexOf("Estimate");
        return table.locator("tbody tr").first().locator("td").nth(column).textContent();
    }

    static void press(Page page, String button) {
        page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(button))
                .click();
    }

    @Override
    public void close() {
        app.close();
        store.close();
    }
}
