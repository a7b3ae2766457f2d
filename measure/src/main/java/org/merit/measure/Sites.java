package org.merit.measure;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.measure.shape.Blocks;
import org.merit.measure.shape.Distances;
import org.merit.measure.shape.Voxels;

/** The places from which a segmenter can start in a user's image, which may lie in any direction. */
public final class Sites {
    /** How far from a seed point an outline may reach, unless told: room for a tumour of several litres. */
    public static final double SEED_REACH_MM = 150;
    /** Files round their positions, which must not decide about a voxel that lies exactly on a limit. */
    static final double ROUNDING_MM = 1e-3;

    private static final double ROOM_MM = Background.GAP_MM + PeakSphere.RADIUS_MM;

    private Sites() {}

    /** A mask on a block of the image's grid, which an outline may exceed by a margin. */
    public static Site ofMask(Volume mask, double marginMm, Grid image) {
        Grid block = Blocks.around(List.of(mask.grid()), marginMm + ROOM_MM, image);
        Volume start = Blocks.cut(mask, block);
        boolean[] searched = Distances.within(Voxels.inside(start), block, marginMm + ROUNDING_MM);
        return new Site(start, searched, searched, Background.GAP_MM);
    }

    /** The voxels whose centres lie between two opposite corners. An outline stays within them. */
    public static Site inBox(Vec3 corner, Vec3 opposite, Grid image) {
        List<Vec3> corners = IntStream.range(0, 8)
                .mapToObj(i -> new Vec3(
                        ((i & 1) == 0 ? corner : opposite).x(),
                        ((i & 2) == 0 ? corner : opposite).y(),
                        ((i & 4) == 0 ? corner : opposite).z()))
                .toList();
        Grid block = Blocks.holding(corners, ROOM_MM, image);
        Vec3 middle = corner.plus(opposite).times(0.5);
        Vec3 half = corner.minus(middle);
        Volume box = Voxels.mask(block, voxel -> {
            Vec3 offset = Voxels.position(block, voxel).minus(middle);
            return Math.abs(offset.x()) <= Math.abs(half.x()) + ROUNDING_MM
                    && Math.abs(offset.y()) <= Math.abs(half.y()) + ROUNDING_MM
                    && Math.abs(offset.z()) <= Math.abs(half.z()) + ROUNDING_MM;
        });
        if (box.sum() == 0) {
            throw new InputException("The box from " + text(corner) + " to " + text(opposite)
                    + " holds no voxel's centre. " + extent(image));
        }
        boolean[] searched = Voxels.inside(box);
        return new Site(box, searched, searched, 0);
    }

    /** The lesion at a point, as {@link RoughLesion} finds it. An outline stays within a distance of the point. */
    public static Site atSeed(Vec3 seed, double reachMm, Volume image) {
        Grid grid = image.grid();
        Vec3 index = grid.indexOf(seed);
        if (!IntStream.range(0, 3)
                .allMatch(axis -> index.get(axis) >= -0.5 && index.get(axis) <= grid.size(axis) - 0.5)) {
            throw new InputException("The seed " + text(seed) + " lies outside the image. " + extent(grid));
        }
        Grid block = Blocks.holding(List.of(seed), reachMm + ROOM_MM, grid);
        double[] distances = new double[block.voxels()];
        Arrays.setAll(
                distances, voxel -> Voxels.position(block, voxel).minus(seed).length());
        double nearest = Arrays.stream(distances).min().orElseThrow();
        boolean[] searched = Voxels.where(block, i -> distances[i] <= Math.max(nearest, reachMm) + ROUNDING_MM);
        boolean[] clicked = Voxels.where(
                block, i -> searched[i] && distances[i] <= Math.max(nearest, RoughLesion.AIM_MM) + ROUNDING_MM);
        Volume rough = RoughLesion.find(Blocks.cut(image, block), clicked, searched);
        boolean[] near = Distances.within(Voxels.inside(rough), block, Site.SEARCH_MARGIN_MM + ROUNDING_MM);
        return new Site(rough, searched, Voxels.where(block, i -> near[i] && searched[i]), Background.GAP_MM);
    }

    /** Such as "(-58.6, -2.3, -327.5) mm". */
    public static String text(Vec3 position) {
        return String.format(Locale.ROOT, "(%.1f, %.1f, %.1f) mm", position.x(), position.y(), position.z());
    }

    private static String extent(Grid image) {
        Grid grid = Blocks.upright(image);
        return "The image runs from " + text(grid.origin()) + " to "
                + text(Voxels.position(grid, grid.voxels() - 1))
                + " in LPS. For a position in RAS, as 3D Slicer shows it, change the signs of x and y.";
    }
}
