package org.merit.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A study that runs in a second: cylinders with lesions, on a coarse scanner. */
final class SmallStudy {
    /** Scatter is sampled in proportion to the ring's radius, so a wide ring is quick. */
    static final String SCANNER = """
            rings: 14
            detectors_per_ring: 384
            inner_radius_mm: 600
            radial_bins: 60
            views: 64
            ring_pitch_mm: 10
            tof_bins: 9
            tof_bin_ps: 350
            tof_fwhm_ps: 500
            resolution_fwhm_mm: 8
            sensitivity_cps_per_kbq: 10
            image_size: 40
            voxel_mm: 7
            """;

    /** It ends in its methods, so that more can be appended. */
    static final String TEXT = """
            name: Small
            population:
              phantom: cylinder
              patients: 3
              voxel_mm: 5
              lesions: {per_patient: 2, diameter_mm: [20, 34], suv: [4, 8]}
            scan: {scanner: scanner.yaml, true_counts: [50k, 400k], realizations: 2}
            compare: {margins: {relative_bias: 0.05}}
            methods:
              osem: {reconstruct: {iterations: 3, subsets: 4}}
              smoothed: {from: osem, gaussian: {fwhm_mm: 20}}
            """;

    private SmallStudy() {}

    /** Writes a study and the scanner beside it. */
    static Path write(Path folder, String study) throws IOException {
        Files.writeString(folder.resolve("scanner.yaml"), SCANNER);
        return Files.writeString(folder.resolve("study.yaml"), study);
    }
}
