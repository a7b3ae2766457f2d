package org.merit.io.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.result.Table;

class CsvTablesTest {
    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+1", "-1+2", "@SUM(A1)", " =1", "\tx"})
    void textNeverBecomesAFormula(String text) {
        assertThat(CsvTables.text(Table.withColumns(text, "n").row(text, -1.5).build()))
                .isEqualTo("'" + text + ",n\n'" + text + ",-1.5\n");
    }

    @Test
    void numbersReadBackExactly() {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 5000; i++) {
            double value = random.nextDouble(-1, 1) * Math.pow(10, random.nextInt(-30, 30));
            assertThat(Double.parseDouble(Digits.exact(value))).isEqualTo(value);
        }
        assertThat(Digits.exact(2e7)).isEqualTo("20000000");
        assertThat(Digits.exact(Long.MAX_VALUE)).isEqualTo("9223372036854775807");
    }
}
