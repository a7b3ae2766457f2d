package org.merit.workflow.kinetics;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.Mask;
import org.merit.core.result.Result;
import org.merit.io.kinetics.BloodKind;
import org.merit.io.kinetics.DynamicImage;
import org.merit.io.kinetics.Region;
import org.merit.io.mask.MaskOptions;
import org.merit.io.mask.Masks;
import org.merit.pet.kinetics.Readings;

/** What the masks pick out of a dynamic image: the blood, the regions and the voxels to fit. */
final class ImageRegions {
    private final DynamicImage series;
    private final InputOptions input;
    private final VoxelOptions options;
    private final Workers workers;
    private final Result.Builder result;
    private final List<Mask> blood;

    ImageRegions(
            DynamicImage series, InputOptions input, VoxelOptions options, Workers workers, Result.Builder result) {
        this.series = series;
        this.input = input;
        this.options = options;
        this.workers = workers;
        this.result = result;
        Path file = input.mask() == null ? options.mask() : input.mask();
        blood = !input.fromScan() || file == null
                ? List.of()
                : read(file, input.region() == null ? List.of() : List.of(input.region()));
        if (blood.size() > 1) {
            throw new InputException("It has " + blood.size() + " regions. Name the blood with --input-region.")
                    .in(String.valueOf(file));
        }
    }

    Map<BloodKind, Readings> blood() {
        if (blood.isEmpty()) {
            return Map.of();
        }
        Region region = series.region(blood.get(0))
                .orElseThrow(() -> new InputException("The image is undefined throughout the region of blood."));
        return Map.of(BloodKind.WHOLE_BLOOD, region.curve());
    }

    /** The mask's regions, less the one that gives the input. */
    List<Region> regions() {
        if (options.mask() == null) {
            return List.of();
        }
        boolean shared =
                !blood.isEmpty() && (input.mask() == null || options.mask().equals(input.mask()));
        List<Mask> masks = read(options.mask(), options.maskOptions().labels()).stream()
                .filter(mask -> !shared || !mask.label().equals(blood.get(0).label()))
                .toList();
        List<Optional<Region>> curves = workers.map(masks.size(), n -> series.region(masks.get(n)));
        List<Region> regions = new ArrayList<>();
        for (int n = 0; n < masks.size(); n++) {
            String label = masks.get(n).label();
            curves.get(n)
                    .ifPresentOrElse(
                            regions::add,
                            () -> result.warning("The image is undefined throughout the region " + label + "."));
        }
        return regions;
    }

    /** Null for all. */
    boolean @Nullable [] within() {
        if (options.within() == null) {
            return null;
        }
        boolean[] where = new boolean[series.image().grid().voxels()];
        for (Mask mask : read(options.within(), List.of())) {
            Arrays.stream(series.voxels(mask)).forEach(at -> where[at] = true);
        }
        return where;
    }

    private List<Mask> read(Path file, List<String> labels) {
        MaskOptions given = options.maskOptions();
        MaskOptions chosen = new MaskOptions(labels, given.resample(), given.threshold());
        List<Mask> masks = Masks.read(file, series.image(), chosen, workers, result::warning);
        Masks.inputs(file).forEach(result::input);
        return masks;
    }
}
