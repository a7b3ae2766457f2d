package org.merit.core.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.merit.core.Workers;

class InterpolationTest {
    private static final Grid GRID = Grid.centred(9, 12, 7, new Vec3(2, 1.5, 3), new Vec3(5, -4, 1));

    @Test
    void aRampIsExactOnATiltedGrid() {
        Grid tilted = new Grid(
                4, 3, 5, new Vec3(3, -6, -2), new Vec3(0.8, 0.6, 0), new Vec3(-0.6, 0.8, 0.1), new Vec3(0, 0.2, 1.3));
        assertThat(Interpolation.linear(Fields.ramp(GRID), tilted, -1, new Workers(3))
                        .values())
                .containsExactly(Fields.ramp(tilted).values(), within(1e-3f)); // rounding of floats near 1000
    }

    @Test
    void flipsAndSwapsChangeNoValue() {
        Volume noise = Fields.noise(GRID, 1);
        Grid turned = new Grid(
                7,
                9,
                12,
                GRID.position(8, 0, 6),
                GRID.stepK().times(-1),
                GRID.stepI().times(-1),
                GRID.stepJ());
        assertThat(Interpolation.nearest(noise, turned, Workers.ONE).values())
                .isEqualTo(Orientation.reorder(noise, turned).values());
    }

    @Test
    void theSourceEndsAtItsOuterFaces() {
        Volume pair = new Volume(Grid.aligned(2, 1, 1, new Vec3(4, 1, 1), Vec3.ZERO), Unit.SUV, new float[] {10, 18});
        Grid line = Grid.aligned(10, 1, 1, new Vec3(1, 1, 1), new Vec3(-2.5, 0, 0));
        assertThat(Interpolation.linear(pair, line, -1, Workers.ONE).values())
                .containsExactly(-1, 10, 10, 11, 13, 15, 17, 18, 18, -1);
        assertThat(Interpolation.nearest(pair, line, Workers.ONE).values())
                .containsExactly(0, 10, 10, 10, 10, 18, 18, 18, 18, 0);
        assertThat(Interpolation.overlap(pair.grid(), line)).isEqualTo(line.block(1, 0, 0, 8, 1, 1));
        assertThat(Interpolation.overlap(pair.grid(), line.moved(new Vec3(0, 0, 0.6))))
                .isNull();
    }
}
