package org.merit.measure.radiomics.texture;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.measure.radiomics.feature.Aggregation;
import org.merit.measure.radiomics.feature.Family;
import org.merit.measure.radiomics.feature.Feature;
import org.merit.measure.radiomics.feature.Roi;

/** A block of levels, with i fastest: 0 is outside both masks, and -1 is in the morphological mask alone. */
@SuppressWarnings("ArrayRecordComponent")
record Region(int nx, int ny, int nz, int levelCount, int... levels) {
    int at(int i, int j, int k) {
        return i < 0 || j < 0 || k < 0 || i >= nx || j >= ny || k >= nz ? 0 : levels[i + nx * (j + ny * k)];
    }

    Roi roi() {
        Grid box = Grid.aligned(nx + 2, ny + 2, nz + 2, new Vec3(1, 2, 3), new Vec3(0, 0, 0));
        boolean[] shape = new boolean[box.voxels()];
        IntStream.Builder voxels = IntStream.builder();
        for (int v = 0; v < levels.length; v++) {
            int place = box.index(v % nx + 1, v / nx % ny + 1, v / nx / ny + 1);
            shape[place] = levels[v] != 0;
            if (levels[v] > 0) {
                voxels.add(place);
            }
        }
        int[] places = voxels.build().toArray();
        return new Roi(box, shape, places, new double[places.length]);
    }

    int[] inside() {
        return Arrays.stream(levels).filter(level -> level > 0).toArray();
    }

    Map<String, Feature> features(TextureOptions options) {
        Map<String, Feature> byTag = new LinkedHashMap<>();
        Texture.features(
                        roi(),
                        inside(),
                        levelCount,
                        EnumSet.allOf(Family.class),
                        EnumSet.allOf(Aggregation.class),
                        options)
                .forEach(feature -> byTag.put(feature.tag(), feature));
        return byTag;
    }
}
