package org.merit.pet.phantom;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** The part of a label map around one bed position, on cubic voxels, with its unlabelled body filled in. */
final class MappedBody {
    private static final double MAX_WIDTH_MM = 1000;
    private static final double FAT_DEPTH_MM = 12;
    private static final double MAX_MISPLACED = 0.15;
    private static final int MAX_REGIONS = 256;

    /** Labels that rightly lie on gas in a CT. */
    private static final Set<Tissue> AIRY =
            Set.of(Tissue.AIR, Tissue.LUNG, Tissue.BOWEL, Tissue.STOMACH, Tissue.BODY, Tissue.LUNG_INSERT);

    private final List<Region> regions = new ArrayList<>(Anatomy.STANDARD);
    private final Grid grid;
    private final byte[] codes;
    private final boolean[] labelled;
    private final boolean[] body;
    private final @Nullable Volume attenuation;

    /** The CT has the labels' voxels, in any order. {@code whole} says that the labels draw the body's outline. */
    MappedBody(
            Volume labels, @Nullable Volume ctImage, Numbering numbering, boolean whole, double bedZ, double voxelMm) {
        Grid slab = slab(Orientation.aligned(labels.grid()), bedZ);
        double border = ctImage == null && !whole ? 2 * (Envelope.MARGIN_MM + voxelMm) : 0;
        Vec3 size = new Vec3(extent(slab, 0) + border, extent(slab, 1) + border, extent(slab, 2));
        grid = Voxels.within(size, slab.centre(), voxelMm);
        codes = new byte[grid.voxels()];
        labelled = new boolean[codes.length];
        sample(Orientation.reorder(labels, slab), numbering);
        if (ctImage == null) {
            body = whole ? labelled : Envelope.around(labelled, grid);
            boolean[] deep = Morphology.eroded(Morphology.filled(body, grid), grid, FAT_DEPTH_MM);
            fill(at -> false, at -> !deep[at]);
            attenuation = null;
        } else {
            Ct ct = new Ct(Orientation.reorder(ctImage, slab), grid);
            requireOverlap(ct);
            body = ct.body(labelled);
            fill(ct::isGas, ct::isFat);
            attenuation = ct.attenuation(body);
        }
    }

    Grid grid() {
        return grid;
    }

    double estimatedWeightKg() {
        return estimatedWeightKg(body, grid);
    }

    /** The median patient's weight, scaled by a body's median cross-section against that patient's waist. */
    static double estimatedWeightKg(boolean[] body, Grid grid) {
        int slice = grid.nx() * grid.ny();
        long[] areas = IntStream.range(0, grid.nz())
                .mapToLong(k -> IntStream.range(k * slice, (k + 1) * slice)
                        .filter(at -> body[at])
                        .count())
                .filter(area -> area > 0)
                .sorted()
                .toArray();
        return Torso.WEIGHT_KG * areas[areas.length / 2] * grid.spacingMm(0) * grid.spacingMm(1) / Torso.waistMm2();
    }

    Anatomy anatomy(double weightKg, double bedZ) {
        return new Anatomy(grid, codes, List.copyOf(regions), attenuation, weightKg, isocentre(body, grid, bedZ));
    }

    /** Puts the middle of a body's bounding box on the scanner's axis. */
    static Vec3 isocentre(boolean[] body, Grid grid, double bedZ) {
        int slice = grid.nx() * grid.ny();
        boolean[] shadow = new boolean[slice];
        for (int at = 0; at < body.length; at++) {
            shadow[at % slice] |= body[at];
        }
        IntSummaryStatistics i = IntStream.range(0, slice)
                .filter(at -> shadow[at])
                .map(at -> at % grid.nx())
                .summaryStatistics();
        IntSummaryStatistics j = IntStream.range(0, slice)
                .filter(at -> shadow[at])
                .map(at -> at / grid.nx())
                .summaryStatistics();
        Vec3 middle = grid.position((i.getMin() + i.getMax()) / 2.0, (j.getMin() + j.getMax()) / 2.0, 0);
        return new Vec3(middle.x(), middle.y(), bedZ);
    }

    /** The slices of an aligned grid from which a bed position gets trues or scatter. */
    static Grid slab(Grid all, double bedZ) {
        if (Math.max(extent(all, 0), extent(all, 1)) > MAX_WIDTH_MM
                || IntStream.range(0, 3).anyMatch(axis -> extent(all, axis) < 10)) {
            throw new InputException("The map is " + all.describe()
                    + ", which is not the size of a body. Check its voxel size and unit of length.");
        }
        double bed = (bedZ - all.origin().z()) / all.spacingMm(2);
        double reach = Torso.LENGTH_MM / 2 / all.spacingMm(2);
        int first = (int) Math.max(0, Math.round(bed - reach));
        int last = (int) Math.min(all.nz() - 1, Math.round(bed + reach));
        return all.block(0, 0, first, all.nx(), all.ny(), last - first + 1);
    }

    static double extent(Grid grid, int axis) {
        return grid.size(axis) * grid.spacingMm(axis);
    }

    /** Each voxel takes the label at its centre. */
    private void sample(Volume labels, Numbering numbering) {
        int[] codeOfLabel = codeTable(numbering);
        int[] is = nearest(labels.grid(), 0);
        int[] js = nearest(labels.grid(), 1);
        int[] ks = nearest(labels.grid(), 2);
        boolean any = false;
        for (int k = 0; k < grid.nz(); k++) {
            for (int j = 0; j < grid.ny(); j++) {
                int code = 0;
                for (int i = 0; i < grid.nx(); i++) {
                    int label = is[i] < 0 || js[j] < 0 || ks[k] < 0 ? 0 : Math.round(labels.get(is[i], js[j], ks[k]));
                    code = codeOfLabel[label] < 0 ? code : codeOfLabel[label];
                    codes[grid.index(i, j, k)] = (byte) code;
                    labelled[grid.index(i, j, k)] = label != 0;
                    any |= label != 0;
                }
            }
        }
        if (!any) {
            throw new InputException(
                    "No label near the bed position fills a voxel. Check the map, or choose another organ for the lesions.");
        }
    }

    private int[] codeTable(Numbering numbering) {
        int[] table = new int[LabelCensus.MAX_LABEL + 1];
        Arrays.fill(table, 1, table.length, -1);
        new TreeMap<>(numbering.regions()).forEach((label, region) -> {
            if (!regions.contains(region)) {
                regions.add(region);
            }
            table[label] = regions.indexOf(region);
        });
        if (regions.size() > MAX_REGIONS) {
            throw new InputException("tissues may give at most " + (MAX_REGIONS - Anatomy.STANDARD.size())
                    + " different SUVs. Let some labels share one.");
        }
        return table;
    }

    /** The source voxel under each of this grid's along an axis, or -1. The nudge settles ties the same way everywhere. */
    private int[] nearest(Grid source, int axis) {
        double shift = grid.origin().get(axis) - source.origin().get(axis);
        return IntStream.range(0, grid.size(axis))
                .map(n -> (int) Math.round((shift + n * grid.spacingMm(axis)) / source.spacingMm(axis) - 1e-3))
                .map(n -> n < source.size(axis) ? n : -1)
                .toArray();
    }

    private void requireOverlap(Ct ct) {
        boolean[] solid = ofRegions(tissue -> !AIRY.contains(tissue));
        double organs = 0;
        double onGas = 0;
        for (int at = 0; at < codes.length; at++) {
            if (solid[codes[at] & 0xff]) {
                organs++;
                onGas += ct.isGas(at) ? 1 : 0;
            }
        }
        if (onGas > MAX_MISPLACED * organs) {
            throw new InputException(Math.round(100 * onGas / organs)
                    + "% of the solid organs lie on air in the CT. Check that the two files belong together,"
                    + " that neither is flipped, and that each label has the right tissue.");
        }
    }

    /** Unlabelled body becomes fat and muscle, and gas in it or in the gut takes no tracer. */
    private void fill(IntPredicate isGas, IntPredicate isFat) {
        boolean[] gut = ofRegions(tissue -> tissue == Tissue.BOWEL || tissue == Tissue.STOMACH);
        for (int at = 0; at < codes.length; at++) {
            boolean plain = labelled[at] ? codes[at] == Tissue.BODY.label() : body[at];
            if ((plain || gut[codes[at] & 0xff]) && isGas.test(at)) {
                codes[at] = (byte) Tissue.AIR.label();
            } else if (plain) {
                codes[at] = (byte) (isFat.test(at) ? Tissue.FAT : Tissue.MUSCLE).label();
            }
        }
    }

    private boolean[] ofRegions(Predicate<Tissue> test) {
        boolean[] table = new boolean[regions.size()];
        for (int code = 0; code < table.length; code++) {
            table[code] = test.test(regions.get(code).tissue());
        }
        return table;
    }
}
