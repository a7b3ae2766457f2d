package org.merit.pet.phantom;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

class PlainCtTest {
    @Test
    void attenuationGivesBackItsCtOnBothSidesOfTheKnee() {
        // 0.096 (1 + HU / 1000) up to 50 HU, and half that slope above.
        float[] perCm = {0, 0.048f, 0.096f, 0.1008f, 0.1488f};
        Volume attenuation = new Volume(Grid.aligned(5, 1, 1, new Vec3(1, 2, 3), Vec3.ZERO), Unit.PER_CM, perCm);
        assertThat(PlainCt.of(attenuation).values()).containsExactly(-1000, -500, 0, 50, 1050);
    }
}
