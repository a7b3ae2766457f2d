package org.merit.core.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class CroppingTest {
    private static final Grid GRID = Grid.aligned(7, 5, 9, new Vec3(1.5, 2, 3.25), new Vec3(-4, 10, 3));

    @Test
    void cuttingToTheSupportAndPaddingAgainLosesNothing() {
        Volume volume = Volume.zeros(GRID, Unit.SUV);
        volume.values()[GRID.index(5, 1, 2)] = -3;
        volume.values()[GRID.index(2, 3, 8)] = 4;
        Volume cut = Cropping.to(volume, Cropping.support(volume));
        assertThat(cut.grid()).isEqualTo(GRID.block(2, 1, 2, 4, 3, 7));
        assertThat(cut.get(3, 0, 0)).isEqualTo(-3);
        assertThat(Cropping.to(cut, GRID).values()).isEqualTo(volume.values());
    }

    @Test
    void aGridOffTheLatticeIsRefused() {
        assertThatThrownBy(() -> Cropping.to(Volume.zeros(GRID, Unit.SUV), GRID.moved(new Vec3(0, 0.5, 0))))
                .isInstanceOf(IllegalArgumentException.class);
    }
}
