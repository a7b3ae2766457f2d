package org.merit.reader.organiser;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.io.OutputFiles;
import org.merit.reader.design.Draft;
import org.merit.reader.source.StudySource;
import org.merit.reader.store.Store;
import org.merit.reader.store.Study;

/** Makes a study of an upload and the form that came with it. */
final class StudyImport {
    private StudyImport() {}

    /** The files are removed if this succeeds, and kept for another attempt if it does not. */
    static Study run(Store store, Upload upload, Map<String, String> typed, Progress progress) throws IOException {
        Path folder = upload.files();
        Contents contents = upload.contents();
        boolean ownFile = "file".equals(typed.get("source"));
        UnaryOperator<String> worded = ownFile ? text -> text : FormWords::keys;
        try {
            if (contents.files() == 0) {
                throw new InputException("There are no files yet. Add a folder, files or a zip.");
            }
            if (!contents.cutShort().isEmpty()) {
                throw new InputException(
                        "Only a part of " + contents.cutShort().get(0) + " has arrived. Add it again, or remove all.");
            }
            Path file = ownFile ? folder.resolve(ownFile(contents)) : write(upload, typed);
            Draft draft = StudySource.readWithin(folder, file, store.images(), Jobs.WORKERS, progress);
            Study study = store.studies()
                    .create(new Draft(
                            draft.design(),
                            draft.items(),
                            draft.warnings().stream().map(worded).toList()));
            upload.clear();
            return study;
        } catch (InputException e) {
            throw new InputException(worded.apply(StudyForm.inTermsOfForm(String.valueOf(e.getMessage()))), e);
        }
    }

    private static String ownFile(Contents contents) {
        return contents.one("study\\.ya?ml")
                .or(() -> contents.one("[^/]+\\.ya?ml"))
                .orElseThrow(() -> new InputException(
                        "The upload has no study file (.yaml). Add it, or choose another source and use the form."));
    }

    private static Path write(Upload upload, Map<String, String> typed) throws IOException {
        Contents contents = upload.contents();
        ObjectNode settings = StudyForm.settings(typed);
        settings.putIfAbsent("name", settings.textNode("Untitled study"));
        boolean measures = settings.has("measurement")
                || settings.path("paradigm").asText().equals("eroc");
        if (measures && !settings.path("measurement").has("name")) {
            throw new InputException(
                    "Measurement: say what readers are to measure, with its unit, such as Diameter in mm.");
        }
        if ("trial".equals(typed.get("source"))) {
            String cases = contents.one("images/cases\\.csv")
                    .or(() -> contents.one("cases\\.csv"))
                    .orElseThrow(() -> new InputException("The upload has no images/cases.csv. Run the trial with"
                            + " --save-images, and add its output folder."));
            settings.put("trial", "./" + cases.substring(0, cases.length() - "cases.csv".length()));
        } else {
            settings.put(
                    "cases",
                    contents.one("cases" + Contents.TABLE)
                            .orElseThrow(() -> new InputException("The upload has no cases.csv, which lists the"
                                    + " images. Fill in the template and add it: the other files stay.")));
            contents.one("lesions" + Contents.TABLE).ifPresent(table -> settings.put("lesions", table));
            if (!settings.has("lesions") && settings.path("paradigm").asText().matches("[lfe]roc")) {
                throw new InputException("Readers are to mark lesions, but the upload has no lesions.csv to say where"
                        + " they are. Fill in the template and add it: the other files stay.");
            }
        }
        Path file = upload.files().resolve(StudyForm.FILE);
        OutputFiles.writeText(file, StudyForm.text(settings));
        return file;
    }
}
