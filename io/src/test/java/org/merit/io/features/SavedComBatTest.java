package org.merit.io.features;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.InputException;
import org.merit.core.SharedData;
import org.merit.stats.harmonize.BatchDesign;
import org.merit.stats.harmonize.Covariate;

class SavedComBatTest {
    private static final Path VERSION_1 =
            SharedData.checkout().resolve("io/src/test/resources/org/merit/io/features/combat-version-1.json");

    @TempDir
    Path folder;

    @Test
    void version1OpensAndSurvivesWriting() {
        SavedComBat saved = SavedComBat.read(VERSION_1);
        BatchDesign design = new BatchDesign(
                List.of("B"),
                List.of(new Covariate.Categorical("sex", List.of("M")), new Covariate.Numeric("age", List.of(60.0))));
        // The fit is 1 + 30 + 2, and (44 - 33 - 3) / 4 is added to it.
        assertThat(saved.model().apply(new double[][] {{44, 32}}, design)[0]).containsExactly(35, 32);
        saved.write(folder.resolve("again.json"));
        assertThat(SavedComBat.read(folder.resolve("again.json"))).isEqualTo(saved);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"version\": 1 | \"version\": 2 | format version 2",
                "merit-combat | other | no ComBat model",
                "[1.0, 4.0] | [1.0, 0.0] | damaged",
                "[0.5, 2.0] | [0.5] | damaged",
                "\"mean\": 1.0, | ' ' | damaged"
            })
    void anotherVersionOrADamagedModelIsRefused(String part, String change, String cause) throws IOException {
        Path file = Files.writeString(
                folder.resolve("model.json"), Files.readString(VERSION_1).replace(part, change));
        assertThatThrownBy(() -> SavedComBat.read(file))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("model.json", cause);
    }
}
