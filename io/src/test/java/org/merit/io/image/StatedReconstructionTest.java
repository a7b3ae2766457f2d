package org.merit.io.image;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatedReconstructionTest {
    @ParameterizedTest
    @CsvSource({
        "XYZ Gauss5.00, 5",
        "XYZ GAUSSIAN 3.5, 3.5",
        "'Rad: 6.400000 mm Ax: 8.5 mm', 6.4",
        "'Rad: hanning 6 mm', NaN",
        "All-pass, NaN",
        "'', NaN"
    })
    void readsAFiltersWidth(String kernel, Double fwhmMm) {
        assertThat((Double) StatedReconstruction.of("", kernel).filterFwhmMm()).isEqualTo(fwhmMm);
    }
}
