package org.merit.core.image;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.function.DoubleFunction;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.InputException;

class OrientationTest {
    private static final Grid ALIGNED = Grid.aligned(3, 4, 5, new Vec3(2, 3, 4), new Vec3(-7, 1, 11));

    @ParameterizedTest
    @CsvSource({"0,1,2", "0,2,1", "1,0,2", "1,2,0", "2,0,1", "2,1,0"})
    void everyValueKeepsItsPositionInAll48Orders(int a, int b, int c) {
        for (int flips = 0; flips < 8; flips++) {
            int[] flipped = {flips & 1, flips >> 1 & 1, flips >> 2};
            IntFunction<Vec3> step = axis -> ALIGNED.step(axis).times(1 - 2 * flipped[axis]);
            Grid grid = new Grid(
                    ALIGNED.size(a),
                    ALIGNED.size(b),
                    ALIGNED.size(c),
                    ALIGNED.position(2 * flipped[0], 3 * flipped[1], 4 * flipped[2]),
                    step.apply(a),
                    step.apply(b),
                    step.apply(c));
            Volume aligned = Orientation.aligned(Fields.ramp(grid));
            assertTrue(aligned.grid().matches(ALIGNED));
            assertArrayEquals(Fields.ramp(ALIGNED).values(), aligned.values());
            assertArrayEquals(
                    Fields.ramp(grid).values(),
                    Orientation.reorder(aligned, grid).values());
        }
    }

    @Test
    void aTiltIsRefusedButAHeadersRoundingIsNot() {
        DoubleFunction<Grid> tilted = angle ->
                new Grid(100, 100, 2, Vec3.ZERO, new Vec3(1, angle, 0), new Vec3(-angle, 1, 0), new Vec3(0, 0, 1));
        assertTrue(Orientation.aligned(tilted.apply(1e-6)).isAligned());
        assertThatThrownBy(() -> Orientation.aligned(tilted.apply(0.01)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("tilted");
    }
}
