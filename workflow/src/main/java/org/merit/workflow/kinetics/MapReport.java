package org.merit.workflow.kinetics;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.merit.core.Numbers;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Picture;
import org.merit.core.result.Plane;
import org.merit.core.result.Result;
import org.merit.core.result.Slice;
import org.merit.core.result.Table;
import org.merit.pet.kinetics.Maps;
import org.merit.pet.kinetics.Model;
import org.merit.pet.kinetics.Parameter;
import org.merit.workflow.ImageViews;
import org.merit.workflow.comparison.Prose;

/** Keeps a few slices and figures of each model's maps, so that the maps themselves need not be held. */
final class MapReport {
    /** With more of the body's voxels undefined than this, the model does not suit the scan. */
    private static final double MOST_UNDEFINED = 0.2;

    private final Body body;
    private final int[] sample;
    private final @Nullable Path folder;
    private final Result.Builder result;
    private final List<Picture> pictures = new ArrayList<>();
    private final Table.Builder table = Table.withColumns(
            "model", "parameter", "unit", "percentile_5", "median", "percentile_95", "undefined_percent", "file");

    MapReport(Body body, @Nullable Path folder, Result.Builder result) {
        this.body = body;
        this.folder = folder;
        this.result = result;
        sample = body.sample();
    }

    void add(Model model, Maps maps) {
        result.answer("Mapped " + model.text() + " in " + Prose.count(maps.voxels(), "voxel") + ".");
        for (Parameter parameter : model.parameters()) {
            float[] values = maps.of(parameter).values();
            double[] sorted = Arrays.stream(sample)
                    .mapToDouble(at -> values[at])
                    .filter(Double::isFinite)
                    .sorted()
                    .toArray();
            double undefined = 1 - (double) sorted.length / sample.length;
            table.row(
                    model.text(),
                    parameter.symbol(),
                    parameter.unit(model),
                    percentile(sorted, 5),
                    percentile(sorted, 50),
                    percentile(sorted, 95),
                    100 * undefined,
                    folder == null ? null : MapFiles.name(model, parameter));
            if (parameter == model.main() && undefined > MOST_UNDEFINED) {
                result.warning(model.text() + " has no " + parameter.symbol() + " in "
                        + Numbers.rounded(100 * undefined, 2)
                        + "% of the body. The tracer may be trapped, or the frames too noisy for this model.");
            }
            if (parameter == model.main()
                    || parameter == Parameter.K1
                    || (model == Model.PATLAK && parameter == Parameter.INTERCEPT)) {
                pictures.add(picture(model, parameter, maps.of(parameter), percentile(sorted, 99.5)));
            }
        }
    }

    void finish() {
        result.answer(folder == null ? "Add -o DIR to save the maps." : "The maps are in " + folder + ".");
        result.section("Maps");
        result.table(
                "maps",
                "The maps' values",
                "Over the voxels that hold activity; air is left out here and in the pictures.",
                folder == null ? table.build().without("file") : table.build(),
                Shown.SUMMARY);
        pictures.forEach(result::add);
    }

    private Picture picture(Model model, Parameter parameter, Volume map, double high) {
        float[] shown = new float[map.values().length];
        for (int at : body.voxels()) {
            shown[at] = Float.isFinite(map.values()[at]) ? map.values()[at] : 0;
        }
        Volume volume = ImageViews.upright(new Volume(map.grid(), map.unit(), shown));
        Grid grid = ImageViews.untilted(map).grid();
        int at = body.hottest();
        int row = at / grid.nx();
        int slice = row / grid.ny();
        Vec3 through = grid.position(at % grid.nx(), row % grid.ny(), slice);
        List<String> labels = new ArrayList<>();
        List<Slice> slices = new ArrayList<>();
        for (Plane plane : Plane.values()) {
            if (ImageViews.isShown(volume.grid(), plane)) {
                labels.add(plane.name().charAt(0) + plane.name().substring(1).toLowerCase(Locale.ROOT));
                slices.add(Slice.through(volume, plane, through));
            }
        }
        return new Picture(
                model.text() + "-" + parameter.text(),
                parameter.symbol() + " by " + model.text(),
                "Through the voxel with the most activity, up to the 99.5th percentile. Undefined voxels are white.",
                labels,
                List.of(new Picture.Row("", slices)),
                0,
                high > 0 ? high : 1,
                parameter.unit(model));
    }

    private static double percentile(double[] sorted, double percent) {
        return sorted.length == 0 ? Double.NaN : sorted[(int) Math.round(percent / 100 * (sorted.length - 1))];
    }
}
