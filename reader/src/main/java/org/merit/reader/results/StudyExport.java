package org.merit.reader.results;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.merit.core.InputException;
import org.merit.io.FileFaults;
import org.merit.io.OutputFiles;
import org.merit.io.table.CsvTables;
import org.merit.reader.store.Store;

/** A study's answers as files: the tables for {@code merit analyze}, the full log, and the design. */
public final class StudyExport {
    private static final String README = "README.txt";

    private StudyExport() {}

    /** Writes the files. An earlier export of this study is replaced, but no other file is. */
    public static List<Path> write(Store store, String studyId, Path folder) {
        Snapshot snapshot = Snapshot.of(store, studyId);
        Map<String, String> files = files(snapshot);
        OutputFiles.checkFolder(folder);
        boolean earlier = holdsExport(folder, snapshot.study().id());
        for (String name : files.keySet()) {
            if (!earlier && Files.exists(folder.resolve(name))) {
                throw new InputException(
                                "This file is not from an export of this study, and would be replaced. Choose another folder.")
                        .in(folder.resolve(name));
            }
            OutputFiles.checkFile(folder.resolve(name));
        }
        if (earlier) {
            removeStale(folder, files.keySet());
        }
        files.forEach((name, text) -> OutputFiles.writeText(folder.resolve(name), text));
        return files.keySet().stream().map(folder::resolve).toList();
    }

    /** Writes the same files as a zip, and leaves the stream open. Nothing is written if there is no such study. */
    public static void zip(Store store, String studyId, OutputStream out) {
        Map<String, String> files = files(Snapshot.of(store, studyId));
        try {
            ZipOutputStream zip = new ZipOutputStream(out);
            for (Map.Entry<String, String> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue().getBytes(StandardCharsets.UTF_8));
            }
            zip.finish();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Map<String, String> files(Snapshot snapshot) {
        List<Selection> selections = Selection.all(snapshot);
        Map<String, String> files = new LinkedHashMap<>();
        files.put(README, ExportNotes.readme(snapshot, selections));
        selections.forEach(one -> TidyTables.of(one).forEach((name, table) -> files.put(name, CsvTables.text(table))));
        files.put("answers.csv", CsvTables.text(AnswerLog.answers(snapshot)));
        if (snapshot.task().kind().marked()) {
            files.put("answer-marks.csv", CsvTables.text(AnswerLog.marks(snapshot)));
        }
        files.put("readers.csv", CsvTables.text(StudyOverview.readers(snapshot)));
        files.put("design.json", ExportNotes.design(snapshot));
        return files;
    }

    private static boolean holdsExport(Path folder, String studyId) {
        Path readme = folder.resolve(README);
        if (!Files.isRegularFile(readme)) {
            return false;
        }
        byte[] heading = ExportNotes.heading(studyId).getBytes(StandardCharsets.UTF_8);
        try (InputStream in = Files.newInputStream(readme)) {
            return Arrays.equals(in.readNBytes(heading.length), heading);
        } catch (IOException e) {
            throw FileFaults.reading(readme, e);
        }
    }

    /** Interim tables would pass for current ones once their readers have finished. */
    private static void removeStale(Path folder, Set<String> current) {
        for (Readership who : Readership.ALL) {
            for (String table : TidyTables.NAMES) {
                String name = who.prefix() + table;
                try {
                    if (!who.prefix().isEmpty() && !current.contains(name)) {
                        Files.deleteIfExists(folder.resolve(name));
                    }
                } catch (IOException e) {
                    throw FileFaults.writing(folder.resolve(name), e);
                }
            }
        }
    }
}
