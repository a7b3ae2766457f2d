package org.merit.io.phantom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.InputException;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.image.ImageFiles;

class PhantomFolderTest {
    private static final Grid GRID = Grid.centred(10, 8, 5, new Vec3(10, 20, 25), new Vec3(5, 6, 7));

    @TempDir
    Path folder;

    @Test
    void aUsersOwnImagesAreCentredAndWeighed() {
        Grid flipped = new Grid(8, 10, 5, GRID.position(0, 7, 0), GRID.stepJ().times(-1), GRID.stepI(), GRID.stepK());
        write("Activity.nii", flipped, 2);
        write("attenuation.nii.gz", GRID, 0.096f);
        PhantomFolder read = PhantomFolder.read(folder);
        assertThat(read.patient().weightKg()).isCloseTo(2 * 1 * 1.6 * 1.25, within(1e-9));
        assertThat(read.patient().isocentre()).isEqualTo(new Vec3(5, 6, 7));
        assertThat(read.reference()).isSameAs(read.patient());
        assertThat(read.warnings()).singleElement().asString().contains("4 kg");
        assertThat(PhantomFolder.read(folder, 80.0).patient().weightKg()).isEqualTo(80);
    }

    @ParameterizedTest
    @CsvSource({
        "1,0.0096,per mm",
        "1,-1000,Hounsfield",
        "1,1,density",
        "5000,0.1,Bq/ml",
        "-1,0.1,not negative",
        "NaN,0.1,NaN",
        "0,0.1,nothing to scan"
    })
    void implausibleValuesAreRefused(float suv, float attenuation, String message) {
        write("activity.nii", GRID, suv);
        write("attenuation.nii", GRID, attenuation);
        assertThatThrownBy(() -> PhantomFolder.read(folder))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void missingMismatchedAndLaterFilesAreRefused() throws IOException {
        write("activity.nii", GRID, 1);
        assertThatThrownBy(() -> PhantomFolder.read(folder)).hasMessageContaining("no attenuation.nii.gz");
        write("attenuation.nii", GRID.block(0, 0, 0, 10, 8, 4), 0.1f);
        assertThatThrownBy(() -> PhantomFolder.read(folder)).hasMessageContainingAll("10 x 8 x 5", "10 x 8 x 4");
        write("attenuation.nii", GRID, 0.1f);
        Files.writeString(folder.resolve("phantom.json"), "{\"version\": 2, \"new\": 1}");
        assertThatThrownBy(() -> PhantomFolder.read(folder)).hasMessageContaining("reads version 1");
    }

    private void write(String name, Grid grid, float value) {
        Volume volume = Volume.zeros(grid, Unit.UNKNOWN);
        Arrays.fill(volume.values(), value);
        ImageFiles.write(volume, folder.resolve(name));
    }
}
