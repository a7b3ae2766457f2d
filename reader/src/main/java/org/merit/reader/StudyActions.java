package org.merit.reader;

import java.nio.file.Path;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.reader.results.StudyExport;
import org.merit.reader.results.StudyOverview;
import org.merit.reader.source.StudySource;
import org.merit.reader.store.Backups;
import org.merit.reader.store.Store;
import org.merit.reader.store.Study;
import org.merit.reader.web.Passwords;

/** What {@code merit study} does to a data folder, each with the result that says so. */
public final class StudyActions {
    private StudyActions() {}

    /** Opens a data folder, but makes none out of a mistyped name. */
    public static Store existing(Path data) {
        if (!Store.exists(data)) {
            throw new InputException(
                            "This is not a data folder. Give --data the folder of 'merit serve' or 'merit study create'.")
                    .in(data);
        }
        return Store.open(data);
    }

    public static Result create(Store store, Path file, Workers workers, Progress progress) {
        Study study = store.studies().create(StudySource.read(file, store.images(), workers, progress));
        return StudyOverview.show(store, study.id(), "study create");
    }

    public static Result update(Store store, String id, Path file, Workers workers, Progress progress) {
        Study study = store.studies().get(id);
        store.studies().update(study.id(), StudySource.read(file, store.images(), workers, progress));
        return StudyOverview.show(store, id, "study update");
    }

    public static Result setOpen(Store store, String id, boolean open) {
        store.studies().setOpen(id, open);
        return StudyOverview.show(store, id, open ? "study open" : "study close");
    }

    public static Result delete(Store store, String id) {
        Result.Builder result = about(store, id, "study delete");
        store.studies().delete(id);
        return result.answer("The study " + id + " is deleted, and its links no longer work.")
                .build();
    }

    public static Result export(Store store, String id, Path folder) {
        Result.Builder result = about(store, id, "study export");
        Table.Builder files = Table.withColumns("file");
        StudyExport.write(store, id, folder).forEach(file -> files.row(file.toString()));
        return result.answer("The study is exported to " + folder + ". Its README.txt says how to analyse the tables.")
                .table("files", "Files", "", files.build(), NamedTable.Shown.SUMMARY)
                .build();
    }

    public static Result backup(Store store, Path zip) {
        Backups.write(store, zip);
        return Result.builder("study backup", "Backup")
                .answer(zip + " holds every study with its images, truth and answers. Keep it from the readers.")
                .setting("backup", zip.toString())
                .build();
    }

    /** @param replace whether to go on although the folder has answers that the backup lacks */
    public static Result restore(Store store, Path zip, boolean replace) {
        Path before = Backups.restore(store, zip, replace);
        return Result.builder("study restore", "Restore")
                .answer("The folder now holds the studies of " + zip + ". What it held before is in " + before + ".")
                .answer(
                        "Links work as they did when the backup was written, unless this folder has revoked or replaced them since. Revoke again any that were revoked in another folder.")
                .setting("safety_copy", before.toString())
                .table("studies", "Studies", "", StudyOverview.list(store).table("studies"), NamedTable.Shown.SUMMARY)
                .build();
    }

    public static Result password(Store store, String password) {
        Passwords.set(store, password);
        return Result.builder("study password", "Password")
                .answer("The organiser's password is set, and whoever was logged in must log in again.")
                .build();
    }

    static Result.Builder about(Store store, String id, String command) {
        return Result.builder(command, store.studies().get(id).design().name()).setting("study", id);
    }
}
