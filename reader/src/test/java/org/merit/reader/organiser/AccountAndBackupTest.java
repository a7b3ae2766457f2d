package org.merit.reader.organiser;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.merit.reader.design.Kind;
import org.merit.reader.organiser.Browser.Seen;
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
        assertThat(browser.after(browser.post(restore)).fault()).contains("answers that the backup lacks");
        assertThat(store.studies().get(study.id()).answers()).isEqualTo(7);

        Seen done = browser.after(browser.post(restore, "replace", "true"));
        assertThat(Path.of(done.all("<code>(.*?)</code>").get(0))).isRegularFile();
        assertThat(store.studies().get(study.id()).answers()).isEqualTo(3);
        assertThat(store.folder().resolve(OrganiserRoutes.UPLOADS)).isEmptyDirectory();
    }
}
