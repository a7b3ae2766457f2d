package org.merit.workflow.lesion;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Require;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Mask;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.io.image.ImageFiles;
import org.merit.io.image.ImageOptions;
import org.merit.io.image.Images;
import org.merit.io.image.LoadedImage;
import org.merit.io.mask.MaskOptions;
import org.merit.io.mask.Masks;
import org.merit.measure.shape.Agreement;
import org.merit.measure.shape.Blocks;
import org.merit.measure.shape.Staple;

/** {@code merit compare}: the agreement of masks with a reference, and their STAPLE consensus. */
public final class CompareMasks {
    private final Result.Builder result = Result.builder("compare", "Agreement of masks");
    private final List<Path> files;
    private final LoadedImage image;
    /** For each region, what each file has of it. */
    private final Map<String, Map<Integer, Mask>> regions = new LinkedHashMap<>();

    private CompareMasks(List<Path> files, LoadedImage image) {
        this.files = files;
        this.image = image;
    }

    /**
     * The masks and what to do with them.
     *
     * @param masks the reference first
     * @param image what the masks were drawn on; without it the reference, which must be a label image, gives the grid
     * @param consensus where to write the STAPLE consensus of all the masks
     */
    public record Request(
            List<Path> masks,
            @Nullable Path image,
            ImageOptions imageOptions,
            MaskOptions maskOptions,
            @Nullable Path consensus,
            boolean pictures) {
        public Request {
            masks = List.copyOf(masks);
            Require.between("The number of masks", masks.size(), 2, Staple.MAX_RATERS);
        }
    }

    public static Result run(Request request, Workers workers) {
        CompareMasks work = new CompareMasks(request.masks(), readImage(request, workers));
        List<Result.Input> inputs = new ArrayList<>(work.image.inputs());
        work.image.warnings().forEach(work.result::warning);
        work.read(request.maskOptions(), workers);
        request.masks().forEach(file -> inputs.addAll(Masks.inputs(file)));
        inputs.forEach(work.result::input);
        work.compare(workers);
        Path target = request.consensus();
        if (target != null) {
            ImageFiles.checkTarget(
                    target, inputs.stream().map(input -> Path.of(input.path())).toList());
            work.fuse(target);
        }
        if (request.pictures()) {
            work.draw();
        }
        return work.result
                .setting("labels", request.maskOptions().labels())
                .setting("resample_mask", request.maskOptions().resample())
                .setting("mask_threshold", request.maskOptions().threshold())
                .build();
    }

    private static LoadedImage readImage(Request request, Workers workers) {
        Path image = request.image();
        if (image != null) {
            return Images.read(image, request.imageOptions(), workers);
        }
        try {
            return Images.readStored(request.masks().get(0), ImageOptions.NONE, workers);
        } catch (InputException e) {
            throw new InputException(e.getMessage() + " If it is an RTSTRUCT or a SEG, name its scan with --image.", e);
        }
    }

    /** Regions are paired by label, unless each file has just one. */
    private void read(MaskOptions options, Workers workers) {
        List<List<Mask>> all = files.stream()
                .map(file -> Masks.read(file, image, options, workers, result::warning))
                .toList();
        boolean single = all.stream().allMatch(masks -> masks.size() == 1);
        for (int file = 0; file < all.size(); file++) {
            for (Mask mask : all.get(file)) {
                String label = (single ? all.get(0).get(0) : mask).label();
                if (!label.equals(mask.label())) {
                    result.warning(files.get(file) + ": its only region, " + mask.label()
                            + ", is compared with the reference's only region, " + label + ".");
                }
                if (regions.computeIfAbsent(label, unused -> new TreeMap<>()).put(file, mask) != null) {
                    throw new InputException("Two regions are named " + label + ". Rename one.").in(files.get(file));
                }
            }
        }
    }

    /** A file's voxels of a region, which may be none. */
    private Volume inside(String label, int file) {
        Map<Integer, Mask> found = Objects.requireNonNull(regions.get(label));
        Mask mask = found.get(file);
        return mask == null
                ? Volume.zeros(found.values().iterator().next().inside().grid(), Unit.FRACTION)
                : mask.inside();
    }

    private void compare(Workers workers) {
        List<String> labels = List.copyOf(regions.keySet());
        List<Row> rows = workers.map(labels.size() * (files.size() - 1), i -> {
            String label = labels.get(i % labels.size());
            int file = 1 + i / labels.size();
            Volume reference = inside(label, 0);
            Volume other = inside(label, file);
            return new Row()
                    .with("mask", files.get(file).toString())
                    .with("label", label)
                    .with(Agreement.of(reference, other, image.grid()))
                    .with("volume_ml", other.sum() * image.grid().voxelMl())
                    .with("reference_ml", reference.sum() * image.grid().voxelMl());
        });
        regions.forEach((label, found) -> IntStream.range(0, files.size())
                .filter(file -> !found.containsKey(file))
                .forEach(file ->
                        result.warning(files.get(file) + " has no region " + label + ", so it counts as empty.")));
        result.answer("Compared " + LesionReport.count(labels.size(), "region") + " of "
                + LesionReport.count(files.size() - 1, "mask") + " with " + files.get(0) + ".");
        result.table(
                "agreement",
                "Agreement with the reference",
                "Distances are between the centres of surface voxels.",
                Row.table(rows),
                NamedTable.Shown.SUMMARY);
    }

    private void fuse(Path target) {
        if (regions.size() > 1) {
            throw new InputException("A consensus is of one region, but the masks hold " + regions.size()
                    + ". Choose one with --label.");
        }
        String label = regions.keySet().iterator().next();
        List<Volume> masks = IntStream.range(0, files.size())
                .mapToObj(file -> inside(label, file))
                .toList();
        Grid block = Blocks.around(masks.stream().map(Volume::grid).toList(), 0, image.grid());
        Staple staple = Staple.of(
                masks.stream().map(mask -> Blocks.cut(mask, block)).toList(),
                image.grid().voxels());
        Volume consensus = staple.consensus();
        ImageFiles.write(Blocks.cut(consensus, image.grid()).withUnit(Unit.LABEL), target);
        Table.Builder raters = Table.withColumns("mask", "sensitivity", "specificity", "dice");
        for (int file = 0; file < files.size(); file++) {
            Staple.Rater rater = staple.raters().get(file);
            double dice = Agreement.of(consensus, masks.get(file), image.grid()).dice();
            raters.row(files.get(file).toString(), rater.sensitivity(), rater.specificity(), dice);
        }
        if (files.size() < 3) {
            result.warning("Two masks cannot tell STAPLE which of them is the better. Give three or more.");
        }
        result.answer("Wrote " + target + ": the STAPLE consensus, of "
                + Numbers.rounded(consensus.sum() * block.voxelMl(), 4) + " ml.");
        result.table(
                "raters",
                "Against the consensus",
                "Specificity is over the whole image.",
                raters.build(),
                NamedTable.Shown.SUMMARY);
    }

    private void draw() {
        List<OutlinePicture> pictures = regions.entrySet().stream()
                .limit(Math.max(1, Subjects.MOST_PICTURES / files.size()))
                .map(region -> OutlinePicture.of(
                        "Region " + region.getKey(),
                        image,
                        region.getValue().entrySet().stream()
                                .map(one -> new Mask(
                                        (one.getKey() + 1) + ": "
                                                + files.get(one.getKey()).getFileName(),
                                        one.getValue().inside()))
                                .toList()))
                .toList();
        LesionReport.addPictures(result, pictures, regions.size());
    }
}
