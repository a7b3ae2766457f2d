package org.merit.pet.phantom;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Mask;
import org.merit.core.image.Orientation;
import org.merit.core.image.Resampling;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/**
 * A lesion that a patient's PET image already shows: one connected part of a mask. Its true values are those of the
 * image's own voxels in it, with negative ones taken as zero.
 *
 * @param label of the mask's region that it is part of
 * @param inside 1 in the lesion, on the smallest aligned block of the image's grid that holds it
 */
public record OwnLesion(String label, Volume inside, Vec3 centre, double suvMean, double suvMax) {
    private static final int MOST_PARTS = 500;

    /** The parts of a region that are joined through faces, in the order of their first voxels. */
    public static List<OwnLesion> of(Mask region, Volume suv) {
        Volume inside = Orientation.aligned(region.inside());
        Grid grid = inside.grid();
        float[] uptake =
                Orientation.aligned(Cropping.to(suv, region.inside().grid())).values();
        boolean[] left = new boolean[grid.voxels()];
        Arrays.stream(where(grid, at -> inside.values()[at] > 0)).forEach(at -> left[at] = true);
        List<OwnLesion> parts = new ArrayList<>();
        for (int first = 0; first < left.length; first++) {
            if (left[first]) {
                if (parts.size() == MOST_PARTS) {
                    throw new InputException("The mask's region " + region.label() + " falls into more than "
                            + MOST_PARTS + " parts. Give a mask of the lesions alone.");
                }
                boolean[] seed = new boolean[left.length];
                seed[first] = true;
                boolean[] part = Morphology.connected(left, seed, grid, true);
                int[] voxels = where(grid, at -> part[at]);
                Arrays.stream(voxels).forEach(at -> left[at] = false);
                parts.add(part(region.label(), grid, voxels, uptake));
            }
        }
        return parts;
    }

    private static int[] where(Grid grid, IntPredicate test) {
        return IntStream.range(0, grid.voxels()).filter(test).toArray();
    }

    private static OwnLesion part(String label, Grid grid, int[] voxels, float[] uptake) {
        Volume inside = Volume.zeros(grid, Unit.FRACTION);
        Vec3 sum = Vec3.ZERO;
        for (int at : voxels) {
            inside.values()[at] = 1;
            int row = at / grid.nx();
            int slice = row / grid.ny();
            sum = sum.plus(grid.position(at % grid.nx(), row % grid.ny(), slice));
        }
        DoubleSummaryStatistics suv =
                Arrays.stream(voxels).mapToDouble(at -> Math.max(0, uptake[at])).summaryStatistics();
        return new OwnLesion(
                label,
                Cropping.to(inside, Cropping.support(inside)),
                sum.times(1.0 / voxels.length),
                suv.getAverage(),
                suv.getMax());
    }

    public double volumeMl() {
        return inside.sum() * inside.grid().voxelMl();
    }

    /** Its lowest point along the axis. */
    public double lowZMm() {
        return inside.grid().position(0, 0, -0.5).z();
    }

    public double highZMm() {
        return inside.grid().position(0, 0, inside.grid().nz() - 0.5).z();
    }

    /** The body that was made from the same image, with these lesions labelled. Its activity is left as it is. */
    public static Patient marked(Patient body, List<OwnLesion> own) {
        Volume labels = new Volume(
                body.labels().grid(), Unit.LABEL, body.labels().values().clone());
        List<Lesion> lesions = new ArrayList<>();
        for (OwnLesion one : own) {
            lesions.add(one.markedIn(body, lesions.size() + 1, labels));
        }
        return new Patient(body.activity(), body.attenuation(), labels, lesions, body.weightKg(), body.isocentre());
    }

    private Lesion markedIn(Patient body, int number, Volume labels) {
        Grid grid = labels.grid();
        Volume shares = Resampling.byOverlap(inside, grid);
        int[] filled = where(grid, at -> shares.values()[at] > 0);
        Map<Integer, Double> ml = new TreeMap<>();
        for (int at : filled) {
            ml.merge((int) body.labels().values()[at], shares.values()[at] * grid.voxelMl(), Double::sum);
        }
        ml.remove(Tissue.AIR.label());
        if (ml.values().stream().mapToDouble(Double::doubleValue).sum() < volumeMl() / 2) {
            throw new InputException("Most of the mask's region " + label + " at z = " + Math.round(centre.z())
                    + " mm lies outside the body in the CT. Check that the PET, the CT and the mask are aligned.");
        }
        int commonest =
                Collections.max(ml.entrySet(), Map.Entry.comparingByValue()).getKey();
        String organ = Arrays.stream(Tissue.values())
                .filter(tissue -> tissue.label() == commonest)
                .findFirst()
                .orElseThrow()
                .text();
        Lesion lesion = new Lesion(
                number, organ, Cropping.to(shares, Cropping.support(shares)), centre, volumeMl(), suvMean, suvMax);
        Arrays.stream(filled)
                .filter(at -> shares.values()[at] >= 0.5)
                .forEach(at -> labels.values()[at] = lesion.label());
        return lesion;
    }
}
