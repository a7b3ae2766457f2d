package org.merit.reader.store;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.merit.core.InputException;

/** Packs a snapshot of the database, the images that it uses, and the format's version. */
final class BackupWriter {
    static final String MANIFEST = "merit-backup.json";

    /** What a backup says of itself. */
    record Manifest(int format, String written) {}

    private BackupWriter() {}

    static String entry(String image) {
        return "images/" + image + ".nii";
    }

    private static void copy(Path file, String image, OutputStream out) throws IOException {
        if (!Files.exists(file)
                || !ImageShelf.idOf(tee -> Files.copy(file, tee), out).equals(image)) {
            throw new InputException(
                    file
                            + ": this image is missing or damaged, so no backup was written. Update its study from the study file, which mends it and keeps the answers.");
        }
    }

    static void write(Store store, OutputStream out) throws IOException {
        Path scratch = Disk.privateFolder(store.images().scratch());
        try {
            Path snapshot = scratch.resolve(Store.DATABASE).toAbsolutePath();
            Schema.connect(store.folder().resolve(Store.DATABASE))
                    .useHandle(sql -> sql.execute("VACUUM INTO ?", snapshot.toString()));
            Set<String> images = new TreeSet<>(Schema.connect(snapshot).withHandle(ImageShelf::used));
            // After a fault the zip gets no directory, so that a partial backup cannot pass for a whole one.
            ZipOutputStream zip = new ZipOutputStream(out);
            zip.setLevel(Deflater.BEST_SPEED);
            zip.putNextEntry(new ZipEntry(MANIFEST));
            zip.write(Json.write(
                            new Manifest(Schema.VERSION, store.clock().instant().toString()))
                    .getBytes(StandardCharsets.UTF_8));
            zip.putNextEntry(new ZipEntry(Store.DATABASE));
            Files.copy(snapshot, zip);
            for (String image : images) {
                zip.putNextEntry(new ZipEntry(entry(image)));
                copy(store.images().path(image), image, zip);
            }
            zip.finish();
            zip.flush();
        } finally {
            Disk.discard(scratch);
        }
    }
}
