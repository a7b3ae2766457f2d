package org.merit.workflow.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.core.result.Result;
import org.merit.io.network.Network;
import org.merit.io.network.Tensor;

/** A network as a function of whole images. */
final class NetworkModel implements ImageModel {
    private final Network network;
    private final ModelOptions options;
    private final TensorAxes axes;
    private final long[] declared;
    private final List<Result.Input> files;

    NetworkModel(Network network, List<Result.Input> files, ModelOptions options) {
        this.network = network;
        this.options = options;
        axes = options.axes() == null ? TensorAxes.of(network.inputShape()) : new TensorAxes(options.axes());
        declared = axes.fit(network.inputShape());
        this.files = List.copyOf(files);
        if (!leavesSizeOpen() && (!options.tileVoxels().isEmpty() || options.padMultiple() > 1)) {
            throw new InputException("its input is fixed at " + Tensor.describe(declared)
                    + ", which Merit pads or tiles to. Remove the tile size and the multiple to pad to.");
        }
    }

    private boolean leavesSizeOpen() {
        return IntStream.range(0, 3).map(axes::place).anyMatch(place -> place >= 0 && declared[place] < 0);
    }

    @Override
    public Volume apply(Volume image, Workers workers, Progress progress) {
        requireFinite(image, "the image", "Replace such values, with 0 for instance.");
        Tiling tiling = tiling(image.grid());
        Volume output = Volume.zeros(image.grid(), image.unit());
        AtomicInteger done = new AtomicInteger();
        workers.forEach(tiling.count(), tile -> {
            run(tiling, tile, image, output);
            progress.update("Applying the model", done.incrementAndGet() / (double) tiling.count());
        });
        return finite(output);
    }

    /** Tries the first tile of an image that, like a PET image, has both zeros and values of a few SUV. */
    @Override
    public void check(Grid grid) {
        Volume image = Volume.zeros(grid, Unit.SUV);
        for (int at = 0; at < grid.voxels(); at++) {
            image.values()[at] = at % 11 * 0.25f;
        }
        Volume output = Volume.zeros(grid, Unit.SUV);
        run(tiling(grid), 0, image, output);
        finite(output);
    }

    private void run(Tiling tiling, int tile, Volume image, Volume output) {
        try {
            tiling.paste(network.run(tiling.cut(image.values(), tile)), tile, output.values());
        } catch (InputException e) {
            throw leavesSizeOpen() && options.padMultiple() == 1
                    ? new InputException(
                            e.getMessage() + " If it halves the image, as a U-Net does, add --pad-multiple 16, or"
                                    + " pad_multiple: 16 in a study, for four halvings.",
                            e)
                    : e;
        }
    }

    private static Volume finite(Volume output) {
        requireFinite(output, "its output", "Look for a logarithm of, or a division by, the zeros outside the body.");
        return output;
    }

    private static void requireFinite(Volume volume, String what, String mend) {
        for (float value : volume.values()) {
            if (!Float.isFinite(value)) {
                throw new InputException(what + " holds " + value + ". " + mend);
            }
        }
    }

    private Tiling tiling(Grid grid) {
        return new Tiling(grid, axes, declared, options);
    }

    @Override
    public String feeding(Grid grid) {
        return tiling(grid).describe();
    }

    @Override
    public Map<String, Object> settings() {
        Map<String, Object> settings = new LinkedHashMap<>();
        settings.put("axes", axes.letters());
        if (!options.tileVoxels().isEmpty()) {
            settings.put("tile_voxels", options.tileVoxels());
        }
        if (options.marginVoxels() != null) {
            settings.put("margin_voxels", options.marginVoxels());
        }
        settings.put("pad_multiple", options.padMultiple());
        settings.put("runtime", network.runtime());
        return settings;
    }

    @Override
    public List<Result.Input> files() {
        return files;
    }
}
