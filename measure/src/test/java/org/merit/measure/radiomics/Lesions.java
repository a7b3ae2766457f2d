package org.merit.measure.radiomics;

import java.util.List;
import java.util.SplittableRandom;
import org.merit.core.Workers;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Mask;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.measure.radiomics.feature.Feature;
import org.merit.measure.shape.Voxels;

/** Lopsided images and masks. */
final class Lesions {
    static final Vec3 SPACING = new Vec3(2, 2.5, 3.25);

    private Lesions() {}

    static Grid grid(int nx, int ny, int nz) {
        return Grid.aligned(nx, ny, nz, SPACING, new Vec3(-7, 11, 40));
    }

    static Volume noise(Grid grid, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Volume image = Volume.zeros(grid, Unit.SUV);
        for (int n = 0; n < grid.voxels(); n++) {
            image.values()[n] = (float) random.nextDouble(1, 9);
        }
        return image;
    }

    /** The voxels near voxel (i, j, k), on their tight block. */
    static Mask ball(Grid grid, double i, double j, double k, double radiusMm) {
        Vec3 centre = grid.position(i, j, k);
        Volume all =
                Voxels.mask(grid, n -> Voxels.position(grid, n).minus(centre).length() < radiusMm);
        return new Mask("ball", Cropping.to(all, Cropping.support(all)));
    }

    static Mask filled(Grid block) {
        return new Mask("1", Voxels.mask(block, n -> true));
    }

    /** The extraction of an image that is one row of these values, all in the mask. */
    static Extraction row(RadiomicsSettings.Builder settings, Unit unit, float... values) {
        Grid grid = grid(values.length, 1, 1);
        return Radiomics.extract(new Volume(grid, unit, values), List.of(filled(grid)), settings.build(), Workers.ONE)
                .get(0);
    }

    static Feature feature(List<Feature> features, String tag) {
        return features.stream().filter(f -> f.tag().equals(tag)).findFirst().orElseThrow();
    }
}
