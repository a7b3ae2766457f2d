package org.merit.trial.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.image.Grid;
import org.merit.core.image.Mask;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.Table;
import org.merit.io.features.FeatureTables;
import org.merit.report.Report;
import org.merit.trial.Trial;

class FeaturingTest {
    /** Uniform spheres of SUV 4 in SUV 1, in voxels of 8 x 8 x 7 mm. */
    private static final String STUDY = """
            population:
              phantom: cylinder
              patients: 2
              voxel_mm: 4
              lesions: {per_patient: 1, diameter_mm: 44, suv: 4, irregularity: 0, heterogeneity: 0, axial_reach_mm: 30}
            scan: {scanner: scanner.yaml, true_counts: 300k, realizations: 2}
            methods:
              osem: {reconstruct: {iterations: 2, subsets: 4}}
              smooth: {from: osem, gaussian: {fwhm_mm: 25}}
            tasks: {radiomics: {families: [morph, stat, cm], filters: {a: {mean: {width_voxels: 1}}, b: {mean: {width_voxels: 3}}}}}
            """;

    @Test
    void featuresAreHeldAgainstTheActivityOnTheImagesGrid(@TempDir Path folder) {
        TinyTrial tiny = new TinyTrial(folder);
        Trial trial = tiny.cached(STUDY);
        Table truth = trial.result().table("true_features");
        assertThat(truth.number(0, "stat_max")).isCloseTo(4, within(1e-4));
        // A voxel is at least half lesion, and the whole voxels add up to the sphere, give or take a few.
        assertThat(truth.number(0, "stat_min")).isBetween(2.45, 3.0);
        assertThat(Math.IEEEremainder(truth.number(0, "morph_vol_approx"), 8 * 8 * 7))
                .isCloseTo(0, within(1e-6));
        assertThat(truth.number(0, "morph_vol_approx")).isCloseTo(Math.PI / 6 * 44 * 44 * 44, withinPercentage(10));

        // Rows run through patients, then methods, then realisations.
        Table measured = trial.result().table("features");
        double error = 0;
        for (int row : new int[] {0, 1, 4, 5}) {
            error += (measured.number(row, "stat_mean") - truth.number(row / 2, "stat_mean")) / 4;
        }
        assertThat(TinyTrial.figure(trial, "estimate", "stat_mean", "osem", "ensemble_bias"))
                .isCloseTo(error, within(1e-12));
        assertThat(TinyTrial.figure(trial, "estimate", "stat_mean", "smooth", "ensemble_bias"))
                .isLessThan(error);
        assertThat(trial.result().table("figures").rows())
                .noneMatch(row -> row.contains("morph_volume"))
                .anyMatch(row -> row.contains("morph_integ_int"));
        assertThat(trial.result().warnings()).anyMatch(text -> text.contains("truly uniform"));

        Report.write(trial.result(), folder.resolve("out"));
        assertThat(FeatureTables.read(folder.resolve("out/tables/features.csv")).names())
                .hasSize(29 + 3 * (18 + 25));
        Trial again = tiny.cached(STUDY);
        assertThat(again.work().get(0)).isEqualTo("Computed: none.");
        assertThat(Report.json(again.result())).isEqualTo(Report.json(trial.result()));

        // Neither the filters' order nor another outline is served from the cache.
        String swapped = STUDY.replaceFirst("(a: \\{.*?}}), (b: \\{.*?}})", "$2, $1");
        Table reordered = tiny.cached(swapped).result().table("features");
        assertThat(reordered.columns()).isNotEqualTo(measured.columns());
        assertThat(reordered.number(0, "a_stat_max")).isEqualTo(measured.number(0, "stat_max"));
        Trial cut = tiny.cached(STUDY.replace("{families", "{segmentation: threshold-90, families"));
        assertThat(cut.result().table("true_features")).isEqualTo(truth);
        assertThat(TinyTrial.figure(cut, "estimate", "morph_volume", "osem", "relative_bias"))
                .isLessThan(-0.5);
        assertThat(tiny.cached(STUDY.replace("{families", "{segmentation: suv-99, families"))
                        .result()
                        .warnings())
                .anyMatch(text -> text.startsWith("8 of 8 outlines for radiomics gave no feature"));
        assertThat(tiny.cached(STUDY.replace("{families", "{segmentation: suv-0.2, families"))
                        .result()
                        .warnings())
                .anyMatch(text -> text.startsWith("8 of 8 outlines for radiomics ran into"));
    }

    @Test
    void roundingIsNotTexture() {
        Grid grid = Grid.aligned(3, 1, 1, new Vec3(1, 1, 1), Vec3.ZERO);
        Volume activity = new Volume(grid, Unit.SUV, new float[] {4, Math.nextUp(4f), 4.01f});
        Featuring.level(activity, new Mask("", new Volume(grid, Unit.FRACTION, new float[] {0, 1, 1})));
        assertThat(activity.values()).containsExactly(4, Math.nextUp(4f), 4.01f);
        Featuring.level(activity, new Mask("", new Volume(grid, Unit.FRACTION, new float[] {1, 1, 0})));
        assertThat(activity.values()).containsExactly(4, 4, 4.01f);
    }
}
