package org.merit.io.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.InputException;
import org.merit.learn.outcome.Features;

class OutcomeModelFilesTest {
    private static final Path FIXTURE = Path.of("src/test/resources/org/merit/io/model/outcome-model-version-1.json");

    @TempDir
    Path folder;

    @Test
    void version1GivesTheScoresWorkedOutByHand() {
        OutcomeModel model = OutcomeModelFiles.read(FIXTURE);
        // ComBat makes 12 in batch y 10 + (12 − 10 − 1) / 0.5 = 12, so the inputs are 1 and, for the median, −0.5.
        Features features =
                new Features(List.of("p", "q"), List.of("y", "x"), List.of("a"), new double[][] {{12, Double.NaN}});
        double[] scores = model.models().stream()
                .flatMap(entry -> entry.pipeline().scores(features).values().stream())
                .mapToDouble(score -> score)
                .toArray();
        double[] expected = {
            2, -2.5, Math.exp(-0.5) - Math.exp(-2) + 0.25, Math.exp(-3.125) - Math.exp(-0.125) + 0.25, 0.75, 0.375
        };
        assertThat(scores).containsExactly(expected, within(1e-14));
    }

    @Test
    void writingLosesNothing() {
        OutcomeModel model = OutcomeModelFiles.read(FIXTURE);
        OutcomeModelFiles.write(folder.resolve("model.json"), model);
        assertThat(OutcomeModelFiles.read(folder.resolve("model.json")))
                .usingRecursiveComparison()
                .isEqualTo(model);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "version": 1         | "version": 2       | Use a newer Merit
            merit-outcome-model  | merit-combat       | no outcome model
            [3.0]                | [3.0, 1.0]         | damaged
            [3.0]                | null               | damaged
            "right": [2, 0, 0]   | "right": [0, 0, 0] | damaged
            "sd": 2.0            | "sd": 0            | damaged
            "model": {           | "other": {         | damaged
            ]}}}]}}              | ]                  | damaged
            """)
    void aDamagedFileIsRefused(String part, String changed, String message) throws IOException {
        Path file = Files.writeString(
                folder.resolve("model.json"), Files.readString(FIXTURE).replace(part, changed));
        assertThatThrownBy(() -> OutcomeModelFiles.read(file))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("model.json", message);
    }
}
