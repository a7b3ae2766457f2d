package org.merit.io.pet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.InputException;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.pet.scanner.TofBins;

class ScannerFilesTest {
    @TempDir
    Path folder;

    private Scanner read(String text) throws IOException {
        Files.writeString(folder.resolve("mine.yaml"), text);
        return ScannerFiles.resolve("mine.yaml", folder);
    }

    /** The makers' sinogram sizes and axial fields of view. */
    @ParameterizedTest
    @CsvSource({
        "biograph-mct,400,168,621,13,221",
        "Biograph-mMR,344,252,837,1,258",
        "biograph-vision-600,520,50,815,33,263",
        "discovery-mi,415,272,1261,29,200"
    })
    void builtInScannersHaveTheirMakersSizes(
            String name, int radial, int views, int planes, int tofBins, double axialMm) {
        SinogramLayout layout = ScannerFiles.resolve(name, folder).layout();
        assertEquals(
                List.of(radial, views, planes, tofBins),
                List.of(layout.radialBins(), layout.views(), layout.planes(), layout.tofBins()));
        assertEquals(axialMm, layout.axialFovMm(), 2.1); // makers leave out the outer half gaps
    }

    @Test
    void aFileChangesOnlyTheKeysThatItGives() throws IOException {
        Scanner mct = ScannerFiles.resolve("biograph-mct", folder);
        assertEquals(mct, read("like: biograph-mct\nname: biograph-mct"));
        Scanner faster = read("like: biograph-mct\ntof_fwhm_ps: 200");
        assertEquals("mine", faster.name());
        assertEquals(new TofBins(13, 312, 200), faster.layout().tof());
        assertEquals(4.056, faster.coincidenceWindowNs(), 1e-12);
        assertEquals(
                mct.layout().withoutTof(),
                read("like: biograph-mct\ntof_bins: 1").layout());
    }

    @Test
    void sixKeysAreEnough() throws IOException {
        Scanner scanner = read(
                "{rings: 4, detectors_per_ring: 96, inner_radius_mm: 100, ring_pitch_mm: 5, resolution_fwhm_mm: 6, sensitivity_cps_per_kbq: 2}");
        assertEquals(48L * 48 * 16, scanner.layout().bins());
        assertEquals(107 * Math.sqrt(0.5), scanner.fovRadiusMm(), 1e-9);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{like: biograph-mct, ring: 20}|Did you mean 'rings'",
                "{like: biograph-mtc}|Did you mean 'biograph-mct'",
                "{like: biograph-mct, rings: 20}|Add max_ring_difference, from 5 to 19",
                "{like: biograph-mct, scatter_fraction: 35}|scatter_fraction: the value must be from 0 to 0.8",
                "{like: biograph-mct, views: 300}|cannot give 300 views",
                "{like: biograph-mmr, tof_fwhm_ps: 300}|tof_bins: is missing",
                "{like: biograph-mmr, detectors_per_ring: 505}|must be even",
                "{rings: 4}|detectors_per_ring: is missing"
            })
    void faultsNameTheFileAndTheKey(String text, String expected) {
        String message = String.valueOf(
                assertThrows(InputException.class, () -> read(text)).getMessage());
        assertTrue(message.contains("mine.yaml, line 1") && message.contains(expected), message);
    }

    @Test
    void anUnknownNameGetsTheNearest() {
        String message =
                String.valueOf(assertThrows(InputException.class, () -> ScannerFiles.resolve("discovery", folder))
                        .getMessage());
        assertTrue(message.contains("Did you mean 'discovery-mi'"), message);
    }
}
