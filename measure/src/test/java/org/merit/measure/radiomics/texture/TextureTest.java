package org.merit.measure.radiomics.texture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.merit.core.InputException;
import org.merit.core.SharedData;
import org.merit.measure.radiomics.feature.Aggregation;
import org.merit.measure.radiomics.feature.Family;
import org.merit.measure.radiomics.feature.Feature;

class TextureTest {
    /** The digital phantom of the IBSI reference manual (Zwanenburg et al., CC BY 4.0), a slice a line. */
    private static final Region PHANTOM = digits(5, 4, 6, """
            14411 14611 41641 44641
            14411 11611 01311 44611
            14400 11111 11011 11611
            14400 11111 11111 11611
            """);

    private static Region digits(int nx, int ny, int levelCount, String text) {
        int[] levels = text.chars().filter(Character::isDigit).map(c -> c - '0').toArray();
        return new Region(nx, ny, levels.length / nx / ny, levelCount, levels);
    }

    @Test
    void theDigitalPhantomGivesEveryPublishedValueInOrder() throws IOException {
        Map<String, Feature> features = PHANTOM.features(TextureOptions.DEFAULT);
        List<String> tags = new ArrayList<>();
        for (String line : Files.readAllLines(SharedData.path("reference/radiomics/ibsi1/reference_values.csv"))) {
            String[] cells = line.replaceAll("\"[^\"]*\"", "").split(",", -1);
            if (cells[0].equals("digital_phantom") && cells[3].matches("(cm|rlm|szm|dzm|ngt|ngl)_.*")) {
                tags.add(cells[3]);
                // Published to three figures.
                assertThat(BigDecimal.valueOf(features.get(cells[3]).value()).round(new MathContext(3)))
                        .as(cells[3])
                        .isEqualByComparingTo(cells[5]);
            }
        }
        assertThat(tags).hasSize(408).containsExactlyElementsOf(features.keySet());
    }

    @Test
    void theManualsExampleGivesItsMatrices() {
        Region example = digits(4, 4, 4, "1223 1233 4241 4123");
        LevelBox box = LevelBox.of(example.roi(), example.inside(), 4);
        int[] links = Neighbours.adjacent(box, true).links();
        // The manual shows the pairs both ways round, which doubles the diagonal.
        assertThat(cells(Cooccurrence.matrix(box, 1, new Part(0, 16, 0, 1))))
                .containsExactlyInAnyOrder("1,2:3", "1,4:2", "2,2:1", "2,3:3", "2,4:2", "3,3:1");
        assertThat(cells(Runs.matrix(box, links, new Part(0, 16, 0, 1))))
                .containsExactlyInAnyOrder("1,1:4", "2,1:3", "2,2:1", "3,1:2", "3,2:1", "4,1:3");
        assertThat(cells(Runs.matrix(box, links, new Part(0, 16, 2, 1))))
                .containsExactlyInAnyOrder("1,1:2", "1,2:1", "2,1:2", "2,3:1", "3,1:2", "3,2:1", "4,1:1", "4,2:1");
        assertThat(cells(Runs.matrix(box, links, new Part(0, 16, 3, 1))))
                .containsExactlyInAnyOrder("1,1:4", "2,1:3", "2,2:1", "3,1:4", "4,1:3");
    }

    private static List<String> cells(Cells cells) {
        return IntStream.range(0, cells.size())
                .mapToObj(c -> cells.rows()[c] + "," + cells.columns()[c] + ":" + cells.counts()[c])
                .toList();
    }

    @Test
    void oneVoxelCostsOnlyTheFeaturesOfNeighbours() {
        Map<String, Feature> features = digits(1, 1, 3, "3").features(TextureOptions.DEFAULT);
        assertThat(features).hasSize(408);
        features.forEach((tag, feature) -> {
            if (tag.matches("(cm|ngt)_.*")) {
                assertThat(feature.reason()).as(tag).startsWith("no voxel of the region has a neighbour");
            } else {
                assertThat(feature.value()).as(tag).isFinite();
            }
        });
        assertThat(features.get("szm_hgze_3D").value()).isEqualTo(9);
    }

    @Test
    void aLargeFlatRegionIsOneZoneAndHasNoCorrelation() {
        int[] levels = new int[60 * 50 * 40];
        Arrays.fill(levels, 5000);
        Map<String, Feature> features = new Region(60, 50, 40, 5000, levels).features(TextureOptions.DEFAULT);
        assertThat(features.get("szm_lze_3D").value()).isEqualTo(120_000.0 * 120_000);
        assertThat(features.get("szm_lze_2D").value()).isEqualTo(3000.0 * 3000);
        assertThat(features.get("cm_joint_entr_3D_avg").value()).isEqualTo(0);
        assertThat(features.get("ngt_coarseness_3D").value()).isEqualTo(1e6);
        assertThat(features.values().stream().filter(feature -> feature.reason() != null))
                .hasSize(12)
                .allMatch(feature -> feature.tag().matches("cm_(corr|info_corr1)_.*"))
                .allMatch(feature -> "neighbouring voxels all have one grey level".equals(feature.reason()));
    }

    @Test
    void aRampOfAHundredThousandLevelsMatchesTheClosedForms() {
        int n = 100_000;
        Map<String, Feature> features =
                new Region(n, 1, 1, n, IntStream.rangeClosed(1, n).toArray()).features(TextureOptions.DEFAULT);
        assertThat(features.get("cm_contrast_3D_avg").value()).isEqualTo(1);
        // The tolerances are for rounding in sums of n terms.
        assertThat(features.get("cm_joint_entr_3D_comb").value())
                .isCloseTo(Math.log(2.0 * (n - 1)) / Math.log(2), within(1e-9));
        // Only the two ends differ from their neighbours' mean, by 1.
        assertThat(features.get("ngt_complexity_3D").value()).isCloseTo(n - 1, within(1e-6));
    }

    @Test
    void aFamilyWithoutDirectionsHasOneSetOfTagsForEachExtent() {
        Set<Aggregation> both = Set.of(Aggregation.VOLUME_AVERAGED, Aggregation.VOLUME_MERGED);
        assertThat(Texture.tags(Set.of(Family.NGT, Family.STAT), both))
                .hasSize(5)
                .startsWith("ngt_coarseness_3D")
                .isEqualTo(Texture.tags(Set.of(Family.NGT), Set.of(Aggregation.VOLUME_AVERAGED)));
    }

    @Test
    void optionsOutOfRangeAreRefused() {
        assertThatThrownBy(() -> new TextureOptions(11, 0))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("distance must be from 1 to 10");
        assertThatThrownBy(() -> new TextureOptions(1, -1))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("coarseness");
    }
}
