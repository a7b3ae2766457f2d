package org.merit.stats;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NoncentralTest {
    // R 4.5.3: pf(f, df1, df2, ncp, lower.tail = FALSE), whose series stops at an error of 1e-9.
    @ParameterizedTest
    @CsvSource({
        "4.96, 1, 10, 9, 0.771693270649272",
        "2.5, 3, 7.5, 0.3, 0.161873788043081",
        "900, 2, 40, 2000, 0.706656156084963",
        "161.4, 1, 1, 50, 0.421017068965810"
    })
    void fMatchesR(double f, double df1, double df2, double noncentrality, double expected) {
        assertEquals(expected, Noncentral.fTail(f, df1, df2, noncentrality), 2e-9);
    }

    // R 4.5.3: pchisq(x, df, ncp, lower.tail = FALSE), which is good to 1e-12 and less at a large noncentrality.
    @ParameterizedTest
    @CsvSource({"3.84, 1, 7.85, 0.8001610939114070", "20, 5, 3, 0.0205977447351013", "5100, 3, 5000, 0.2452438106109670"
    })
    void chiSquareMatchesR(double x, double df, double noncentrality, double expected) {
        assertEquals(expected, Noncentral.chiSquareTail(x, df, noncentrality), 1e-10);
        assertEquals(expected, Noncentral.fTail(x / df, df, Double.POSITIVE_INFINITY, noncentrality), 1e-10);
    }

    @Test
    void withoutNoncentralityTwoDegreesOfFreedomAreExponential() {
        assertEquals(Math.exp(-1.5), Noncentral.chiSquareTail(3, 2, 0), 1e-15);
    }
}
