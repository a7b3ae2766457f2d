package org.merit.report.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.result.Table;

class ReadableTableTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0.5|0.500",
                "9.996|10.0",
                "-0.001234|-0.00123",
                "999.6|1000",
                "12345.6|12,346",
                "1.5e-7|1.50e-07",
                "42|42",
                "-0.0|0"
            })
    void numbersKeepThreeDigits(double value, String text) {
        Table table = Table.withColumns("estimate").row(value).build();
        assertThat(ReadableTable.of(table, 1).columns().get(0).cells()).containsExactly(text);
    }

    @ParameterizedTest
    @CsvSource({
        "volume_ml,Volume (ml)",
        "rotation_deg,Rotation (degrees)",
        "uptake_min,Uptake (min)",
        "suv_max,SUVmax",
        "p_adjusted,p adjusted",
        "se,SE",
        "x_mm,x (mm)",
        "My_Own,My_Own"
    })
    void headersReadAsWords(String column, String header) {
        assertThat(Headers.of(column)).isEqualTo(header);
    }

    @Test
    void rowsPastTheLimitAreCounted() {
        ReadableTable table =
                ReadableTable.of(Table.withColumns("n").row(1).row(2).row(3).build(), 2);
        assertThat(table.columns().get(0).cells()).containsExactly("1", "2");
        assertThat(table.omitted()).isEqualTo(1);
    }
}
