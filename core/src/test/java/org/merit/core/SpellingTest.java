package org.merit.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpellingTest {
    private static final List<String> KEYS = List.of("iterations", "subsets", "tof", "fwhm_mm", "patients");

    @ParameterizedTest
    @CsvSource({"iteratoins,iterations", "subset,subsets", "TOF,tof", "tfo,tof", "fwhm,fwhm_mm", "pateints,patients"})
    void aSlipFindsItsName(String typed, String meant) {
        assertThat(Spelling.suggestion(typed, KEYS)).isEqualTo("Did you mean '" + meant + "'?");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "psf", "colour"})
    void anUnrelatedWordGetsTheChoices(String typed) {
        assertThat(Spelling.suggestion(typed, KEYS))
                .isEqualTo("Choose from: iterations, subsets, tof, fwhm_mm, patients.");
    }
}
