package org.merit.trial.run;

import java.util.List;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** An axial and a coronal layer of an image, kept for the report's pictures. */
public record Sample(Volume axial, Volume coronal) {
    /** The layers nearest to a position, in the form that the cache takes. */
    public static List<Volume> layers(Volume image, Vec3 position) {
        Grid grid = image.grid();
        Vec3 index = grid.indexOf(position);
        return List.of(
                Cropping.to(image, grid.block(0, 0, (int) Math.round(index.z()), grid.nx(), grid.ny(), 1)),
                Cropping.to(image, grid.block(0, (int) Math.round(index.y()), 0, grid.nx(), 1, grid.nz())));
    }

    public static Sample of(List<Volume> layers) {
        return new Sample(layers.get(0), layers.get(1));
    }
}
