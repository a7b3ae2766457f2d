package org.merit.pet.phantom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.merit.core.Seed;

class RevolverTest {
    @Test
    void holdsTheGuidelinesActivitiesWhereverTheInsertLies() {
        Population revolvers = TestObjects.revolvers(4);
        Patient moved = revolvers.patient(new Seed(3));
        assertThat(moved.lesions().get(0).centre().length()).isBetween(0.1, 5 * Math.sqrt(3));
        // Inside the body: a half disc of 147 mm, and a base of 140 x 77 mm with two quarter discs of 77 mm.
        double bodyMl = (Math.PI * (147 * 147 + 77 * 77) / 2 + 140 * 77) * 0.180;
        double bundleMl = 7 * Math.PI * 5.13 * 5.13 * (50.93 + 1.6) / 1000;
        for (Patient patient : new Patient[] {revolvers.typical(), moved}) {
            assertThat(patient.lesions().stream().map(lesion -> 5 * lesion.suvMean()))
                    .containsExactlyInAnyOrder(20.0, 20.0, 40.0, 40.0, 40.0, 80.0, 80.0);
            // Edges are sampled every quarter of a millimetre.
            assertThat(patient.lesions())
                    .allSatisfy(lesion -> assertThat(lesion.volumeMl()).isCloseTo(3, within(0.04)));
            assertThat(1000 * patient.weightKg()).isCloseTo(bodyMl - bundleMl + 3 * 64, within(5.0));
        }
    }
}
