package org.merit.trial.method;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.merit.pet.reconstruction.Reconstruction;

class SweepOrderTest {
    @Test
    void inAnyWrittenOrderEachRunIsMadeOnceAndEachImageFollowsItsSource() {
        List<Recipe> methods = new ArrayList<>();
        for (int iterations : new int[] {1, 2, 10}) {
            for (int model = 0; model < 4; model++) {
                Reconstruction settings = new Reconstruction(iterations, 4, model % 2 == 0, model / 2, null, 0, null);
                Recipe osem = new Recipe("osem " + iterations + " " + model, null, new Osem(settings));
                Recipe soft = new Recipe("soft " + osem.name(), osem, new Gaussian(4));
                methods.addAll(List.of(osem, soft, new Recipe("softer " + osem.name(), soft, new Gaussian(2))));
            }
        }
        for (int seed = 0; seed < 20; seed++) {
            Collections.shuffle(methods, new Random(seed));
            List<Recipe> order = SweepOrder.of(methods);
            assertThat(order).containsExactlyInAnyOrderElementsOf(methods);
            List<Reconstruction> made = new ArrayList<>();
            for (int i = 0; i < order.size(); i++) {
                if (order.get(i).method() instanceof Osem osem) {
                    made.add(osem.reconstruction());
                } else {
                    assertThat(order.get(i).source()).isEqualTo(order.get(i - 1));
                }
            }
            for (int i = 0; i < made.size(); i++) {
                assertThat(made.get(i).iterations()).isEqualTo(List.of(1, 2, 10).get(i % 3));
                assertThat(made.get(i).tof()).isEqualTo(made.get(i / 3 * 3).tof());
                assertThat(made.get(i).psfFwhmMm())
                        .isEqualTo(made.get(i / 6 * 6).psfFwhmMm());
            }
        }
    }
}
