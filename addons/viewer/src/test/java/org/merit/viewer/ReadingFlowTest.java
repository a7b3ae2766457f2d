package org.merit.viewer;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Clock.InstallOptions;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** What happens around the answers: stopping, resting, waiting, and things going wrong. */
class ReadingFlowTest {
    private static final String ROC = "paradigm: roc\nview: {mode: slice}\n";

    @RegisterExtension
    static Chromium chromium = new Chromium();

    @TempDir
    private Path data;

    private Site site;
    private TinyStudy files;

    @BeforeEach
    void serve(@TempDir Path folder) {
        site = new Site(data, stoppedAt("2030-03-01T23:30:00Z"));
        files = new TinyStudy(folder);
    }

    @AfterEach
    void stop() {
        site.close();
    }

    @Test
    void aDraftSurvivesAReloadAndNoKeyAnswersTheNextCase() throws IOException {
        ReaderPage reader = ReaderPage.start(chromium.newPage(), create("paradigm: froc\ncomments: true"));
        reader.click(TinyStudy.A);
        reader.keys("4", "c");
        reader.type("Faint");
        reader.page().reload();
        reader.awaitCase(1);
        assertThat(reader.at("#marks")).hasText("Mark 1 rated 4");
        assertThat(reader.at("#comment")).hasValue("Faint");

        reader.keys("Enter", "Enter");
        reader.awaitCase(2);
        reader.keys("Enter");
        assertThat(reader.at("#hint")).containsText("Mark each lesion");
        assertThat(reader.at("#marks li")).hasCount(0);
        assertThat(reader.at("#comment")).hasValue("");

        // A second down without an up is a key repeat.
        reader.page().keyboard().down("0");
        reader.page().keyboard().down("Enter");
        reader.awaitCase(3);
        reader.page().keyboard().down("0");
        reader.page().keyboard().down("Enter");
        assertThat(reader.at("#no-lesion")).hasAttribute("aria-pressed", "false");
        assertThat(site.recorded()).extracting(one -> one.answer().comment()).containsExactly("Faint", "");
    }

    @Test
    void aDoublePressCountsOnce() throws IOException {
        Page page = chromium.newPage();
        page.clock().install(new InstallOptions().setTime(0));
        ReaderPage reader = ReaderPage.start(page, create("paradigm: froc"));
        reader.at("#no-lesion").dblclick();
        assertThat(reader.at("#no-lesion")).hasAttribute("aria-pressed", "true");
        reader.keys("m", "m", "4");
        assertThat(reader.at("#marks")).hasText("Mark 1 rated 4");

        reader.press("Pause");
        reader.message("paused").locator("button").dblclick();
        assertThat(reader.at("#marks")).hasText("Mark 1 rated 4");
        reader.press("Pause");
        page.clock().pauseAt(3_600_000);
        reader.keys("Enter", "Enter");
        assertThat(reader.at("#room")).hasAttribute("data-phase", "answering");
        page.clock().runFor(500);
        reader.keys("5", "Enter");
        page.clock().resume();
        reader.awaitCase(2);
        assertThat(site.recorded().get(0).answer().marks())
                .extracting(mark -> mark.rating())
                .containsExactly(5);
    }

    @Test
    void anAnswerIsRepeatedUntilItIsAcknowledged() throws IOException {
        chromium.expectError("net::ERR_");
        ReaderPage reader = ReaderPage.start(chromium.newPage(), create(ROC));
        site.stopServer();
        reader.keys("4", "Enter");
        assertThat(reader.at("#connection")).containsText("not saved yet");
        reader.keys("1", "Enter");
        assertThat(reader.at("#count")).hasText("Case 1 of 5");
        site.startServer();
        reader.awaitCase(2);
        assertThat(reader.at("#connection")).isHidden();

        // The server stores this one, but its acknowledgement is lost.
        reader.page()
                .route(
                        "**/answer",
                        route -> {
                            route.fetch();
                            route.abort();
                        },
                        new Page.RouteOptions().setTimes(1));
        reader.keys("2", "Enter");
        reader.awaitCase(3);
        assertThat(reader.at("#unsaved")).isHidden();
        assertThat(site.recorded()).extracting(one -> one.answer().rating()).containsExactly(4, 2);
    }

    @Test
    void theNextCaseIsLoadedAheadAndNoneIsAnsweredWithoutItsImage() throws IOException {
        chromium.expectError("net::ERR_");
        chromium.expectError("does not appear to be NIFTI");
        Page page = chromium.newPage();
        AtomicInteger loaded = new AtomicInteger();
        page.onRequestFinished(request -> loaded.addAndGet(request.url().contains("/images/") ? 1 : 0));
        ReaderPage reader = ReaderPage.start(page, create(ROC));
        page.waitForCondition(() -> loaded.get() == 2);
        page.route("**/images/*", Route::abort);
        reader.keys("4", "Enter");
        reader.awaitCase(2);
        reader.keys("4", "Enter");
        assertThat(reader.at("#connection")).containsText("has not loaded");
        assertThat(reader.at("#places")).isHidden();
        reader.keys("4", "Enter");

        page.unrouteAll();
        page.route("**/images/*", route -> route.fulfill(new Route.FulfillOptions().setBody("not an image")));
        reader.message("failed");
        reader.keys("4");
        page.unrouteAll();
        reader.dismiss("failed");
        reader.awaitCase(3);
        assertThat(reader.at("#fields :checked")).hasCount(0);
        assertThat(site.recorded()).hasSize(2);
    }

    @Test
    void aSecondWindowCatchesUpAndSaysSo() throws IOException {
        chromium.expectError("status of 409");
        ReaderPage first = ReaderPage.start(chromium.newPage(), create(ROC));
        ReaderPage second = new ReaderPage(first.page().context().newPage());
        second.page().navigate(first.page().url());
        second.awaitCase(1);
        first.keys("5", "Enter");
        int next = first.awaitCase(2);
        second.keys("1", "Enter");

        assertThat(second.awaitCase(2)).isEqualTo(next);
        assertThat(second.at("#unsaved")).containsText("another window");
        assertThat(site.recorded()).extracting(one -> one.answer().rating()).containsExactly(5);
    }

    @Test
    void pausesAreNotCountedAndABreakIsSuggested() throws IOException {
        Page page = chromium.newPage();
        page.clock().install();
        ReaderPage reader = ReaderPage.start(page, create(ROC + "design: {break_after_min: 10}"));
        readFor(page, 6);
        reader.press("Pause");
        assertThat(reader.at("#places")).isHidden();
        readFor(page, 3);
        reader.dismiss("paused");
        page.reload();
        reader.awaitCase(1);
        readFor(page, 5);
        reader.keys("3", "Enter");
        assertThat(reader.message("break")).containsText("11 minutes");
        // The page's clock also runs on by itself, but not for a minute.
        assertThat(site.recorded().get(0).answer().readingMs() / 60_000).isEqualTo(11);

        page.clock().fastForward("05:00");
        reader.dismiss("break");
        reader.awaitCase(2);
        readFor(page, 9);
        reader.keys("3", "Enter");
        reader.awaitCase(3);
        readFor(page, 1);
        reader.keys("3", "Enter");
        assertThat(reader.message("break")).containsText("10 minutes");
    }

    @Test
    void theWashoutEndsInLocalTime() throws IOException {
        Page page = chromium.newPage(
                new Browser.NewContextOptions().setLocale("en-GB").setTimezoneId("Asia/Tokyo"));
        Path study = files.single(List.of("osem", "denoised"), TinyStudy.A)
                .withoutTraining()
                .write(ROC + "design: {washout_days: 14}");
        ReaderPage reader = ReaderPage.start(page, site.create(study));
        assertThat(reader.at("#block")).hasText("Session 1 of 2");
        reader.readSession("washout", number -> reader.keys("3", "Enter"));

        // Tokyo is nine hours ahead of UTC.
        assertThat(reader.at("time")).hasText(Pattern.compile("16 March 2030.*08:30"));
        assertThat(reader.at("#places")).isHidden();

        String link = page.url().replace(site.address(), "");
        site.close();
        site = new Site(data, stoppedAt("2030-03-15T23:30:00Z"));
        page.navigate(site.address() + link);
        reader.dismiss("session");
        reader.awaitCase(1);
        assertThat(reader.at("#block")).hasText("Session 2 of 2");
    }

    @Test
    void aStudysTextStaysText() throws IOException {
        String text = "<img src=x onerror=alert(1)><b>&amp;";
        Page page = chromium.newPage();
        page.navigate(create("""
                paradigm: eroc
                title: "TEXT"
                instructions: "TEXT"
                question: "TEXT"
                scale: {highest: 7, low: "TEXT", high: "TEXT"}
                measurement: {name: "TEXT", utility: one}""".replace("TEXT", text)));
        ReaderPage reader = new ReaderPage(page);
        assertThat(reader.message("instructions").getByText(text)).hasCount(3);
        reader.dismiss("instructions");
        reader.awaitCase(1);
        reader.keys("m", "7");

        assertThat(page).hasTitle(text);
        assertThat(reader.at("aside").getByText(text)).hasCount(5);
        assertThat(reader.at("img[src=x], aside b, #message b")).hasCount(0);
    }

    @Test
    void closedStudiesDeadLinksAndPreviewsSaySo() throws IOException {
        chromium.expectError("status of 40");
        ReaderPage reader = ReaderPage.start(chromium.newPage(), create(ROC));
        assertThat(reader.at("#preview")).isHidden();
        site.store.studies().setOpen(site.studyId(), false);
        reader.keys("3", "Enter");
        reader.message("closed");
        assertThat(reader.at("#unsaved")).containsText("not saved");

        site.store.readers().revoke(site.studyId(), Site.READER);
        reader.page().reload();
        reader.message("bad-link");

        ReaderPage.start(
                reader.page(), site.store.readers().preview(site.studyId()).link(site.address()));
        assertThat(reader.at("#preview")).isVisible();
        reader.press("Instructions");
        reader.dismiss("instructions");
        reader.keys("3", "Enter");
        reader.awaitCase(2);
        assertThat(site.recorded()).isEmpty();
    }

    private static Clock stoppedAt(String instant) {
        return Clock.fixed(Instant.parse(instant), ZoneOffset.UTC);
    }

    private String create(String settings) throws IOException {
        return site.create(files.single().withoutTraining().write(settings));
    }

    /** In steps short enough that the page does not take the computer to have slept. */
    private static void readFor(Page page, int minutes) {
        for (int step = 0; step < 3 * minutes; step++) {
            page.clock().fastForward(20_000);
        }
    }
}
