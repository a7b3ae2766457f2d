package org.merit.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.image.ImageFiles;
import org.merit.measure.shape.Voxels;

/** Small images and masks in a folder, as functions of the position. */
record RadiomicsScene(Path folder) {
    /** Voxel centres are at whole multiples of 2, 3 and 4 mm, from zero. */
    static final Grid GRID = Grid.aligned(16, 12, 10, new Vec3(2, 3, 4), Vec3.ZERO);

    Path write(String name, Grid grid, Unit unit, ToDoubleFunction<Vec3> value) {
        float[] values = new float[grid.voxels()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) value.applyAsDouble(Voxels.position(grid, i));
        }
        ImageFiles.write(new Volume(grid, unit, values), folder.resolve(name));
        return folder.resolve(name);
    }

    /** The scale times 1 + x / 10 + y / 100 + z / 1000, whose mean in the {@link #box} is 2.57. */
    Path ramp(Unit unit, double scale) {
        return write("ramp" + scale + ".nii", GRID, unit, p -> scale * (1 + p.x() / 10 + p.y() / 100 + p.z() / 1000));
    }

    /** 7 x 5 x 3 voxels about (14, 15, 20) mm. */
    Path box(Grid grid) {
        return write(
                "box" + grid.nx() + ".nii",
                grid,
                Unit.LABEL,
                p -> Math.abs(p.x() - 14) < 7 && Math.abs(p.y() - 15) < 7 && Math.abs(p.z() - 20) < 5 ? 1 : 0);
    }

    /** Runs with {@code --json}. Options are separated by spaces, and paths follow them. */
    static Run run(Path image, Path mask, String options, Path... paths) {
        return Run.merit(Stream.of(
                        Stream.of("radiomics", image, "--mask", mask, "--json"),
                        Arrays.stream(options.split(" ")).filter(word -> !word.isEmpty()),
                        Arrays.stream(paths))
                .flatMap(words -> words)
                .toArray());
    }

    /** The first row of features. */
    static JsonNode features(Run run) throws IOException {
        return run.json().at("/tables/features/0");
    }
}
