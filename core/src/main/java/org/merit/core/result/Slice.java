package org.merit.core.result;

import java.util.List;
import java.util.stream.Stream;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/**
 * A view of a volume, with rings and outlines placed in patient millimetres.
 *
 * @param view the part of the page that is shown
 * @param outlines masks, on any grid, each drawn as the edge of its pixels of 0.5 or more
 */
public record Slice(Plane plane, Raster raster, Raster.Box view, List<Ring> rings, List<Raster> outlines) {
    public Slice {
        rings = List.copyOf(rings);
        outlines = List.copyOf(outlines);
    }

    /** The layer of an aligned volume that is nearest to a position. */
    public static Slice through(Volume volume, Plane plane, Vec3 position) {
        double index = Plane.component(volume.grid().indexOf(position), plane.depth());
        int layer = (int) Math.max(0, Math.min(volume.grid().size(plane.depth()) - 1, Math.round(index)));
        return whole(plane, Raster.of(volume, plane, layer, layer));
    }

    /** The maximum-intensity projection of an aligned volume. */
    public static Slice maximum(Volume volume, Plane plane) {
        return whole(plane, Raster.of(volume, plane, 0, volume.grid().size(plane.depth()) - 1));
    }

    /** All of a raster, unmarked. */
    public static Slice whole(Plane plane, Raster raster) {
        return new Slice(plane, raster, raster.box(), List.of(), List.of());
    }

    /** Shows only a rectangle about a position. What lies beyond the volume is white. */
    public Slice cropped(Vec3 centre, double widthMm, double heightMm) {
        Raster.Box box = Raster.Box.around(plane.rightMm(centre), plane.downMm(centre), widthMm, heightMm);
        return new Slice(plane, raster, box, rings, outlines);
    }

    /** Adds a ring about a position, whatever its depth. */
    public Slice ringed(Vec3 centre, double radiusMm) {
        Ring ring = new Ring(plane.rightMm(centre), plane.downMm(centre), radiusMm);
        return new Slice(
                plane,
                raster,
                view,
                Stream.concat(rings.stream(), Stream.of(ring)).toList(),
                outlines);
    }

    /** Adds the outline of a mask's slice in the same plane. */
    public Slice outlined(Slice mask) {
        return new Slice(
                plane,
                raster,
                view,
                rings,
                Stream.concat(outlines.stream(), Stream.of(mask.raster)).toList());
    }

    /** A circle on the page. */
    public record Ring(double rightMm, double downMm, double radiusMm) {}
}
