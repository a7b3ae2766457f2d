package org.merit.measure.radiomics.texture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.merit.core.SharedData;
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
}
