package org.merit.workflow;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Interpolation;
import org.merit.core.image.Mask;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.io.image.ImageFiles;
import org.merit.measure.registration.Rigid;

/** Moves a scan's regions along with it, into one label image. */
final class CarriedMasks {
    private CarriedMasks() {}

    /** Refuses regions that one label image cannot hold. */
    static void requireApart(List<Mask> masks, Grid grid, Path file) {
        BitSet taken = new BitSet();
        for (Mask mask : masks) {
            forEachVoxel(mask.inside(), grid, voxel -> {
                if (taken.get(voxel)) {
                    throw new InputException(file + ": the region " + mask.label()
                            + " overlaps another, and a label image holds one region a voxel. Choose with --label.");
                }
                taken.set(voxel);
            });
        }
    }

    /** Regions keep their numbers. If they have names, they are numbered from 1 in the file's order. */
    static void write(List<Mask> masks, Rigid motion, Grid fixed, Path target, Result.Builder result, Workers workers) {
        boolean numbered = masks.stream().allMatch(mask -> mask.label().matches("[1-9]\\d{0,6}"));
        Volume labels = Volume.zeros(fixed, Unit.LABEL);
        Table.Builder table = Table.withColumns("label", "value", "volume_before_ml", "volume_after_ml");
        for (int n = 0; n < masks.size(); n++) {
            Mask mask = masks.get(n);
            int value = numbered ? Integer.parseInt(mask.label()) : n + 1;
            Volume moved = motion.apply(mask.inside());
            Grid block = Interpolation.overlap(moved.grid(), fixed);
            double afterMl = 0;
            if (block != null) {
                Volume inside = Interpolation.nearest(moved, block, workers);
                forEachVoxel(inside, fixed, voxel -> labels.values()[voxel] = value);
                afterMl = inside.sum() * fixed.voxelMl();
            }
            double beforeMl = moved.sum() * moved.grid().voxelMl();
            if (Math.abs(afterMl / beforeMl - 1) > 0.2) {
                result.warning("The region " + mask.label() + " went from " + Numbers.rounded(beforeMl, 3) + " to "
                        + Numbers.rounded(afterMl, 3) + " ml: it has few voxels, or reaches beyond the fixed scan.");
            }
            table.row(mask.label(), value, beforeMl, afterMl);
        }
        ImageFiles.write(labels, target);
        result.answer("Wrote the mask " + target + ", resampled by nearest neighbour.");
        result.table(
                "regions",
                "Regions carried along",
                "Each region is stored as its value.",
                table.build(),
                NamedTable.Shown.SUMMARY);
    }

    /** Gives the place in {@code whole} of each voxel of a region that lies on a block of it. */
    private static void forEachVoxel(Volume inside, Grid whole, IntConsumer action) {
        Grid block = inside.grid();
        Vec3 first = whole.indexOf(block.origin());
        int start = whole.index((int) Math.round(first.x()), (int) Math.round(first.y()), (int) Math.round(first.z()));
        for (int k = 0; k < block.nz(); k++) {
            for (int j = 0; j < block.ny(); j++) {
                for (int i = 0; i < block.nx(); i++) {
                    if (inside.get(i, j, k) != 0) {
                        action.accept(start + whole.index(i, j, k));
                    }
                }
            }
        }
    }
}
