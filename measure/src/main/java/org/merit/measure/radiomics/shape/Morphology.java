package org.merit.measure.radiomics.shape;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.measure.radiomics.feature.Feature;
import org.merit.measure.radiomics.feature.Roi;
import org.merit.measure.shape.LongestAxis;

/**
 * The 29 morphological features of IBSI-1 (Zwanenburg et al., Radiology 2020; 295:328), in millimetres. Volume, area,
 * diameter, boxes, hull and enclosing ellipsoid come from the marching-cubes mesh, and exist even for one voxel. The
 * principal axes come from the covariance of the voxel centres, with divisor n - 1. The axis-aligned box follows the
 * voxel axes, and is skewed if they are.
 */
public final class Morphology {
    private static final List<String> TAGS = Stream.of(
                    "volume",
                    "vol_approx",
                    "area_mesh",
                    "av",
                    "comp_1",
                    "comp_2",
                    "sph_dispr",
                    "sphericity",
                    "asphericity",
                    "com",
                    "diam",
                    "pca_maj_axis",
                    "pca_min_axis",
                    "pca_least_axis",
                    "pca_elongation",
                    "pca_flatness",
                    "vol_dens_aabb",
                    "area_dens_aabb",
                    "vol_dens_ombb",
                    "area_dens_ombb",
                    "vol_dens_aee",
                    "area_dens_aee",
                    "vol_dens_mvee",
                    "area_dens_mvee",
                    "vol_dens_conv_hull",
                    "area_dens_conv_hull",
                    "integ_int",
                    "moran_i",
                    "geary_c")
            .map(name -> "morph_" + name)
            .toList();

    static final String ONE_VOXEL = "the region has one voxel";
    private static final String FLAT = "the region's voxels lie in one plane";
    private static final String OUT_OF_RANGE = "the value is too large or too small to compute";

    private final List<Feature> features = new ArrayList<>();
    private final Solid mesh;

    private Morphology(Solid mesh) {
        this.mesh = mesh;
    }

    /** In the standard's order, with or without Moran's I and Geary's C, which come last. */
    public static List<String> tags(boolean autocorrelation) {
        return autocorrelation ? TAGS : TAGS.subList(0, TAGS.size() - 2);
    }

    /** In the order of {@link #tags}. */
    public static List<Feature> features(Roi roi, boolean autocorrelation) {
        Grid box = roi.box();
        Runs shape = Runs.of(box, roi.shape());
        Runs intensity = Runs.of(box, roi.voxels());
        Spread spread = Spread.of(box, shape);
        List<Spread.Axis> axes = spread.axes();
        Hull hull = new Hull(Outline.of(box, roi.shape(), shape));
        Polytope polytope = hull.polytope(box);
        double sum = 0;
        for (double value : roi.values()) {
            sum += value;
        }
        double mean = sum / roi.values().length;

        Morphology list = new Morphology(Mesh.of(box, roi.shape(), shape));
        list.addSizes(shape.voxels() * Lattice.voxelMm3(box));
        Vec3 centre = spread.mean().plus(Lattice.stepMm(box, shape.i(0), shape.j(0), shape.k(0)));
        list.add(centreOfMassMm(roi, intensity).minus(centre).length(), "the intensities sum to zero");
        list.add(LongestAxis.mm(polytope.vertices(), centre.minus(box.centre().minus(box.origin()))));
        double[] semiMm = axes.stream()
                .mapToDouble(axis -> 2 * Math.sqrt(axis.variance() * shape.voxels() / (shape.voxels() - 1)))
                .toArray();
        list.addAxes(semiMm);
        list.addDensities(alignedBox(box, shape), OUT_OF_RANGE);
        list.addDensities(OrientedBox.around(polytope, box, axes), OUT_OF_RANGE);
        list.addDensities(
                semiMm[2] > 0 ? Solid.ellipsoid(semiMm[0], semiMm[1], semiMm[2]) : new Solid(0, 0),
                shape.voxels() == 1 ? ONE_VOXEL : FLAT);
        list.addDensities(EnclosingEllipsoid.around(polytope.vertices()), OUT_OF_RANGE);
        list.addDensities(hull.solid(box), OUT_OF_RANGE);
        list.add(mean * list.mesh.volumeMm3());
        if (autocorrelation) {
            Autocorrelation found = Autocorrelation.of(box, intensity, roi.values(), mean);
            list.add(found.moran(), found.reasonIfUndefined());
            list.add(found.geary(), found.reasonIfUndefined());
        }
        return List.copyOf(list.features);
    }

    private void addSizes(double countedMm3) {
        double volume = mesh.volumeMm3();
        double area = mesh.areaMm2();
        double compactness = 36 * Math.PI * volume * volume / (area * area * area);
        double sphericity = Math.cbrt(compactness);
        add(volume);
        add(countedMm3);
        add(area);
        add(area / volume);
        add(Math.sqrt(compactness) / (6 * Math.PI));
        add(compactness);
        add(1 / sphericity);
        add(sphericity);
        add(1 / sphericity - 1);
    }

    private void addAxes(double[] semiMm) {
        for (double semi : semiMm) {
            add(2 * semi, ONE_VOXEL);
        }
        add(semiMm[1] / semiMm[0], ONE_VOXEL);
        add(semiMm[2] / semiMm[0], ONE_VOXEL);
    }

    private void addDensities(Solid other, String reasonIfEmpty) {
        add(mesh.volumeMm3() / other.volumeMm3(), reasonIfEmpty);
        add(mesh.areaMm2() / other.areaMm2(), reasonIfEmpty);
    }

    private void add(double value) {
        add(value, OUT_OF_RANGE);
    }

    private void add(double value, String reasonIfUndefined) {
        features.add(Feature.of(TAGS.get(features.size()), value, reasonIfUndefined));
    }

    /** The mesh reaches half a voxel beyond the outermost centres. */
    private static Solid alignedBox(Grid grid, Runs shape) {
        double voxels = (double) shape.size(0) * shape.size(1) * shape.size(2);
        double areaMm2 = 0;
        for (int axis = 0; axis < 3; axis++) {
            areaMm2 += 2 * voxels / shape.size(axis) * Lattice.faceMm2(grid, axis);
        }
        return new Solid(voxels * Lattice.voxelMm3(grid), areaMm2);
    }

    /** From the box's first voxel; not a number if the intensities cancel to within rounding. */
    private static Vec3 centreOfMassMm(Roi roi, Runs runs) {
        double[] values = roi.values();
        double i = 0;
        double j = 0;
        double k = 0;
        double total = 0;
        double magnitude = 0;
        for (int run = 0; run < runs.count(); run++) {
            double sum = 0;
            for (int n = 0; n < runs.length(run); n++) {
                double value = values[runs.before(run) + n];
                sum += value;
                i += value * n;
                magnitude += Math.abs(value);
            }
            i += sum * runs.i(run);
            j += sum * runs.j(run);
            k += sum * runs.k(run);
            total += sum;
        }
        return Lattice.stepMm(roi.box(), i, j, k).times(Math.abs(total) > 1e-12 * magnitude ? 1 / total : Double.NaN);
    }
}
