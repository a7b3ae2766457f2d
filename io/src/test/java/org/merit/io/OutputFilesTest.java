package org.merit.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.InputException;

class OutputFilesTest {
    @TempDir
    Path folder;

    @Test
    void aFailedWriteLeavesTheOldFileAndNothingElse() {
        Path file = folder.resolve("new/a.txt");
        OutputFiles.writeText(file, "old");
        assertThatThrownBy(() -> OutputFiles.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("a.txt", "No space");
        assertThat(file).hasContent("old");
        assertThat(folder.resolve("new").toFile().list()).containsExactly("a.txt");
    }

    @Test
    void checksLeaveNothingBehindAndFindAFileInTheWay() throws IOException {
        OutputFiles.checkFolder(folder.resolve("a/b"));
        OutputFiles.checkFile(folder.resolve("a/b.txt"));
        assertThat(folder).isEmptyDirectory();
        Path file = Files.writeString(folder.resolve("a"), "");
        assertThatThrownBy(() -> OutputFiles.checkFolder(file)).hasMessageContaining("is not a folder");
        assertThatThrownBy(() -> OutputFiles.checkFile(file.resolve("b/c"))).hasMessageContaining("is not a folder");
        assertThatThrownBy(() -> OutputFiles.checkFile(folder)).hasMessageContaining("is a folder");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aNewFileHasOrdinaryPermissionsAndAnOldOneKeepsItsOwn() throws IOException {
        Path ordinary = Files.writeString(folder.resolve("ordinary"), "");
        OutputFiles.writeText(folder.resolve("new"), "");
        assertThat(Files.getPosixFilePermissions(folder.resolve("new")))
                .isEqualTo(Files.getPosixFilePermissions(ordinary));

        Files.setPosixFilePermissions(ordinary, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), ordinary);
        OutputFiles.writeText(link, "through");
        assertThat(link).isSymbolicLink();
        assertThat(ordinary).hasContent("through");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(ordinary)))
                .isEqualTo("rw-------");
    }
}
