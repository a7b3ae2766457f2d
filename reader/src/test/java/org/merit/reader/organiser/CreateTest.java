package org.merit.reader.organiser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.merit.core.result.Plane;
import org.merit.reader.design.Design;
import org.merit.reader.design.Display;
import org.merit.reader.design.Item;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Measurement;
import org.merit.reader.design.Plan;
import org.merit.reader.design.Scale;
import org.merit.reader.design.Task;
import org.merit.reader.organiser.Browser.Seen;
import org.merit.reader.store.SampleStudies;

class CreateTest extends Served {
    private Seen form;
    private String upload;

    @BeforeEach
    void openTheForm() {
        form = browser.get("/organiser/new");
        upload = form.all("data-upload=\"(.*?)\"").get(0);
    }

    @Test
    void everyFieldReachesTheStudy() throws Exception {
        addTemplates("My study/", "cases.csv", "lesions.csv");
        String typed = """
                title=no; question=null; scale.highest=100; scale.low=010; scale.high=~; comments=
                paradigm=eroc; acceptance_radius_mm=7.5; box=true; alternatives=3; view.cue=true
                measurement.name=Size; measurement.utility=within(2); measurement.truth=true_value
                view.plane=coronal; view.colour_map=hot; view.window.low=-1; view.window.high=6
                view.mip=false; view.lock_window=true; methods=osem,
                design.washout_days=0.5; design.break_after_min=25; design.seed=9""";
        Design design = create(Stream.concat(
                        Stream.of("name", HOSTILE, "instructions", "First: a\r\n\r\n- second"),
                        Stream.of(typed.split("; |[=\n]", -1)))
                .toArray(String[]::new));
        assertThat(design)
                .isEqualTo(new Design(
                        HOSTILE,
                        "no",
                        "First: a\n\n- second",
                        new Task(
                                Kind.FROC,
                                "null",
                                new Scale(0, 100, "010", "~"),
                                1,
                                false,
                                7.5,
                                new Measurement("Size", "within(2)"),
                                false),
                        new Display(
                                Display.Mode.VOLUME,
                                Plane.CORONAL,
                                -1,
                                6,
                                design.display().unit(),
                                true,
                                Display.ColourMap.HOT,
                                false,
                                false,
                                false),
                        new Plan(9, 1, 0.5, 25)));
        assertThat(DesignForm.changed(design, DesignForm.values(design))).isEqualTo(design);
    }

    @Test
    void aFaultKeepsTheFormAndTheFiles() throws Exception {
        addTemplates("top/", "cases.csv");
        add("cases.csv", "case,truth,image\n1,1,osem/case1.nii.gz\n2,0,absent.nii\n");
        Seen wrong = attempt("name", HOSTILE, "design.groups", HOSTILE);
        assertThat(wrong.fault()).startsWith("Groups: ");
        assertThat(wrong.text())
                .contains("9 files on the server", "aria-invalid")
                .doesNotContain("<img");
        assertThat(fields(wrong)).containsSequence("name", HOSTILE);
        assertThat(attempt().fault()).contains("top/cases.csv", "absent.nii").doesNotContain(OrganiserRoutes.UPLOADS);
        assertThat(browser.get("/organiser").text()).contains(form.path());

        add("cases.csv", browser.get("/organiser/templates/cases.csv").text());
        assertThat(create().name()).isEqualTo("Untitled study");
        int studies = store.studies().list().size();
        attempt();
        assertThat(store.studies().list()).as("after a second click").hasSize(studies);
    }

    @Test
    void theForcedChoiceTemplateMakesAStudy() throws Exception {
        addTemplates("", "choice/cases.csv");
        assertThat(create("paradigm", "afc").task().alternatives()).isEqualTo(2);
    }

    @Test
    void aTrialsImagesAreFoundBesideItsOtherTables() throws Exception {
        add("out/tables/cases.csv", "case\n1\n");
        addTemplates("out/images/", "cases.csv", "lesions.csv");
        assertThat(create("source", "trial", "paradigm", "froc").task().kind()).isEqualTo(Kind.FROC);
    }

    @Test
    void anOwnStudyFileOverridesTheFormAndStaysInItsFolder() throws Exception {
        addTemplates("s/", "cases.csv");
        assertThat(attempt("source", "file").fault()).contains("no study file");
        add("s/Mine.YML", "paradigm: roc\ncases: ../../cases.csv\n");
        assertThat(attempt("source", "file").fault()).contains("s/Mine.YML, line 2");
        add("Mine.YML", "name: From the file\nparadigm: roc\ncases: cases.csv\n");
        assertThat(create("source", "file", "name", "From the form").name()).isEqualTo("From the file");
    }

    @Test
    void missingFilesAreNamed() throws Exception {
        assertThat(attempt().fault()).contains("no files");
        assertThat(add("../a.nii", "").text()).contains("leads out of the folder");
        add("a.nii", "");
        assertThat(attempt().fault()).contains("no cases.csv");
        addTemplates("", "cases.csv");
        assertThat(attempt("paradigm", "froc").fault()).contains("no lesions.csv");
        assertThat(browser.upload("DELETE", upload, "", new byte[0]).text()).contains("No files yet");
        assertThat(folder()).doesNotExist();
    }

    @Test
    void adviceNamesTheFormsFieldsUnlessAFileWasGiven() throws Exception {
        addTemplates("", "cases.csv");
        assertThat(attempt("view.fusion", "true").fault()).contains("“PET/CT fusion: Yes”");
        add("study.yaml", "paradigm: roc\ncases: cases.csv\nview: {fusion: true}\n");
        assertThat(attempt("source", "file").fault()).contains("fusion: true");
    }

    @Test
    void aMeasurementMustBeNamed() throws Exception {
        addTemplates("", "cases.csv", "lesions.csv");
        assertThat(attempt("paradigm", "eroc").fault()).startsWith("Measurement: say what");
    }

    @Test
    void halfAFolderIsNotImported() throws Exception {
        addTemplates("", "cases.csv");
        browser.upload("PUT", upload + "?more=true", "series/1.dcm", new byte[1]);
        assertThat(attempt().fault()).contains("Only a part of series/");
        add("series/2.dcm", "");
        assertThat(create().task().kind()).isEqualTo(Kind.ROC);
    }

    @Test
    void aWarningOfANamedMethodFollowsTheText() throws Exception {
        addTemplates("", "cases.csv");
        Seen study = attempt("title", "Is OSEM better?");
        assertThat(study.text()).contains("the title, where a method is named: osem.");
        Seen edit = browser.get(study.path() + "/edit");
        assertThat(browser.postAsItIs(edit.path(), fields(edit, "title", "Lungs", "question", "Denoised?"))
                        .text())
                .doesNotContain("the title, where")
                .contains("the question, where a method is named: denoised.");
    }

    @Test
    void theUsualInstructionsFollowAnEditAndOnesOwnStay() throws Exception {
        addTemplates("", "cases.csv");
        String edit = attempt().path() + "/edit";
        assertThat(browser.postAsItIs(
                                edit, fields(browser.get(edit), "scale.highest", "100", "view.lock_window", "true"))
                        .text())
                .contains("Rate it from 0 (Definitely no lesion) to 100 (", "The window is fixed.");
        browser.postAsItIs(edit, fields(browser.get(edit), "instructions", "Mine"));
        assertThat(browser.postAsItIs(edit, fields(browser.get(edit), "scale.highest", "7"))
                        .text())
                .contains(">Mine<");
        assertThat(browser.postAsItIs(edit, fields(browser.get(edit), "instructions", ""))
                        .text())
                .contains("from 1 (Definitely no lesion) to 7 (");
    }

    private Seen add(String name, String text) {
        return browser.upload("PUT", upload, name, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Adds the downloadable tables as they are, with an image for each row. */
    private void addTemplates(String folder, String... tables) throws IOException {
        List<Item> items = SampleStudies.draft(store, Kind.ROC, 2, 0, 4).items();
        for (String table : tables) {
            Seen template = browser.get("/organiser/templates/" + table);
            add(folder + Path.of(table).getFileName(), template.text());
            List<String> images = template.all("([\\w/]+\\.nii\\.gz)");
            for (int i = 0; i < images.size(); i++) {
                var packed = new ByteArrayOutputStream();
                try (OutputStream out = new GZIPOutputStream(packed)) {
                    Files.copy(store.images().path(items.get(i).images().get(0).image()), out);
                }
                browser.upload("PUT", upload, folder + images.get(i), packed.toByteArray());
            }
        }
    }

    private Seen attempt(String... changes) throws InterruptedException {
        List<String> typed = new ArrayList<>(List.of("paradigm", "roc"));
        typed.addAll(List.of(changes));
        return browser.after(browser.postAsItIs(form.path(), fields(form, typed.toArray(String[]::new))));
    }

    private Design create(String... changes) throws InterruptedException {
        Seen page = attempt(changes);
        assertThat(page.fault()).isEmpty();
        assertThat(folder()).as("the originals").doesNotExist();
        return store.studies()
                .get(page.path().replace("/organiser/studies/", ""))
                .design();
    }

    private Path folder() {
        return store.folder()
                .resolve(OrganiserRoutes.UPLOADS)
                .resolve(Path.of(upload).getFileName());
    }
}
