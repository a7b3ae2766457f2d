package org.merit.reader.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StoreTest extends StoreFixture {
    @Test
    void writesAreFlushedAndTheFolderIsPrivate() throws IOException {
        List<String> settings = store.database()
                .write(sql -> Stream.of("journal_mode", "synchronous", "foreign_keys")
                        .map(name ->
                                sql.select("PRAGMA " + name).mapTo(String.class).one())
                        .toList());
        assertEquals(List.of("wal", "2", "1"), settings); // SQLite numbers FULL as 2.
        Backups.write(store, root.resolve("backup.zip"));
        assumeTrue(root.getFileSystem().supportedFileAttributeViews().contains("posix"));
        for (String name : List.of(".", "images", "merit.db", "merit.db-wal", "../backup.zip")) {
            assertThat(PosixFilePermissions.toString(
                            Files.getPosixFilePermissions(store.folder().resolve(name))))
                    .as(name)
                    .endsWith("------");
        }
    }

    @Test
    void aNewerForeignOrDamagedFolderIsRefusedUntouched() throws IOException {
        Path file = store.folder().resolve("merit.db");
        store.database().change(sql -> sql.execute("PRAGMA user_version = 99"));
        store.close();
        byte[] before = Files.readAllBytes(file);
        refused(this::openAgain, "merit.db", "newer release", "format 99");
        assertThat(file).hasBinaryContent(before);

        Schema.connect(file).useHandle(sql -> sql.execute("PRAGMA application_id = 0"));
        refused(this::openAgain, "another program's");
        Files.writeString(file, "not a database, though long enough to be taken for one".repeat(9));
        refused(this::openAgain, "damaged");
        refused(() -> Store.open(file), "is not a folder");
    }

    @Test
    void anImageIsNamedByItsContentAndPuttingItAgainMendsIt() throws IOException {
        byte[] bytes = "abc".getBytes(StandardCharsets.US_ASCII);
        String image = store.images().put(bytes);
        // The example of FIPS 180-2.
        assertEquals("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad", image);
        Files.writeString(store.images().path(image), "abd");
        store.images().put(bytes);
        assertThat(store.images().path(image)).hasBinaryContent(bytes);
        assertThrows(IllegalArgumentException.class, () -> store.images().path("../merit.db"));
    }

    @Test
    void unusedImagesGoADayAfterTheirLastUse() throws IOException {
        ImageShelf shelf = store.images();
        Path failedImport = shelf.path(shelf.put(new byte[] {1}));
        Path putAgain = shelf.path(shelf.put(new byte[] {2}));
        Path ofStudy = shelf.path(draft.items().get(0).images().get(0).image());
        Path notOurs = Files.createFile(ofStudy.resolveSibling("scan.nii"));

        clock.advance(Duration.ofHours(23));
        shelf.put(new byte[] {2});
        assertThat(failedImport).exists();
        clock.advance(Duration.ofHours(2));
        shelf.put(new byte[] {3});
        assertThat(failedImport).doesNotExist();
        assertThat(putAgain).exists();

        store.studies().delete(id);
        openAgain().close();
        assertThat(ofStudy).exists();
        clock.advance(Duration.ofHours(25));
        openAgain().close();
        assertThat(Disk.list(store.folder().resolve("images"))).containsExactly(notOurs);
    }
}
