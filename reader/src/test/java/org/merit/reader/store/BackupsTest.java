package org.merit.reader.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.merit.reader.store.Readings.answer;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.merit.reader.design.Item;

class BackupsTest extends StoreFixture {
    private Path backup(String name) {
        Path zip = root.resolve(name);
        Backups.write(store, zip);
        return zip;
    }

    @Test
    void aBackupMovesEverythingToANewFolder() {
        Invitation ann = store.readers().invite(id, "Ann", false);
        answer(store, ann.reader(), 3);
        store.organiser().setPasswordHash("hash");
        try (Store moved = Store.open(root.resolve("new"))) {
            Backups.restore(moved, backup("a.zip"));
            assertEquals(store.studies().list(), moved.studies().list());
            assertEquals(store.turns().recorded(id), moved.turns().recorded(id));
            assertEquals(
                    store.turns().standing(ann.reader()),
                    moved.turns().standing(moved.readers().byToken(ann.token()).orElseThrow()));
            assertThat(moved.organiser().passwordHash()).contains("hash");
            for (Item item : draft.items()) {
                String image = item.images().get(0).image();
                assertThat(moved.images().path(image))
                        .hasSameBinaryContentAs(store.images().path(image));
            }
            assertNotEquals(
                    ann.reader().id(),
                    moved.readers().invite(id, "Bo", false).reader().id());
        }
    }

    @Test
    void laterAnswersAreDroppedOnlyOnPurposeAndTheSafetyCopyBringsThemBack() {
        Reader ann = invite("Ann");
        answer(store, ann, 1);
        Path zip = backup("a.zip");
        answer(store, ann, 2);
        try (Store other = openAgain()) {
            refused(() -> Backups.restore(other, zip), "2 in sample-roc", "nothing was restored");
            assertEquals(3, store.studies().get(id).answers());
            Path safety = Backups.restore(other, zip, true);
            assertEquals(1, store.turns().standing(ann).answered());
            assertNotEquals(safety, Backups.restore(other, safety));
            assertEquals(3, store.turns().standing(ann).answered());
        }
    }

    @Test
    void noRestoreRevivesALinkOrAnOldPassword() {
        Path empty = backup("empty.zip");
        Invitation ann = store.readers().invite(id, "Ann", false);
        Invitation bo = store.readers().invite(id, "Bo", false);
        Invitation preview = store.readers().preview(id);
        store.organiser().setPasswordHash("old");
        Path zip = backup("a.zip");
        store.readers().revoke(id, "Ann");
        Invitation relinked = store.readers().relink(id, "Bo");
        store.organiser().setPasswordHash("new");

        Path later = Backups.restore(store, zip);
        assertThat(live(store, ann, bo, preview, relinked)).containsExactly(relinked);
        assertThat(store.organiser().passwordHash()).contains("new");
        Backups.restore(store, empty);
        Backups.restore(store, zip);
        assertThat(live(store, ann, bo, preview)).isEmpty();

        try (Store standby = Store.open(root.resolve("standby"))) {
            Backups.restore(standby, zip);
            Backups.restore(standby, later);
            assertThat(live(standby, ann, bo, relinked)).containsExactly(relinked);
        }
    }

    @Test
    void backupAndRestoreBesideAnsweringLoseNothing() throws Exception {
        List<Reader> readers = Stream.of("A", "B", "C").map(this::invite).toList();
        Path zip = backup("a.zip");
        try (Store other = openAgain()) {
            List<Path> safety = Readings.<List<Path>>together(List.of(
                            () -> List.of(Backups.restore(other, zip, true)), () -> {
                                readers.forEach(reader -> answer(store, reader, 1));
                                return List.of();
                            }))
                    .get(0);
            int kept = store.studies().get(id).answers();
            Backups.restore(other, safety.get(0), true);
            assertEquals(3, kept + store.studies().get(id).answers());
        }
    }

    @Test
    void aFaultyArchiveChangesNothing() throws IOException {
        Path zip = backup("a.zip");
        String image = BackupWriter.entry(draft.items().get(0).images().get(0).image());
        store.studies().delete(id);
        byte[] junk = "junk".repeat(500).getBytes(StandardCharsets.UTF_8);

        refusedWith(zip, image, junk, "has been changed");
        refusedWith(zip, image, null, "lacks images/");
        refusedWith(zip, "merit.db", junk, "damaged");
        refusedWith(zip, "merit.db", new byte[0], "empty");
        refusedWith(zip, "../outside", junk, "does not belong");
        refusedWith(zip, "merit-backup.json", null, "not a backup");
        refusedWith(zip, "merit-backup.json", junk, "names no format");
        refusedWith(zip, "merit-backup.json", new byte[100_000], "larger");
        refusedWith(zip, "merit-backup.json", "{\"format\":99}".getBytes(StandardCharsets.UTF_8), "newer release");
        byte[] bytes = Files.readAllBytes(zip);
        Path cut = Files.write(root.resolve("cut.zip"), Arrays.copyOf(bytes, bytes.length / 2));
        refused(() -> Backups.restore(store, cut), "cut.zip", "cut off");
        bytes[600] ^= 4;
        Path flipped = Files.write(root.resolve("flipped.zip"), bytes);
        refused(() -> Backups.restore(store, flipped), "damaged");
        refused(() -> Backups.restore(store, root), "this is a folder");
        refused(() -> Backups.restore(store, root.resolve("none.zip")), "no such file");

        assertThat(store.studies().list()).isEmpty();
        assertThat(Disk.list(store.folder().resolve("images")))
                .allMatch(file -> file.toString().endsWith(".nii"));
    }

    @Test
    void aBackupNeitherHidesDamageNorReplacesTheDatabase() throws IOException {
        Path zip = backup("a.zip");
        byte[] before = Files.readAllBytes(zip);
        Files.writeString(
                store.images().path(draft.items().get(0).images().get(0).image()), "damaged");
        refused(() -> backup("a.zip"), "missing or damaged");
        assertThat(zip).hasBinaryContent(before);
        Backups.restore(store, zip);
        backup("a.zip");
        refused(() -> Backups.write(store, store.folder().resolve("merit.db-wal")), "would be replaced");
    }

    private static List<Invitation> live(Store store, Invitation... links) {
        return Stream.of(links)
                .filter(link -> store.readers().byToken(link.token()).isPresent())
                .toList();
    }

    /** Restores a copy of the zip in which one entry is replaced, added or left out. */
    private void refusedWith(Path zip, String name, byte @Nullable [] content, String words) throws IOException {
        Path changed = root.resolve("changed.zip");
        try (ZipFile in = new ZipFile(zip.toFile());
                ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(changed))) {
            for (ZipEntry entry : Collections.list(in.entries())) {
                if (!entry.getName().equals(name)) {
                    out.putNextEntry(new ZipEntry(entry.getName()));
                    in.getInputStream(entry).transferTo(out);
                }
            }
            if (content != null) {
                out.putNextEntry(new ZipEntry(name));
                out.write(content);
            }
        }
        refused(() -> Backups.restore(store, changed), "changed.zip", words);
    }
}
