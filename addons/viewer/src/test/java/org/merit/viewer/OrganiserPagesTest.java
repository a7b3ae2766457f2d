package org.merit.viewer;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions.ContainsTextOptions;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.merit.reader.ReaderApp;
import org.merit.reader.design.Answer;
import org.merit.reader.design.Item;
import org.merit.reader.design.Kind;
import org.merit.reader.store.Reader;
import org.merit.reader.store.SampleStudies;
import org.merit.reader.store.Store;
import org.merit.reader.store.Turn;
import org.merit.reader.web.ServerOptions;

/** What the organiser's pages do by script, and that each fits a telephone. */
class OrganiserPagesTest {
    @RegisterExtension
    static Chromium chromium = new Chromium();

    private static final int WIDTH = 390;
    private static final ContainsTextOptions PATIENTLY = new ContainsTextOptions().setTimeout(60_000);

    @TempDir
    Path folder;

    private Page page;

    @Test
    void fromSetUpToRestore() throws IOException {
        try (Store store = Store.open(folder.resolve("data"));
                ReaderApp app = ReaderApp.start(store, ServerOptions.loopback(0), new ViewerFiles())) {
            page = chromium.newPage(new Browser.NewContextOptions().setViewportSize(WIDTH, 800));
            page.navigate(app.setUpLink().orElseThrow());
            look("setup");
            page.fill("#password", "four plain words here");
            page.fill("#again", "four plain words here");
            press("Set password");
            assertThat(page.locator("main")).containsText("No studies yet", PATIENTLY);
            look("empty");
            create(store);
            inviteAndAnalyse(store);
            restore();
            press("Log out");
            assertThat(page.locator("h1")).containsText("Log in", PATIENTLY);
            look("login");
        }
    }

    private void create(Store store) throws IOException {
        Path files = Files.createDirectory(folder.resolve("My study"));
        StringBuilder table = new StringBuilder("case,method,truth,image\n");
        for (Item item : SampleStudies.draft(store, Kind.ROC, 2, 0, 8).items()) {
            String image = item.caseId() + " & " + item.method() + ".nii";
            Files.copy(store.images().path(item.images().get(0).image()), files.resolve(image));
            table.append(String.join(",", item.caseId(), item.method(), item.diseased() ? "1" : "0", image + "\n"));
        }
        Files.writeString(files.resolve("cases.csv"), table + "extra,A,maybe,absent.nii\n");

        page.click("#new-study");
        page.waitForLoadState();
        page.check("#source-file");
        assertThat(page.locator("#paradigm")).isHidden();
        page.check("#source-own");
        page.selectOption("#paradigm", "eroc");
        assertThat(page.locator("#measurement-name")).isVisible();
        page.selectOption("#paradigm", "roc");
        assertThat(page.locator("#measurement-name")).isHidden();
        page.fill("#name", "Does the denoiser help?");
        page.setInputFiles("#folder", files);
        page.click("#create");
        assertThat(page.locator("#fault")).containsText("My study/cases.csv", PATIENTLY);
        assertThat(page.locator("#held")).containsText("17 files");
        look("new");

        page.setInputFiles("#files", Files.writeString(files.resolve("cases.csv"), table));
        page.click("#create");
        assertThat(page.locator("h1")).containsText("Does the denoiser help?", PATIENTLY);
    }

    private void inviteAndAnalyse(Store store) {
        page.fill("#names", "Reader 1\nReader 2\nReader 3");
        page.click("#invite");
        assertThat(page.locator("#links")).containsText("Reader 3", PATIENTLY);
        page.waitForLoadState();
        page.context().grantPermissions(List.of("clipboard-read", "clipboard-write"));
        page.click("[data-copy=link-1]");
        assertThat(page.locator("[data-copy=link-1]")).hasText("Copied");
        assertEquals(page.inputValue("#link-1"), page.evaluate("navigator.clipboard.readText()"));

        String token = page.inputValue("#link-0").replaceFirst(".*#", "");
        Reader reader = store.readers().byToken(token).orElseThrow();
        store.readers().start(reader);
        for (int n = 0; n < 8; n++) {
            Turn turn = store.turns().standing(reader).current();
            store.turns().save(reader, turn.key(), new Answer(null, 1 + n % 5, List.of(), null, "Noisy", 20_000));
        }
        assertThat(page.locator("#progress")).containsText("8 of 16", PATIENTLY);
        look("invited");
        leaveUnattended();
        press("Analyse and show report");
        assertThat(page.locator("#no-report")).containsText("No report", PATIENTLY);
        look("study");
        String study = page.url().replaceFirst("[?#].*", "");
        for (String path : List.of("edit", "comments", "readers/" + reader.id() + "/revoke")) {
            page.navigate(study + "/" + path);
            look(path.replaceFirst(".*/", ""));
        }
        page.click(".brand");
        assertThat(page.locator("#studies")).containsText("0 of 3");
        look("studies");
    }

    /** The page's own requests must not keep the session alive. */
    private void leaveUnattended() {
        page.clock().install();
        page.reload();
        page.clock().fastForward("11:00");
        page.locator("#progress.resting").waitFor();
        page.evaluate("() => { const ask = fetch; window.asked = 0; fetch = (...all) => (asked++, ask(...all)) }");
        page.clock().runFor("01:00");
        assertEquals(0, page.evaluate("asked"));
        page.keyboard().press("Shift");
        page.clock().runFor("00:06");
        assertEquals(true, page.evaluate("asked > 0"));
    }

    private void restore() {
        page.click("nav >> text=Backup");
        Path backup = folder.resolve("backup.zip");
        page.waitForDownload(() -> page.click("text=Download backup")).saveAs(backup);
        page.setInputFiles("#backup", backup);
        press("Restore");
        assertThat(page.locator("main")).containsText("The backup is restored", PATIENTLY);
        look("backup");
    }

    private void press(String button) {
        page.getByRole(
                        AriaRole.BUTTON,
                        new Page.GetByRoleOptions().setName(button).setExact(true))
                .click();
    }

    private void look(String name) {
        page.waitForLoadState();
        assertEquals(WIDTH, page.evaluate("document.documentElement.scrollWidth"), name + " is too wide");
        Chromium.screenshot(page, "organiser-" + name);
    }
}
