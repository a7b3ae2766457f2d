package org.merit.measure.radiomics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.merit.measure.radiomics.Lesions.feature;
import static org.merit.measure.radiomics.Lesions.row;
import static org.merit.measure.radiomics.RadiomicsSettings.builder;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Mask;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.measure.radiomics.feature.Aggregation;
import org.merit.measure.radiomics.feature.Family;
import org.merit.measure.radiomics.feature.Feature;
import org.merit.measure.radiomics.intensity.Binning;
import org.merit.measure.radiomics.prepare.Regridding;
import org.merit.measure.radiomics.prepare.Resegmentation;

class EdgeCasesTest {
    private static final Grid GRID = Lesions.grid(9, 8, 7);
    private static final Volume IMAGE = Lesions.noise(GRID, 1);

    private static double value(Extraction extraction, String tag) {
        return feature(extraction.features(), tag).value();
    }

    private static List<String> undefined(List<Feature> features) {
        return features.stream()
                .filter(f -> f.reason() != null)
                .map(Feature::tag)
                .toList();
    }

    @Test
    void tinyRegionsKeepEveryTagAndMostValues() {
        RadiomicsSettings all =
                builder().aggregations(EnumSet.allOf(Aggregation.class)).build();
        int[][] sizes = {{1, 1, 1}, {2, 1, 1}, {1, 1, 2}, {1, 6, 1}, {1, 1, 5}, {4, 5, 1}, {1, 4, 3}};
        for (int[] size : sizes) {
            for (int corner = 0; corner < 3; corner += 2) {
                Grid block = GRID.block(corner, corner, corner, size[0], size[1], size[2]);
                List<Feature> features = Radiomics.features(IMAGE, Lesions.filled(block), all, Workers.ONE);
                assertThat(features.stream().map(Feature::tag).toList()).isEqualTo(Radiomics.tags(all));
                assertThat(feature(features, "morph_vol_approx").value())
                        .isCloseTo(block.voxels() * 2 * 2.5 * 3.25, within(1e-9));
                assertThat(undefined(features))
                        .as(Arrays.toString(size))
                        .noneMatch(tag -> tag.matches("(loc|rlm|szm|dzm|ngl)_.*|stat_(?!rmad).*"));
            }
        }
    }

    @Test
    void twoVoxelsHaveTheirClosedForms() {
        Extraction two = row(builder(), Unit.SUV, 1, 3);
        assertThat(value(two, "stat_var")).isEqualTo(1);
        assertThat(value(two, "stat_kurt")).isEqualTo(-2);
        assertThat(value(two, "stat_p10")).isCloseTo(1.2, within(1e-15));
        assertThat(value(two, "ih_entropy")).isEqualTo(1);
        assertThat(value(two, "ih_mode")).isEqualTo(1);
        assertThat(value(two, "cm_contrast_3D_comb")).isEqualTo(31 * 31);
        assertThat(feature(two.features(), "stat_rmad").reason()).contains("percentiles");
    }

    @Test
    void aConstantRegionHasOneLevel() {
        Extraction flat = row(builder(), Unit.SUV, 0.7f, 0.7f, 0.7f);
        for (String tag : List.of("stat_var", "stat_skew", "stat_kurt", "ih_entropy", "ivh_auc")) {
            assertThat(value(flat, tag)).as(tag).isZero();
        }
        assertThat(value(flat, "ih_max")).isEqualTo(1);
        assertThat(undefined(flat.features())).contains("ih_max_grad", "ivh_v10", "ivh_i90", "cm_corr_3D_comb");
        assertThat(feature(row(builder(), Unit.SUV, 0, -0f).features(), "stat_cov")
                        .reason())
                .isEqualTo("the mean is zero");
    }

    @Test
    void theAreaUnderTheVolumeHistogramIsTheTrapezoidalSum() {
        // Levels 1 to 4 are reached by 1, 0.6, 0.4 and 0.4 of the voxels.
        Extraction found = row(builder().ivhBinning(new Binning.Whole()), Unit.HOUNSFIELD, -2, 1, -1, -2, 1);
        assertThat(value(found, "ivh_auc")).isCloseTo((0.8 + 0.5 + 0.4) / 3, within(1e-15));
        assertThat(value(found, "ivh_i90")).isEqualTo(-1);
        assertThat(value(found, "ivh_i10")).isEqualTo(2);
    }

    @Test
    void binsOfFixedSizeStartAtTheRangeOrZeroSuvOrTheMinimum() {
        RadiomicsSettings.Builder tenths = builder().binning(new Binning.Width(0.1));
        assertThat(value(row(tenths, Unit.SUV, 3, 4.05f), "ih_min")).isEqualTo(31);
        assertThat(value(row(tenths, Unit.UNKNOWN, 3, 4.05f), "ih_max")).isEqualTo(11);
        assertThat(row(tenths, Unit.SUV, -1, 4).warnings())
                .singleElement()
                .asString()
                .contains("Negative SUVs");
        tenths.resegmentation(Resegmentation.range(0.7, 10));
        Extraction ranged = row(tenths, Unit.SUV, 0.5f, 0.7f, 1, 11);
        assertThat(value(ranged, "ih_min")).isEqualTo(1);
        assertThat(value(ranged, "ih_max")).isEqualTo(4);
        assertThat(ranged.warnings()).isEmpty();
    }

    @Test
    void aWidthMeantForAnotherUnitCostsTheBinnedFeaturesOrIsWarnedOf() {
        RadiomicsSettings.Builder fine = builder().binning(new Binning.Width(0.5));
        Extraction overflowing = row(fine, Unit.BQ_PER_ML, 500, 40_000);
        assertThat(overflowing.tooManyLevels()).contains("79001 grey levels", "limit is 2048", "Bq/ml");
        assertThat(overflowing.features()).extracting(Feature::tag).isEqualTo(Radiomics.tags(fine.build()));
        assertThat(overflowing.features())
                .allMatch(feature -> feature.tag().matches("(morph|loc|stat|ivh)_.*")
                        != "the bins give too many grey levels".equals(feature.reason()));
        assertThat(value(overflowing, "stat_mean")).isEqualTo(20_250);
        assertThat(value(row(fine.families(List.of(Family.STAT)), Unit.BQ_PER_ML, 500, 40_000), "stat_max"))
                .isEqualTo(40_000);
        assertThat(row(builder().binning(new Binning.Width(25)), Unit.SUV, 2, 9, 30)
                        .warnings())
                .singleElement()
                .asString()
                .contains("one or two bins of width 25");
    }

    @Test
    void aVoxelWithoutANumberCostsOnlyTheIntensitiesOfItsRegion() {
        Volume image = Lesions.noise(GRID, 1);
        image.values()[GRID.index(3, 3, 3)] = Float.NaN;
        Mask over = Lesions.filled(GRID.block(2, 2, 2, 2, 2, 2));
        List<Feature> clean = Radiomics.features(Lesions.noise(GRID, 1), over, RadiomicsSettings.DEFAULT, Workers.ONE);
        assertThat(Radiomics.features(image, over, RadiomicsSettings.DEFAULT, Workers.ONE))
                .hasSameSizeAs(clean)
                .filteredOn(feature -> !"the region holds NaN or an infinity".equals(feature.reason()))
                .hasSize(25)
                .isSubsetOf(clean);
        Mask beside = Lesions.filled(GRID.block(4, 2, 2, 3, 3, 3));
        assertThat(undefined(Radiomics.features(image, beside, RadiomicsSettings.DEFAULT, Workers.ONE)))
                .isEmpty();
    }

    @Test
    void anEmptiedIntensityMaskKeepsTheShape() {
        Mask mask = Lesions.ball(GRID, 4.2, 3.4, 3, 7);
        RadiomicsSettings none =
                builder().resegmentation(Resegmentation.range(50, 60)).build();
        List<Feature> features = Radiomics.features(IMAGE, mask, none, Workers.ONE);
        assertThat(features).hasSize(174);
        List<Feature> defined =
                features.stream().filter(f -> f.reason() == null).toList();
        assertThat(defined)
                .hasSize(25)
                .isSubsetOf(Radiomics.features(IMAGE, mask, builder().build(), Workers.ONE));
        assertThat(feature(features, "morph_integ_int").reason()).isEqualTo("re-segmentation leaves no voxel");
    }

    @Test
    void aRegionThatResamplingLosesCostsNoOther() {
        RadiomicsSettings coarse =
                builder().regridding(Regridding.to(List.of(6.0, 6.0, 6.0))).build();
        List<Mask> masks = List.of(Lesions.filled(GRID.block(2, 2, 2, 1, 1, 1)), Lesions.filled(GRID));
        List<Extraction> found = Radiomics.extract(IMAGE, masks, coarse, Workers.ONE);
        assertThat(found.get(0).features())
                .hasSize(174)
                .allMatch(f -> "the region has no voxel after resampling".equals(f.reason()));
        assertThat(value(found.get(1), "morph_vol_approx")).isCloseTo(3 * 4 * 4 * 216, within(1e-6));
    }

    @Test
    void aVoxelSizeInTheWrongUnitIsRefusedAtOnce() {
        RadiomicsSettings metres = builder()
                .regridding(Regridding.to(List.of(0.002, 0.002, 0.002)))
                .build();
        assertThatThrownBy(() -> Radiomics.features(IMAGE, Lesions.filled(GRID), metres, Workers.ONE))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("its size is in mm");
    }
}
