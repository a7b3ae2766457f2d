package org.merit.workflow.lesion;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.image.Grid;
import org.merit.core.image.Mask;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.measure.Site;
import org.merit.measure.Sites;
import org.merit.measure.shape.Blocks;
import org.merit.measure.shape.Voxels;

/**
 * Where one outline starts.
 *
 * @param site made only when it is needed, since a seed's is large
 * @param given the user's region, with which the outline is compared
 * @param limit where the search ends, and how to move that
 */
record Start(
        String label,
        Supplier<Site> site,
        @Nullable Vec3 seed,
        @Nullable Mask given,
        String limit) {
    /** The seeds and boxes; without any, the mask's regions; and without a mask, the hottest voxel. */
    static List<Start> all(SegmentSettings settings, Examination examination) {
        Volume image = examination.image().volume();
        List<Mask> masks = examination.readMasks();
        if (settings.seedFromMask()) {
            if (masks.isEmpty()) {
                throw new InputException("--seed-from-mask needs a mask.");
            }
            return masks.stream()
                    .map(mask -> atSeed(mask.label(), hottestIn(mask, image), mask, settings, image))
                    .toList();
        }
        if (!settings.hasPlaces() && !masks.isEmpty()) {
            String limit = Numbers.plain(settings.marginMm()) + " mm from the starting mask (--margin-mm)";
            return masks.stream()
                    .map(mask -> new Start(
                            mask.label(),
                            () -> Sites.ofMask(mask.inside(), settings.marginMm(), image.grid()),
                            null,
                            mask,
                            limit))
                    .toList();
        }
        if (masks.size() > 1) {
            throw new InputException("Beside a seed or a box, the mask is only compared with the outline, and must be"
                    + " one region. Choose it with --label.");
        }
        Mask given = masks.isEmpty() ? null : masks.get(0);
        List<Start> starts = new ArrayList<>();
        for (Vec3 seed : settings.hasPlaces() ? settings.seeds() : List.of(hottest(image, examination))) {
            starts.add(atSeed(String.valueOf(starts.size() + 1), seed, given, settings, image));
        }
        for (SegmentSettings.Box box : settings.boxes()) {
            starts.add(new Start(
                    String.valueOf(starts.size() + 1),
                    () -> Sites.inBox(box.corner(), box.opposite(), image.grid()),
                    null,
                    given,
                    "by the box"));
        }
        return starts;
    }

    private static Start atSeed(String label, Vec3 seed, @Nullable Mask given, SegmentSettings settings, Volume image) {
        return new Start(
                label,
                () -> Sites.atSeed(seed, settings.reachMm(), image),
                seed,
                given,
                Numbers.plain(settings.reachMm()) + " mm from the seed (--reach-mm)");
    }

    private static Vec3 hottestIn(Mask mask, Volume image) {
        Grid block = mask.inside().grid();
        int voxel = Voxels.hottest(Blocks.cut(image, block).values(), Voxels.inside(mask.inside()));
        if (voxel < 0) {
            throw new InputException("Region " + mask.label() + " holds no number, so it gives no seed.");
        }
        return Voxels.position(block, voxel);
    }

    private static Vec3 hottest(Volume image, Examination examination) {
        int voxel = Voxels.hottest(image.values(), Voxels.where(image.grid(), any -> true));
        examination.warn("No start was given, so the outline starts at the image's hottest voxel, which may be the"
                + " bladder or the brain. Give a seed point, a box or a mask.");
        return Voxels.position(image.grid(), Math.max(0, voxel));
    }
}
