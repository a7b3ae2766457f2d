package org.merit.trial.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Table;
import org.merit.trial.Trial;
import org.merit.trial.Trials;
import org.merit.trial.cache.Cache;
import org.merit.trial.study.Study;
import org.merit.trial.study.StudyFile;
import org.merit.trial.study.TrialRequest;

/** Cylinders with lesions in a wide, coarse ring, where a scan takes a fraction of a second. */
record TinyTrial(Path folder) {
    static final String SCANNER = """
            rings: 12
            detectors_per_ring: 224
            inner_radius_mm: 600
            radial_bins: 34
            views: 28
            ring_pitch_mm: 14
            tof_bins: 11
            tof_bin_ps: 160
            tof_fwhm_ps: 220
            resolution_fwhm_mm: 9
            sensitivity_cps_per_kbq: 10
            image_size: 32
            voxel_mm: 8
            """;

    static final String STUDY = """
            population:
              phantom: cylinder
              patients: 6
              training: 3
              voxel_mm: 6
              lesions: {per_patient: 12, diameter_mm: [10, 22], contrast: 2, irregularity: 0, heterogeneity: 0, axial_reach_mm: 55}
            scan: {scanner: scanner.yaml, true_counts: 100k, realizations: 1}
            tasks: {detect: {}}
            methods:
              osem: {reconstruct: {iterations: 2, subsets: 4}}
            """;

    Study read(String study) {
        return StudyFile.read(write(study), null, null);
    }

    private Path write(String study) {
        try {
            Files.writeString(folder.resolve("scanner.yaml"), SCANNER);
            return Files.writeString(folder.resolve("study.yaml"), study);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs a study with the folder's cache. */
    Trial cached(String study) {
        return Trial.run(read(study), folder.resolve("cache"), 1, new Workers(2), Progress.NONE);
    }

    /** Runs a study file of any kind, with the folder as its {@code --out}. */
    Trial anyKind(String study, int threads) {
        return Trials.run(request(study), new Workers(threads), Progress.NONE);
    }

    TrialRequest request(String study) {
        return new TrialRequest(write(study), null, null, folder, 1, false);
    }

    /** What the observers said, with the folder's cache. */
    Outcome outcome(String text) {
        Study study = read(text);
        return Runner.run(
                study, new Cache(folder.resolve("cache"), 1 << 30), new Tally(study), new Workers(2), Progress.NONE);
    }

    /** The estimate, or another column, in the one row of the figures that holds all these cells. */
    static double figure(Trial trial, String column, Object... cells) {
        return cell(trial.result().table("figures"), column, cells);
    }

    /** The same in any table. */
    static double cell(Table table, String column, Object... cells) {
        int[] rows = IntStream.range(0, table.rows().size())
                .filter(row -> table.rows().get(row).containsAll(List.of(cells)))
                .toArray();
        assertThat(rows).as(Arrays.toString(cells)).hasSize(1);
        return table.number(rows[0], column);
    }
}
