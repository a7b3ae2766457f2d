package org.merit.io.pet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.InputException;
import org.merit.io.yaml.Yaml;
import org.merit.pet.motion.Breathing;

class BreathingBlockTest {
    private static Breathing read(String text) {
        return BreathingBlock.read(
                Yaml.parse(text, "study.yaml").block("breathing").get("breathing"));
    }

    @Test
    void aNumberABlockAndItsSettingsReadAlike() {
        assertThat(read("{}")).isNull();
        assertThat(read("breathing: 15")).isEqualTo(read("breathing: {amplitude_mm: 15}"));
        Breathing full = new Breathing(12, 7, Breathing.Ct.INHALE, true, 5);
        assertThat(read("breathing: " + full.settings().toString().replace("=", ": ")))
                .isEqualTo(full);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "breathing: 80|from 0 to 50",
                "breathing: true|must be a plain number",
                "breathing:|amplitude_mm: is missing",
                "breathing: {ct: inhale}|amplitude_mm: is missing",
                "breathing: {amplitude_mm: 9, ct: inhaled}|inhale"
            })
    void aFaultIsRefusedAtItsLine(String text, String expected) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("study.yaml, line 1", expected);
    }
}
