package org.merit.measure.radiomics.shape;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.core.image.Volume;
import org.merit.measure.radiomics.feature.Feature;
import org.merit.measure.radiomics.feature.Roi;

/**
 * IBSI-1's two intensity peaks: means of the voxels whose centres lie in a 1 ml sphere, in the region or not. The local
 * peak's sphere is centred on the region's maximum, and with tied maxima the highest mean counts. The global peak's is
 * on whichever voxel of the intensity mask gives the highest mean. Voxels beyond the image, or with no finite value, are
 * left out. Unlike PERCIST's SUVpeak, no voxel counts in part.
 */
public final class Peaks {
    private static final List<String> TAGS = List.of("loc_peak_loc", "loc_peak_glob");
    private static final String TOO_FINE =
            "the voxels are so small that the 1 ml spheres have over 10 billion rows in all; resample to larger voxels";

    private Peaks() {}

    public static List<String> tags() {
        return TAGS;
    }

    /** @param image the region's box is a block of its grid, and it holds the region's values */
    public static List<Feature> features(Volume image, Roi roi) {
        double[] values = roi.values();
        double maximum = highest(values);
        int[] hottest = IntStream.range(0, values.length)
                .filter(v -> values[v] == maximum)
                .toArray();
        SphereMeans spheres = new SphereMeans(image, roi.box());
        double local = Double.NaN;
        double global = Double.NaN;
        if (spheres.affords(values.length)) {
            double[] means = spheres.at(roi.voxels());
            local = highest(Arrays.stream(hottest).mapToDouble(v -> means[v]).toArray());
            global = highest(means);
        } else if (spheres.affords(hottest.length)) {
            local = highest(
                    spheres.at(Arrays.stream(hottest).map(v -> roi.voxels()[v]).toArray()));
        }
        return List.of(Feature.of(TAGS.get(0), local, TOO_FINE), Feature.of(TAGS.get(1), global, TOO_FINE));
    }

    private static double highest(double[] values) {
        double highest = Double.NEGATIVE_INFINITY;
        for (double value : values) {
            if (value > highest) {
                highest = value;
            }
        }
        return highest;
    }
}
