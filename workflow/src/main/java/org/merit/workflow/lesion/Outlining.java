package org.merit.workflow.lesion;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntUnaryOperator;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Mask;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.measure.Outline;
import org.merit.measure.Segmenter;
import org.merit.measure.Site;
import org.merit.measure.Sites;
import org.merit.measure.shape.Agreement;
import org.merit.measure.shape.Blocks;
import org.merit.measure.shape.Voxels;

/** Outlines the lesions of one case, paints them into one label image, and measures what was painted. */
final class Outlining {
    /** An outline further than this from its seed is probably of something else. */
    private static final double STRAYED_MM = 10;

    private final Examination examination;
    private final Segmenter segmenter;
    private final Volume image;
    private final Volume labels;
    private final boolean amongOthers;
    private final List<Mask> masks = new ArrayList<>();

    private Outlining(Examination examination, Segmenter segmenter, boolean amongOthers) {
        this.examination = examination;
        this.segmenter = segmenter;
        this.amongOthers = amongOthers;
        image = examination.image().volume();
        labels = Volume.zeros(image.grid(), Unit.LABEL);
    }

    /** @param painted takes each segmenter's label image, in the image's voxel order */
    static void run(Examination examination, SegmentSettings settings, BiConsumer<Segmenter, Volume> painted) {
        for (Segmenter segmenter : settings.segmenters()) {
            if (segmenter.needsSuv() && examination.image().suv() == null) {
                throw new InputException(segmenter.name() + " needs an image in SUV. "
                                + examination.image().whyNoSuv())
                        .in(examination.subject().image());
            }
        }
        List<Start> starts = Start.all(settings, examination);
        List<List<Mask>> drawn =
                starts.stream().<List<Mask>>map(start -> new ArrayList<>()).toList();
        for (Segmenter segmenter : settings.segmenters()) {
            Outlining outlining = new Outlining(examination, segmenter, settings.compares());
            painted.accept(segmenter, outlining.run(starts));
            for (int i = 0; i < starts.size(); i++) {
                Mask mask = outlining.masks.get(i);
                String name = starts.get(i).given() == null ? mask.label() : "Outline";
                drawn.get(i).add(new Mask(settings.compares() ? segmenter.name() : name, mask.inside()));
            }
        }
        for (int i = 0; i < starts.size(); i++) {
            examination.picture(
                    starts.get(i).label(), drawn.get(i), starts.get(i).given());
        }
    }

    /** An outline on the smallest block that holds it, and the value that it started from. */
    private record Found(Outline outline, double highest) {}

    private Volume run(List<Start> starts) {
        List<Found> found = examination.workers().map(starts.size(), i -> find(starts.get(i)));
        boolean numbered = starts.stream().allMatch(start -> start.label().matches("[1-9]\\d{0,6}"))
                && starts.stream().map(Start::label).distinct().count() == starts.size();
        IntUnaryOperator value = i -> numbered ? Integer.parseInt(starts.get(i).label()) : i + 1;
        for (int i = 0; i < starts.size(); i++) {
            masks.add(paint(starts.get(i).label(), found.get(i).outline().mask(), value.applyAsInt(i)));
        }
        List<Row> rows = examination.measure(masks);
        examination.workers().forEach(starts.size(), i -> {
            Outline outline = found.get(i).outline();
            if (amongOthers) {
                rows.get(i).with("method", segmenter.name());
            }
            rows.get(i)
                    .with("segmentation", segmenter.name())
                    .with("threshold", outline.level())
                    .with("reached_limit", outline.reachedLimit())
                    .with("mask_value", value.applyAsInt(i));
            Mask given = starts.get(i).given();
            if (given != null) {
                rows.get(i).with(Agreement.of(given.inside(), masks.get(i).inside(), image.grid()));
            }
        });
        for (int i = 0; i < starts.size(); i++) {
            check(starts.get(i), found.get(i), rows.get(i));
        }
        return labels;
    }

    private Found find(Start start) {
        Site site = start.site().get();
        Volume patch = site.patch(image);
        Outline outline = segmenter.outline(patch, site);
        Volume mask = Blocks.cut(outline.mask(), Blocks.inOrderOf(image.grid(), Cropping.support(outline.mask())));
        return new Found(new Outline(mask, outline.reachedLimit(), outline.level()), site.highest(patch));
    }

    /** A voxel can hold one label, so the first outline to reach it keeps it. */
    private Mask paint(String label, Volume mask, int value) {
        Grid block = mask.grid();
        Vec3 first = image.grid().indexOf(block.origin());
        float[] kept = new float[block.voxels()];
        Voxels.marked(Voxels.inside(mask)).forEach(voxel -> {
            int at = image.grid()
                    .index(
                            (int) Math.round(first.x()) + Voxels.coordinate(block, voxel, 0),
                            (int) Math.round(first.y()) + Voxels.coordinate(block, voxel, 1),
                            (int) Math.round(first.z()) + Voxels.coordinate(block, voxel, 2));
            if (labels.values()[at] == 0) {
                labels.values()[at] = value;
                kept[voxel] = 1;
            }
        });
        Volume inside = new Volume(block, Unit.FRACTION, kept);
        if (inside.sum() < mask.sum()) {
            examination.warn(region(label) + " overlaps an earlier one, which keeps the "
                    + Math.round(mask.sum() - inside.sum()) + " voxels that they share.");
        }
        return new Mask(label, inside);
    }

    private String region(String label) {
        return "Region " + label + (amongOthers ? " by " + segmenter.name() : "");
    }

    private void check(Start start, Found found, Row row) {
        String region = region(start.label());
        Volume mask = found.outline().mask();
        if (mask.sum() == 0) {
            examination.warn(region + " is empty: " + segmenter.name() + " finds nothing where it starts.");
            return;
        }
        if (found.outline().reachedLimit()) {
            examination.warn(region + " ran into its surroundings and was stopped " + start.limit()
                    + ". Its volume depends on that limit.");
        }
        if (row.get("max") instanceof Double max && max > found.highest()) {
            examination.warn(
                    region + " took in a voxel hotter than any where it started, perhaps of a neighbouring organ.");
        }
        Vec3 seed = start.seed();
        if (seed != null
                && Voxels.marked(Voxels.inside(mask))
                        .noneMatch(voxel ->
                                Voxels.position(mask.grid(), voxel).minus(seed).length() <= STRAYED_MM)) {
            examination.warn(region + " lies more than " + Numbers.plain(STRAYED_MM) + " mm from its seed "
                    + Sites.text(seed) + ". Check that the seed is in the lesion, and in LPS.");
        }
    }
}
