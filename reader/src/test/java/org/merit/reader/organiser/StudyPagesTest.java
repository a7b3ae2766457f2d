package org.merit.reader.organiser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.merit.reader.design.Design;
import org.merit.reader.design.Draft;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Plan;
import org.merit.reader.organiser.Browser.Seen;
import org.merit.reader.store.Invitation;
import org.merit.reader.store.SampleStudies;
import org.merit.reader.store.Study;

class StudyPagesTest extends Served {
    private static final String LINK = "id=\"link-\\d+\" value=\"[^\"]*/read#(.*?)\"";

    @Test
    void linksAreShownOnceAndReloadingInvitesNobody() {
        Study study = study(Kind.ROC);
        Seen page = browser.post(Pages.address(study) + "/invite", "names", "A/1\r\n\r\n B \r\nA/1");
        assertThat(page.all(LINK))
                .extracting(
                        token -> store.readers().byToken(token).orElseThrow().name())
                .containsExactly("A/1", "B");
        assertThat(page.fault()).contains("already has a reader");
        assertThat(browser.get(page.response().uri().toString()).all(LINK)).isEmpty();
        assertThat(store.readers().progress(study.id())).hasSize(2);
    }

    @Test
    void aLinkIsRenewedOrRevokedOnlyOnceThatIsConfirmed() {
        Study study = study(Kind.ROC);
        Invitation first = store.readers().invite(study.id(), "A", false);
        String reader = "/readers/" + first.reader().id();
        String here = Pages.address(study) + reader;
        assertThat(browser.get(here + "/revoke").text()).contains("Revoke the link of A?");
        assertThat(browser.post(Pages.address(study(Kind.ROC)) + reader + "/revoke")
                        .status())
                .isEqualTo(404);
        assertThat(store.readers().byToken(first.token())).isPresent();
        String second = browser.post(here + "/relink").all(LINK).get(0);
        assertThat(store.readers().byToken(first.token())).isEmpty();
        assertThat(store.readers().byToken(second)).isPresent();
        assertThat(browser.post(here + "/revoke").text()).contains("Revoked");
        assertThat(store.readers().byToken(second)).isEmpty();
    }

    @Test
    void aPreviewIsNoReader() {
        Study study = study(Kind.FROC);
        String token =
                browser.post(Pages.address(study) + "/preview").response().uri().getFragment();
        assertThat(store.readers().byToken(token).orElseThrow().preview()).isTrue();
        assertThat(browser.get(Pages.address(study)).text()).contains("Nobody is invited");
    }

    @Test
    void progressAndCasesAreCounted() {
        Study study = study(Kind.ROC);
        rate(study, "A", 4, "");
        assertThat(browser.get(Pages.address(study) + "/readers").text())
                .contains("4 of 14", "Session 1 of 2", "2 min", "Scripted");
        assertThat(browser.get(Pages.address(study)).all("<td>Test</td>(.*?)</tr>"))
                .extracting(row -> row.replaceAll("(<.*?>|\\s)+", " ").strip())
                .containsExactly("6 6 3 3 4", "6 6 3 3 4");
    }

    @Test
    void groupsAreNumberedAsInTheExportAndStayAsTheImportCheckedThem() {
        Draft draft = SampleStudies.draft(store, Kind.ROC, 1, 0, 8);
        Design old = draft.design();
        Design split = new Design(old.name(), old.title(), "", old.task(), old.display(), new Plan(1, 2, 0, 40));
        String here = Pages.address(store.studies().create(new Draft(split, draft.items(), List.of())));
        assertThat(browser.post(here + "/invite", "names", "A\nB").all("</th>\\s*<td>(\\d)</td>"))
                .containsExactly("1", "2");
        assertThat(browser.postAsItIs(here + "/edit", fields(browser.get(here + "/edit"), "design.groups", "8"))
                        .text())
                .contains("Split plot, 2 groups");
    }

    @Test
    void onlyAnUnansweredStudyIsDeleted() {
        Study answered = study(Kind.ROC);
        rate(answered, "A", 1, "");
        assertThat(browser.post(Pages.address(answered) + "/delete").fault()).contains("cannot be deleted");
        browser.post(Pages.address(answered) + "/close");
        assertThat(store.studies().get(answered.id()).open()).isFalse();
        browser.post(Pages.address(answered) + "/reopen");
        assertThat(store.studies().get(answered.id()).open()).isTrue();
        String unanswered = Pages.address(study(Kind.ROC));
        browser.post(unanswered + "/delete");
        assertThat(browser.get(unanswered).fault()).contains("no such page");
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void anEditChangesWhatWasTypedAndNothingElse(Kind kind) {
        Study study = study(kind);
        Seen form = browser.get(Pages.address(study) + "/edit");
        assertThat(browser.postAsItIs(form.path(), fields(form, "title", "Other"))
                        .fault())
                .isEmpty();
        Design old = study.design();
        assertThat(store.studies().get(study.id()).design())
                .isEqualTo(new Design(old.name(), "Other", old.instructions(), old.task(), old.display(), old.plan()));
        Seen wrong = browser.postAsItIs(form.path(), fields(form, "design.washout_days", "a week"));
        assertThat(wrong.fault()).startsWith("Washout in days: must be a plain number");
        assertThat(wrong.text()).contains("value=\"a week\"");
    }

    @Test
    void answersFixAllButTheNameAndTheBreak() {
        Study study = study(Kind.ROC);
        Seen early = browser.get(Pages.address(study) + "/edit");
        rate(study, "A", 3, "");
        assertThat(browser.postAsItIs(early.path(), fields(early, "scale.highest", "7"))
                        .fault())
                .contains("has 3 answers");
        Seen late = browser.get(early.path());
        assertThat(fields(late))
                .containsExactly(
                        "csrf", fields(late)[1], "name", study.design().name(), "design.break_after_min", "40");
        browser.postAsItIs(late.path(), fields(late, "name", "Renamed"));
        Design now = store.studies().get(study.id()).design();
        assertThat(now.name()).isEqualTo("Renamed");
        assertThat(now.task()).isEqualTo(study.design().task());
    }

    @Test
    void oneClickGivesTheReportOrSaysWhyNot() throws Exception {
        Study study = study(Kind.ROC);
        String here = Pages.address(study);
        assertThat(browser.after(browser.post(here + "/analyse")).text()).contains("No report could be made");
        rate(study, "A", 99, HOSTILE);
        rate(study, "B", 99, "");
        Seen report = browser.after(browser.post(here + "/analyse"));
        assertThat(report.path()).isEqualTo(here + "/report");
        assertThat(report.response().headers().allValues("Content-Security-Policy"))
                .singleElement()
                .asString()
                .doesNotContain("script");
        assertThat(report.text()).contains("scripted readers").doesNotContain("<img src=x>");
        assertThat(unzipped(browser.get(here + "/report.zip")))
                .containsEntry("report.html", report.text())
                .containsKey("results.json");
        assertThat(unzipped(browser.get(here + "/answers.zip")).keySet())
                .anyMatch(name -> name.endsWith("ratings.csv"));
        rate(study, "C", 3, "");
        assertThat(browser.get(here).text()).contains("More answers have come in");
    }

    @Test
    void theOptionsReachTheAnalysis() throws Exception {
        Study study = study(Kind.ROC);
        String here = Pages.address(study);
        String method = store.studies().items(study.id()).get(0).method();
        rate(study, "A", 13, "");
        assertThat(browser.after(browser.post(here + "/analyse")).text())
                .contains("the option “Include readers who are part-way”")
                .doesNotContain("--unfinished");
        assertThat(browser.after(browser.post(here + "/analyse", "unfinished", "true", "margin", "0.07"))
                        .text())
                .contains("“Margin” needs a “Reference method”, the method");
        assertThat(browser.post(here + "/analyse", "margin", HOSTILE).fault()).contains("must be a number");
        browser.after(browser.post(here + "/analyse", "unfinished", "true", "reference", method, "margin", "0.07"));
        assertThat(unzipped(browser.get(here + "/report.zip"))
                        .get("results.json")
                        .replace(" ", ""))
                .contains("\"interim\":true", "\"reference\":\"" + method + "\"", "\"margin\":0.07");
    }

    @Test
    void aForcedChoiceOfOneArmOffersAMarginAroundChance() {
        Study study = store.studies().create(SampleStudies.draft(store, Kind.AFC, 1, 0, 4));
        assertThat(browser.get(Pages.address(study)).text())
                .contains("name=\"margin\"", "equivalence to chance")
                .doesNotContain("name=\"reference\"");
    }

    @Test
    void textStaysTextOnEveryPage() {
        Study study = study(Kind.ROC);
        String here = Pages.address(study);
        Seen form = browser.get(here + "/edit");
        browser.postAsItIs(
                form.path(),
                fields(
                        form,
                        "name",
                        HOSTILE,
                        "title",
                        HOSTILE,
                        "instructions",
                        "</textarea>" + HOSTILE,
                        "question",
                        HOSTILE,
                        "scale.low",
                        HOSTILE,
                        "scale.high",
                        HOSTILE));
        assertThat(store.studies().get(study.id()).design().task().question()).isEqualTo(HOSTILE);
        List<Seen> pages = new ArrayList<>(List.of(browser.post(here + "/invite", "names", HOSTILE + "\n" + HOSTILE)));
        rate(study, "A", 3, HOSTILE);
        String reader = here + "/readers/"
                + store.readers().progress(study.id()).get(0).reader().id();
        Stream.of(
                        "/organiser",
                        here,
                        here + "/edit",
                        here + "/comments",
                        here + "/delete",
                        here + "/readers",
                        reader + "/revoke",
                        reader + "/relink")
                .forEach(path -> pages.add(browser.get(path)));
        assertThat(pages)
                .allSatisfy(
                        page -> assertThat(page.text()).contains(ESCAPED).doesNotContain("<img", "style=", "<script>"));
    }

    @Test
    void everyFormCarriesTheTokenAndIsRefusedWithoutIt() {
        Study study = study(Kind.ROC);
        String here = Pages.address(study);
        String reader = here + "/readers/"
                + store.readers().invite(study.id(), "A", false).reader().id();
        List<String> forms = Stream.of(
                        here,
                        here + "/edit",
                        here + "/delete",
                        reader + "/revoke",
                        reader + "/relink",
                        "/organiser/new",
                        "/organiser/backup",
                        "/organiser/password")
                .flatMap(path -> browser.get(path).all("(<form .*?</form>)").stream())
                .distinct()
                .toList();
        assertThat(forms).hasSize(12).allSatisfy(form -> {
            assertThat(form).containsPattern("name=\"csrf\" value=\"[^\"]{20}");
            Seen refused = browser.postAsItIs(form.replaceFirst("(?s).*?action=\"(.*?)\".*", "$1"), "names", "B");
            assertThat(refused.status()).isEqualTo(403);
            assertThat(refused.fault()).contains("nothing was changed");
        });
        assertThat(store.studies().get(study.id())).isEqualTo(study);
    }
}
