package org.merit.reader.store;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.merit.core.InputException;
import org.merit.io.FileFaults;
import org.merit.io.OutputFiles;
import org.merit.reader.design.Answer;

/** A backup that has been checked from end to end. No name in it is ever used as a path. */
final class BackupFile implements AutoCloseable {
    private static final long MOST_MANIFEST_BYTES = 1 << 12;
    private static final long MOST_ENTRY_BYTES = Integer.MAX_VALUE;
    private static final Pattern ENTRY =
            Pattern.compile("merit-backup\\.json|merit\\.db|images/(" + ImageShelf.ID + "\\.nii)?");

    private final ZipFile zip;
    private final Path database;
    private final Set<String> images = new TreeSet<>();

    private BackupFile(ZipFile zip, Path database) {
        this.zip = zip;
        this.database = database;
    }

    /** Unpacks the database into a scratch folder, and brings it to this release's format there. */
    static BackupFile open(Path file, Path scratch) {
        try {

            BackupFile backup = new BackupFile(
                    new ZipFile(file.toFile()), Disk.privateFolder(scratch).resolve(Store.DATABASE));
            try {
                backup.check();
                return backup;
            } catch (IOException | RuntimeException e) {
                backup.close();
                throw e;
            }
        } catch (InputException e) {
            throw e.in(file);
        } catch (ZipException | EOFException e) {
            throw damaged("it is cut off, changed or not a zip").in(file);
        } catch (IOException e) {
            throw FileFaults.reading(file, e);
        }
    }

    Path database() {
        return database;
    }

    void shelve(ImageShelf shelf) {
        for (String image : images) {
            shelf.put(image, out -> copy(BackupWriter.entry(image), MOST_ENTRY_BYTES, out));
        }
    }

    private void check() throws IOException {
        checkManifest();
        long bytes = 0;
        Set<String> names = new HashSet<>();
        for (ZipEntry entry : Collections.list(zip.entries())) {
            if (!ENTRY.matcher(entry.getName()).matches() || !names.add(entry.getName())) {
                throw damaged("it holds a file that does not belong, " + Json.write(entry.getName()));
            }
            bytes += size(entry, MOST_ENTRY_BYTES);
        }
        OutputFiles.checkRoom(database, bytes);
        checkDatabase();
        for (String image : images) {
            String id = ImageShelf.idOf(
                    out -> copy(BackupWriter.entry(image), MOST_ENTRY_BYTES, out), OutputStream.nullOutputStream());
            if (!id.equals(image)) {
                throw damaged(BackupWriter.entry(image) + " has been changed");
            }
        }
    }

    private void checkManifest() throws IOException {
        if (zip.getEntry(BackupWriter.MANIFEST) == null) {
            throw new InputException("This is not a backup of Merit's. Choose a zip that Merit wrote as a backup.");
        }
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        copy(BackupWriter.MANIFEST, MOST_MANIFEST_BYTES, text);
        int format;
        try {
            format = Json.read(text.toString(StandardCharsets.UTF_8), JsonNode.class)
                    .path("format")
                    .asInt();
        } catch (UncheckedIOException e) {
            format = 0;
        }
        if (format < 1) {
            throw damaged("it names no format");
        }
        Schema.requireKnown(format);
    }

    private void checkDatabase() throws IOException {
        try (OutputStream out = Files.newOutputStream(database)) {
            copy(Store.DATABASE, MOST_ENTRY_BYTES, out);
        }
        if (Files.size(database) == 0) {
            throw damaged("its database is empty");
        }
        Schema.prepare(database);
        try (Handle sql = Schema.connect(database).open()) {
            if (!sql.select("PRAGMA integrity_check")
                            .mapTo(String.class)
                            .first()
                            .equals("ok")
                    || !sql.select("PRAGMA foreign_key_check").mapToMap().list().isEmpty()) {
                throw damaged("its database fails SQLite's checks");
            }
            for (Study study : StudyRows.all(sql)) {
                StudyRows.schedule(sql, study.id());
            }
            sql.select("SELECT content FROM answer").mapTo(String.class).forEach(text -> Json.read(text, Answer.class));
            images.addAll(ImageShelf.used(sql));
        } catch (JdbiException | UncheckedIOException e) {
            throw damaged("its database cannot be read");
        }
    }

    /** Unpacks no more than the zip declares. {@link ZipFile} does not compare the checksum itself. */
    private void copy(String name, long mostBytes, OutputStream out) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw damaged("it lacks " + name);
        }
        long left = size(entry, mostBytes);
        byte[] buffer = new byte[1 << 16];
        try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                left -= length;
                if (left < 0) {
                    break;
                }
                out.write(buffer, 0, length);
            }
            if (left != 0 || in.getChecksum().getValue() != entry.getCrc()) {
                throw damaged(name + " fails its checksum");
            }
        }
    }

    private static long size(ZipEntry entry, long mostBytes) {
        if (entry.getSize() < 0 || entry.getSize() > mostBytes) {
            throw damaged(entry.getName() + " is larger than any that Merit writes");
        }
        return entry.getSize();
    }

    private static InputException damaged(String why) {
        return new InputException(
                "This backup is damaged: " + why + ". Nothing was restored. Copy it again, or use another.");
    }

    @Override
    public void close() {
        try {
            zip.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
