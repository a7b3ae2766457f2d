package org.merit.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.InputException;

class InputFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "windows-1252,false"})
    void textIsTheSameInEveryEncoding(String charset, boolean marked) throws IOException {
        String text = "name: \u00c9valuation des l\u00e9sions du poumon \u00e0 faible dose\n";
        Path file = Files.write(folder.resolve("a"), ((marked ? "\ufeff" : "") + text).getBytes(charset));
        assertThat(InputFiles.text(file, 1000)).isEqualTo(text);
    }

    @Test
    void theHashMatchesTheStandardsExample() throws IOException {
        assertThat(InputFiles.sha256(Files.writeString(folder.resolve("a"), "abc")))
                .isEqualTo("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    }

    @Test
    void faultsNameTheFileAndTheCause() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "abc");
        assertThat(InputFiles.text(file, 3)).isEqualTo("abc");
        assertThatThrownBy(() -> InputFiles.text(file, 2))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll(file.toString(), "at most 2 bytes");
        assertThatThrownBy(() -> InputFiles.text(folder, 9)).hasMessageContaining("is a folder");
        assertThatThrownBy(() -> InputFiles.sha256(folder.resolve("b"))).hasMessageContaining("no such file");
    }
}
