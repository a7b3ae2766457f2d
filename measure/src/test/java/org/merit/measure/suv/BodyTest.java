package org.merit.measure.suv;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.InputException;
import org.merit.core.image.SuvKind;

class BodyTest {
    private record Patient(double weightKg, double heightCm, Sex sex) implements Body {}

    /** Worked out from the published formulas for 80 kg and 160 cm, where W / H is 0.5 and the BMI is 31.25. */
    @ParameterizedTest
    @CsvSource({
        "BODY_WEIGHT, MALE, 80000",
        "LEAN_JAMES, MALE, 56000",
        "LEAN_JAMES_120, MALE, 58000",
        "LEAN_JAMES, FEMALE, 48600",
        "LEAN_JAMES, OTHER, 52300",
        "LEAN_JANMAHASATIAN, MALE, 55220",
        "LEAN_JANMAHASATIAN, FEMALE, 45206",
        "IDEAL_WEIGHT, MALE, 56480",
        "IDEAL_WEIGHT, FEMALE, 52780",
        "SURFACE_AREA, OTHER, 18330"
    })
    void sizesFollowTheFormulas(SuvKind kind, Sex sex, double expected) {
        assertEquals(expected, new Patient(80, 160, sex).size(kind), 1);
    }

    @Test
    void jamesFormulaPeaksAndThenFails() {
        // For women the peak is at W = 1.07 H^2 / 296, which is 92.5 kg at 160 cm.
        assertFalse(new Patient(92, 160, Sex.FEMALE).isPastJamesPeak(SuvKind.LEAN_JAMES));
        assertTrue(new Patient(93, 160, Sex.FEMALE).isPastJamesPeak(SuvKind.LEAN_JAMES));
        assertThrows(InputException.class, () -> new Patient(190, 160, Sex.FEMALE).size(SuvKind.LEAN_JAMES));
    }
}
