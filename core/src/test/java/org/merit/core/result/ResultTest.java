package org.merit.core.result;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResultTest {
    private static final Table TABLE = Table.withColumns("n").row(Double.NaN).build();

    @Test
    void blocksKeepTheirSectionsAndEmptySectionsGo() {
        Result result = Result.builder("trial", "Title")
                .section("Empty")
                .section("Full")
                .paragraph("Text")
                .table("figures", "", "", TABLE, NamedTable.Shown.DATA)
                .warning("Twice")
                .warning("Twice")
                .build();
        assertThat(result.sections()).extracting(Result.Section::title).containsExactly("Full");
        assertThat(result.table("figures").get(0, "n")).isNull();
        assertThat(result.warnings()).containsExactly("Twice");
    }

    @Test
    void namesMustBeDistinctFileNames() {
        NamedTable table = new NamedTable("figures", "", "", TABLE, NamedTable.Shown.DATA);
        assertThatThrownBy(() -> Result.builder("", "").add(table).add(table).build())
                .hasMessageContaining("twice");
        assertThatThrownBy(() -> new NamedTable("../up", "", "", TABLE, NamedTable.Shown.DATA))
                .hasMessageContaining("../up");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6})
    void aClaimNeedsEveryPart(int missing) {
        String[] parts = {"a", "b", "c", "d", "e", "f", "g"};
        parts[missing] = " ";
        assertThatThrownBy(() -> new Claim(
                        Claim.Level.TECHNICAL, parts[0], parts[1], parts[2], parts[3], parts[4], parts[5], parts[6]))
                .isInstanceOf(IllegalArgumentException.class);
    }
}
