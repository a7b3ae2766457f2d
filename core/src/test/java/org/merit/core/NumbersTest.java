package org.merit.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumbersTest {
    @ParameterizedTest
    @CsvSource({
        "5M,5e6",
        "250k,25e4",
        "5e6,5e6",
        "' 2.5 m ',25e5",
        "1G,1e9",
        ".5K,500",
        "4.1M,4100000",
        "1e-3M,1000",
        "0,0"
    })
    void countsAreReadExactly(String text, double expected) {
        assertEquals(expected, Numbers.parseCount(text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "M", "-5", "1,5M", "5,000", "5MM", "NaN", "Infinity", "0x10", "5d", "1e9999"})
    void anythingElseIsRefused(String text) {
        assertThrows(InputException.class, () -> Numbers.parseCount(text));
    }

    @ParameterizedTest
    @CsvSource({"0,0", "999,999", "1234,1.23k", "999499,999k", "999500,1M", "2.5e6,2.5M", "2e9,2000M"})
    void countsAreShownToThreeDigits(double value, String expected) {
        assertEquals(expected, Numbers.count(value));
    }

    @ParameterizedTest
    @CsvSource({
        "100,100",
        "1234567890,1234567890",
        "0.30000000000000004,0.3",
        "-2.0270001,-2.027",
        "-0.0,0",
        "1e-20,1E-20",
        "NaN,NaN"
    })
    void plainNumbersKeepWholeNumbersAndDropRoundingNoise(double value, String expected) {
        assertEquals(expected, Numbers.plain(value));
    }
}
