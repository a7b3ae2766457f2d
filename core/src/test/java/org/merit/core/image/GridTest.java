package org.merit.core.image;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.InputException;

class GridTest {
    @Test
    void positionsAndIndicesAreInverseOnAShearedGrid() {
        Grid grid = new Grid(4, 5, 6, new Vec3(10, 20, 30), new Vec3(2, 0, 0), new Vec3(1, 3, 0), new Vec3(0, 1, -4));
        assertEquals(new Vec3(14, 29, 18), grid.position(1, 2, 3));
        assertEquals(0.024, grid.voxelMl(), 1e-15);
        assertEquals(1 + 4 * 2 + 20 * 3, grid.index(1, 2, 3));
        assertFalse(grid.isAligned());
        Random random = new Random(1);
        for (int n = 0; n < 100; n++) {
            Vec3 index = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).times(10);
            assertEquals(
                    0,
                    grid.indexOf(grid.position(index.x(), index.y(), index.z()))
                            .minus(index)
                            .length(),
                    1e-12);
        }
    }

    @Test
    void aCentredGridAndItsBlocksLieWhereTheyShould() {
        Grid grid = Grid.centred(4, 5, 2, new Vec3(2, 3, 4), new Vec3(1, 2, 3));
        assertEquals(new Vec3(-2, -4, 1), grid.origin());
        assertEquals(new Vec3(-4, -1, 9), grid.block(-1, 1, 2, 3, 3, 3).origin());
        assertEquals("4 x 5 x 2 voxels of 2 x 3 x 4 mm", grid.describe());
    }

    @Test
    void gridsMatchToAHundredthOfAVoxelAtEveryCorner() {
        Grid grid = Grid.aligned(100, 5, 2, new Vec3(2, 3, 4), Vec3.ZERO);
        assertTrue(grid.matches(grid.moved(new Vec3(0, 0.019, 0))));
        assertFalse(grid.matches(grid.moved(new Vec3(0, 0.021, 0))));
        assertFalse(grid.matches(Grid.aligned(100, 5, 2, new Vec3(2.001, 3, 4), Vec3.ZERO)));
        assertFalse(grid.matches(grid.block(0, 0, 0, 100, 5, 3)));
    }

    @ParameterizedTest
    @CsvSource({"0,1,0", "2000,1,0", "2,0,0", "2,NaN,0", "2,1,NaN"})
    void emptyHugeFlatAndUndefinedGridsAreRefused(int size, double spacing, double origin) {
        assertThatThrownBy(() -> Grid.aligned(size, size, size, new Vec3(1, spacing, 1), new Vec3(0, 0, origin)))
                .isInstanceOf(InputException.class);
    }
}
