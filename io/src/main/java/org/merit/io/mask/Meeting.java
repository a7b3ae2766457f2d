package org.merit.io.mask;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Interpolation;
import org.merit.core.image.Mask;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** Brings the regions of one file onto one image, and says what that did to them. */
final class Meeting {
    private final Grid image;
    private final MaskOptions options;
    private final Workers workers;
    private final Consumer<String> warnings;
    private final Set<String> said = new HashSet<>();
    private final Room room = new Room();

    Meeting(Grid image, MaskOptions options, Workers workers, Consumer<String> warnings) {
        this.image = image;
        this.options = options;
        this.workers = workers;
        this.warnings = warnings;
    }

    Grid image() {
        return image;
    }

    MaskOptions options() {
        return options;
    }

    Room room() {
        return room;
    }

    void warn(String text) {
        if (said.add(text)) {
            warnings.accept(text);
        }
    }

    /** Refuses voxels that are not the image's, unless the user asked for resampling, which is then reported. */
    void admit(Grid mask) {
        if (Interpolation.overlap(mask, image) == null) {
            throw new InputException("The mask does not overlap its image: " + describe(mask)
                    + " Check that both come from one scan, and that no converter dropped or mirrored the position.");
        }
        if (Lattice.shared(mask, image)) {
            return;
        }
        if (!options.resample()) {
            throw new InputException("The mask's voxels are not the image's: " + describe(mask)
                    + " If it does belong to this image, add --resample-mask.");
        }
        warn("The mask was resampled by nearest neighbour: " + describe(mask));
    }

    /** The chosen regions. One that has no voxel in the image is left out, unless it was asked for by name. */
    List<Mask> masks(List<Region> regions) {
        if (regions.isEmpty()) {
            throw new InputException("The mask has no voxels. Check that it was saved with its regions"
                    + (options.threshold() == null ? "." : ", or lower --mask-threshold."));
        }
        List<Mask> masks = new ArrayList<>();
        List<String> lost = new ArrayList<>();
        for (Region region : Region.chosen(regions, options.labels())) {
            Volume own = region.draw().get();
            Volume inside = own == null ? null : place(region.name(), own);
            if (inside == null) {
                lost.add(region.name());
            } else {
                room.keep(inside.grid());
                masks.add(new Mask(region.name(), inside));
            }
        }
        String names =
                lost.stream().limit(20).collect(Collectors.joining(", ")) + (lost.size() > 20 ? " and more" : "");
        if (masks.isEmpty() || !(lost.isEmpty() || options.labels().isEmpty())) {
            throw new InputException("The mask has no voxels in the image for: " + names + ". Each is empty, does not"
                    + " overlap the image, or falls between voxel centres. Check that both come from one scan.");
        }
        if (!lost.isEmpty()) {
            warn("Left out, having no voxels in the image: " + names + ".");
        }
        return masks;
    }

    void warnCut(String name) {
        warn("The region " + name + " reaches beyond the image. Only the part inside is used.");
    }

    /** On a shared lattice the nearest voxel is the same voxel, so flips and swaps are undone exactly. */
    private @Nullable Volume place(String name, Volume own) {
        Grid block = Interpolation.overlap(own.grid(), image);
        if (block == null) {
            return null;
        }
        boolean same = room.check(block).matches(own.grid());
        Volume inside = same ? new Volume(block, own.unit(), own.values()) : Interpolation.nearest(own, block, workers);
        Grid support = Cropping.support(inside);
        Volume tight = support.voxels() == block.voxels() ? inside : Cropping.to(inside, support);
        if (support.voxels() == 1 && tight.values()[0] == 0) {
            return null;
        }
        if (!same && isCut(own)) {
            warnCut(name);
        }
        return tight;
    }

    private boolean isCut(Volume own) {
        Grid grid = own.grid();
        Vec3 step = image.indexOf(image.origin().plus(grid.stepI()));
        for (int k = 0; k < grid.nz(); k++) {
            for (int j = 0; j < grid.ny(); j++) {
                Vec3 start = image.indexOf(grid.position(0, j, k));
                for (int i = 0; i < grid.nx(); i++) {
                    if (own.get(i, j, k) != 0
                            && !Interpolation.holds(
                                    image,
                                    start.x() + i * step.x(),
                                    start.y() + i * step.y(),
                                    start.z() + i * step.z())) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private String describe(Grid mask) {
        return "it has " + where(mask) + ", and the image " + where(image) + ".";
    }

    private static String where(Grid grid) {
        Vec3 centre = grid.centre();
        return grid.describe()
                + String.format(Locale.ROOT, " about (%.2f, %.2f, %.2f) in LPS", centre.x(), centre.y(), centre.z());
    }
}
