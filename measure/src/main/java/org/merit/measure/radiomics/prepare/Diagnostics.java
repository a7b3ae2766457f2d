package org.merit.measure.radiomics.prepare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.merit.core.Workers;
import org.merit.core.image.Mask;
import org.merit.core.image.Volume;
import org.merit.measure.radiomics.feature.Feature;
import org.merit.measure.radiomics.feature.Roi;
import org.merit.measure.shape.Voxels;

/** IBSI's 60 sizes, counts and intensities after each step, which show where two programs part ways. */
public final class Diagnostics {
    private final List<Feature> rows = new ArrayList<>();

    private Diagnostics() {}

    /** Unlike the features, these need the whole image resampled. */
    public static List<Feature> of(
            Volume image, Mask mask, Regridding regridding, Resegmentation resegmentation, Workers workers) {
        Resampled before = new Resampled(image, Regridding.NONE);
        Resampled after = new Resampled(image, regridding);
        Volume resampled = after.values(after.whole(), workers);
        Shape first = before.shape(mask, workers);
        Shape second = after.shape(mask, workers);
        Roi initial = first == null ? null : first.in(image);
        Roi moved = second == null ? null : second.in(resampled);
        Diagnostics all = new Diagnostics();
        all.image("_init_img", image);
        all.image("_interp_img", resampled);
        all.region("_init_roi", image, initial, initial);
        all.region("_interp_roi", resampled, moved, moved);
        all.region("_reseg_roi", resampled, moved, moved == null ? null : resegmentation.apply(moved));
        return List.copyOf(all.rows);
    }

    private void image(String stage, Volume image) {
        axes("img_dim_", stage, image.grid()::size);
        axes("vox_dim_", stage, image.grid()::spacingMm);
        DoubleSummaryStatistics values = new DoubleSummaryStatistics();
        for (float value : image.values()) {
            values.accept(value);
        }
        intensities("", stage, values);
    }

    private void region(String stage, Volume image, @Nullable Roi shape, @Nullable Roi kept) {
        axes("int_mask_dim_", stage, image.grid()::size);
        axes("int_mask_bb_dim_", stage, axis -> extent(kept, axis));
        axes("morph_mask_bb_dim_", stage, axis -> extent(shape, axis));
        add("int_mask_vox_count" + stage, kept == null ? 0 : kept.voxels().length);
        add("morph_mask_vox_count" + stage, shape == null ? 0 : shape.voxels().length);
        intensities(
                "int_mask_",
                stage,
                Arrays.stream(kept == null ? new double[0] : kept.values()).summaryStatistics());
    }

    private static int extent(@Nullable Roi roi, int axis) {
        if (roi == null) {
            return 0;
        }
        IntSummaryStatistics along = Arrays.stream(roi.voxels())
                .map(voxel -> Voxels.coordinate(roi.box(), voxel, axis))
                .summaryStatistics();
        return along.getMax() - along.getMin() + 1;
    }

    private void axes(String name, String stage, IntToDoubleFunction value) {
        for (int axis = 0; axis < 3; axis++) {
            add(name + "xyz".charAt(axis) + stage, value.applyAsDouble(axis));
        }
    }

    private void intensities(String name, String stage, DoubleSummaryStatistics values) {
        add(name + "mean_int" + stage, values.getSum() / values.getCount());
        add(name + "min_int" + stage, values.getMin());
        add(name + "max_int" + stage, values.getMax());
    }

    private void add(String tag, double value) {
        rows.add(Feature.of(tag, value, "there are no voxels, or some hold no finite number"));
    }
}
