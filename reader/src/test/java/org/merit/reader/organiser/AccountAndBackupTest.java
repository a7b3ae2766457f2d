package org.merit.reader.organiser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.reader.design.Draft;
import org.merit.reader.design.Item;
import org.merit.reader.design.Kind;
import org.merit.reader.organiser.Browser.Seen;
import org.merit.reader.store.SampleStudies;
import org.merit.reader.store.Study;

class AccountAndBackupTest extends Served {
    @Test
    void thePasswordIsAskedForAndCanBeChanged() {
        Browser other = new Browser(app.address());
        assertThat(other.get("/organiser/backup.zip").path()).isEqualTo("/organiser/login");
        assertThat(other.post("/organiser/setup", "token", "", "password", HOSTILE, "again", HOSTILE)
                        .path())
                .isEqualTo("/organiser/login");
        assertThat(other.post("/organiser/login", "password", HOSTILE).fault()).contains("wrong");
        assertThat(other.post("/organiser/login", "password", PASSWORD).path()).isEqualTo("/organiser");
        String change = "/organiser/password";
        assertThat(browser.post(change, "current", PASSWORD, "password", HOSTILE, "again", PASSWORD)
                        .fault())
                .contains("differ");
        assertThat(browser.post(change, "current", PASSWORD, "password", HOSTILE, "again", HOSTILE)
                        .text())
                .contains("is changed");
        assertThat(other.get("/organiser").path()).isEqualTo("/organiser/login");
        assertThat(other.post("/organiser/login", "password", HOSTILE).path()).isEqualTo("/organiser");
        other.post("/organiser/logout");
        assertThat(other.get("/organiser").path()).isEqualTo("/organiser/login");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 200_000})
    void aBackupThatFailsIsNoDownload(int bytes) throws IOException {
        byte[] noise = new byte[bytes];
        new Random(1).nextBytes(noise);
        Draft draft = SampleStudies.draft(store, Kind.ROC, 1, 0, 4);
        List<Item> items = draft.items();
        Study study = store.studies().create(draft);
        Path image = store.images().path(items.get(0).images().get(0).image());
        byte[] sound = Files.readAllBytes(image);
        Files.write(image, noise);
        try {
            // Once the first bytes have gone, only a broken connection can tell.
            Seen page = browser.get("/organiser/backup.zip");
            assertThat(page.status()).isEqualTo(400);
            assertThat(page.text()).startsWith("<!DOCTYPE html>");
            assertThat(page.response().headers().firstValue("Content-Disposition"))
                    .isEmpty();
        } catch (CompletionException e) {
            assertThat(e).hasCauseInstanceOf(IOException.class);
            assertThat(bytes).isGreaterThan(1);
        } finally {
            Files.write(image, sound);
            store.studies().delete(study.id());
        }
    }

    @Test
    void aRestoreDropsLaterAnswersOnlyWhenAskedTo() throws Exception {
        Study study = study(Kind.ROC);
        rate(study, "A", 3, "");
        byte[] backup = browser.get("/organiser/backup.zip").response().body();
        rate(study, "B", 4, "");
        String restore =
                browser.get("/organiser/backup").all("data-upload=\"(.*?)\"").get(0);

        browser.upload("PUT", restore, "a.zip", Arrays.copyOf(backup, backup.length / 2));
        assertThat(browser.after(browser.post(restore)).fault()).isNotEmpty().doesNotContain(OrganiserRoutes.UPLOADS);
        browser.upload("PUT", restore, "a.zip", backup);
        assertThat(browser.after(browser.post(restore)).fault())
                .contains("answers that the backup lacks", "Replace answers")
                .doesNotContain("--replace");
        assertThat(store.studies().get(study.id()).answers()).isEqualTo(7);

        Seen done = browser.after(browser.post(restore, "replace", "true"));
        assertThat(Path.of(done.all("<code>(.*?)</code>").get(0))).isRegularFile();
        assertThat(store.studies().get(study.id()).answers()).isEqualTo(3);
        assertThat(store.folder().resolve(OrganiserRoutes.UPLOADS)).isEmptyDirectory();
    }
}
