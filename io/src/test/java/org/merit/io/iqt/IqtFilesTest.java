package org.merit.io.iqt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.InputException;
import org.merit.core.SharedData;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

class IqtFilesTest {
    private static final Path FIRST =
            SharedData.checkout().resolve("io/src/test/resources/org/merit/io/iqt/version-1.json");

    @TempDir
    Path folder;

    @Test
    void versionOneGivesItsImages() {
        // At 1M: 1 + half the next voxel along x. At 5M: twice the voxel less 3 below 2.5, or else the one before.
        Volume ramp =
                new Volume(Grid.centred(4, 1, 1, new Vec3(4, 4, 2), Vec3.ZERO), Unit.SUV, new float[] {1, 2, 3, 4});
        IqtLevels levels = IqtFiles.read(FIRST);
        assertThat(levels.at(1.2e6).model().apply(ramp, Workers.ONE).values()).containsExactly(2, 2.5f, 3, 2.5f);
        assertThat(levels.at(4e6).model().apply(ramp, Workers.ONE).values()).containsExactly(0, 1, 2, 3);
        IqtFiles.write(folder.resolve("copy"), levels);
        assertThat(IqtFiles.read(folder.resolve("copy"))).isEqualTo(levels);
    }

    @Test
    void aForestThatVersionOneTrainedGivesItsImage() {
        // Two trees from 'train iqt' on made-up images. The expected values are the manual's formulas, in NumPy.
        IqtLevels levels = IqtFiles.read(FIRST.resolveSibling("version-1-forest.json"));
        Volume low = Volume.zeros(Grid.centred(5, 4, 3, new Vec3(4, 4, 4), Vec3.ZERO), Unit.SUV);
        for (int v = 0; v < 60; v++) {
            low.values()[v] = (float) (0.25 + Math.pow(v * 7 % 11, 2) / 8);
        }
        float[] restored = levels.at(null).model().apply(low, Workers.ONE).values();
        double[] expected = {4.7694, 6.6398, 2.5265, 2.4708, 4.424, 4.675, 7.4118, 3.922, 6.5307, 4.757};
        for (int n = 0; n < expected.length; n++) {
            assertThat((double) restored[6 * n]).isCloseTo(expected[n], within(1e-3));
        }
        IqtFiles.write(folder.resolve("copy"), levels);
        assertThat(IqtFiles.read(folder.resolve("copy"))).isEqualTo(levels);
    }

    @Test
    void aLevelIsNeverGuessed() {
        IqtLevels levels = IqtFiles.read(FIRST);
        assertThatThrownBy(() -> levels.at(null)).hasMessageContaining("1M, 5M").hasMessageContaining("--true-counts");
        assertThatThrownBy(() -> levels.at(2e6)).hasMessageContaining("no model within");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"version\": 1 | \"version\": 2 | newer Merit",
                "merit-iqt-model | merit-outcome-model | no IQT model",
                "\"feature\": 0 | \"feature\": 9 | damaged",
                "\"patch\": 3 | \"patch\": 5 | damaged",
                "\"variance\": 0.2 | \"variance\": 0 | damaged",
                "\"kind\": \"leaf\" | \"kind\": \"java.io.File\" | damaged",
                "\"suv\" | null | damaged",
                "5000000.0 | 1000000.0 | damaged",
                "]}}]}} | ]} | cut off"
            })
    void aChangedFileIsRefused(String part, String change, String cause) throws IOException {
        Path file = Files.writeString(
                folder.resolve("model.json"), Files.readString(FIRST).replace(part, change));
        assertThatThrownBy(() -> IqtFiles.read(file))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("model.json", cause);
    }
}
