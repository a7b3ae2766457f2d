package org.merit.io.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.InputException;

class YamlTest {
    private static YamlBlock study(String text) {
        return Yaml.parse(text, "s.yaml").block("name", "patients", "scan", "other");
    }

    private static YamlValue value(String text) {
        return study("other: " + text).get("other");
    }

    @Test
    void valuesAreReadAsAskedNotAsYamlGuesses() {
        assertThat(value("010").integer(0, 99)).isEqualTo(10);
        assertThat(value("010").text()).isEqualTo("010");
        assertThat(value("no").text()).isEqualTo("no");
        assertThat(value("No").flag()).isFalse();
        assertThat(value("2.5M").count(1, 1e9)).isEqualTo(2_500_000);
        assertThat(value("9007199254740993").longInteger()).isEqualTo(9007199254740993L);
        assertThat(value("LUNG").choice(List.of("liver", "lung"))).isEqualTo("lung");
        assertThat(study("name: a").get("patients").integer(1, 9, 7)).isEqualTo(7);
    }

    @Test
    void aScalarServesAsAListOrARange() {
        assertThat(value("3").items()).hasSize(1);
        assertThat(value("3").range(end -> end.number(0, 9))).containsExactly(3, 3);
        assertThat(value("[1.5,8]").range(end -> end.number(0, 9))).containsExactly(1.5, 8);
        assertThat(value("[1,2,3]").items()).hasSize(3);
    }

    @Test
    void anchorsAndMergesWork() {
        YamlBlock merged = study("scan: &a {x: 1, y: 2}\nother: {<<: *a, y: 3}")
                .get("other")
                .block("x", "y");
        assertThat(merged.get("x").integer(0, 9)).isEqualTo(1);
        assertThat(merged.get("y").integer(0, 9)).isEqualTo(3);
    }

    @Test
    void aMisspeltKeyIsNamedBeforeTheRequiredOneIsMissed() {
        assertThatThrownBy(
                        () -> study("name: a\nscan:\n  scaner: x").get("scan").block("scanner", "dose"))
                .hasMessage(
                        "s.yaml, line 3, scan.scaner: unknown key. Did you mean 'scanner'? The keys here are: scanner, dose.");
        assertThatThrownBy(() -> study("name: a\nscan: {}")
                        .get("scan")
                        .block("scanner")
                        .get("scanner")
                        .text())
                .hasMessage("s.yaml, line 2, scan.scanner: is missing. Add it.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            other: {x: 1, x: 2}            | other.x: is given twice
            other: {x: 4,5}                | decimals with a point
            other:\\n  x: 4,5              | line 2, other.x: '4,5' has a comma
            other: {x: [2,5, 8]}           | comma stands inside a number
            other: {x: [1, 2, 3]}          | has 3 values
            other: {x: [3, 2]}             | lower end first
            other: {x: []}                 | empty list
            other: {x: [1, 10]}            | other.x[2]: the value must be from 0 to 9, but is 10
            other: {x: 4 mm}               | no unit
            other: {x: .nan}               | plain number
            other: {x: }                   | has no value
            other: {x:4}                   | space after the colon
            other: 3                       | must be a block
            other:\\n\\tx: 1               | line 2: YAML does not allow a tab
            other: {x: 1\\nname: a         | not valid YAML
            other: *nowhere                | undefined alias
            other: &a {<<: *a}             | inside its own anchor
            other: !include a.yaml         | tags such as !include
            other: {}\\n---\\nname: a      | second document
            "# nothing"                    | s.yaml is empty
            """)
    void trapsAreRefusedWithTheirCause(String text, String cause) {
        assertThatThrownBy(() -> study(text.translateEscapes())
                        .get("other")
                        .block("x")
                        .get("x")
                        .range(end -> end.number(0, 9)))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("s.yaml")
                .hasMessageContaining(cause);
    }

    @Test
    void sizeAndNestingAreLimited() {
        assertThatThrownBy(() -> value("[".repeat(5000)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("20 deep");
        assertThatThrownBy(() -> value("[" + "1, ".repeat(400_000) + "]")).hasMessageContaining("1 MB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkAndWindowsLineEndsChangeNothing(String charset, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("s.yaml"), "\uFEFFname: Größe\r\nother: 2\r\n", Charset.forName(charset));
        assertThat(Yaml.read(file).block("name", "other").get("name").text()).isEqualTo("Größe");
    }
}
