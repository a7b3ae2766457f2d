package org.merit.pet.estimation;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Resampling;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.pet.phantom.Lesion;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.Tissue;

/**
 * A patient as regions that cover all of the activity: each tissue, in the order of its label, and then each lesion. A
 * region's <em>level</em> is its SUV where it fills a voxel. Lesions share their edge voxels with the tissue there, and
 * a test object's water shares its own with the walls.
 */
public final class Partition {
    private static final Tissue[] TISSUES = Tissue.values();

    /** A region that the field holds less of has no mean. */
    private static final double LEAST_TISSUE_ML = 1;

    private static final double LEAST_LESION_SHARE = 0.99;

    private final Patient patient;
    private final Grid grid;
    private final List<Tissue> tissues;

    /** For each voxel, the label of its tissue, or 0 for none, and the share that this fills. */
    private final byte[] owners;

    private final float[] shares;

    /** The voxels that count towards a tissue's mean: those with its label that no lesion touches. */
    private final BitSet pure = new BitSet();

    /** A region's volume within a field, and its mean there, which is NaN if the field holds too little of it. */
    public record Mean(double volumeMl, double suv) {}

    public Partition(Patient patient) {
        this.patient = patient;
        grid = patient.activity().grid();
        owners = new byte[grid.voxels()];
        shares = new float[owners.length];
        float[] labels = patient.labels().values();
        float[] activity = patient.activity().values();
        boolean inWater = IntStream.range(0, labels.length).anyMatch(i -> labels[i] == Tissue.WATER.label());
        Tissue rest = inWater ? Tissue.WATER : Tissue.BODY;
        for (int i = 0; i < labels.length; i++) {
            boolean named = labels[i] < TISSUES.length && TISSUES[(int) labels[i]].suv() > 0;
            Tissue tissue = named ? TISSUES[(int) labels[i]] : activity[i] > 0 ? rest : Tissue.AIR;
            owners[i] = (byte) tissue.label();
            shares[i] = tissue == Tissue.WATER ? activity[i] : 1;
            pure.set(i, named || tissue == Tissue.BODY);
        }
        patient.lesions().forEach(this::carve);
        boolean[] present = new boolean[TISSUES.length];
        for (byte owner : owners) {
            present[owner] = true;
        }
        tissues = Stream.of(TISSUES)
                .filter(tissue -> tissue != Tissue.AIR && present[tissue.label()])
                .toList();
    }

    private void carve(Lesion lesion) {
        float[] activity = patient.activity().values();
        boolean even = lesion.suvMax() < 1.0001 * lesion.suvMean();
        forEachVoxel(lesion, (at, share) -> {
            if (patient.labels().values()[at] >= TISSUES.length) {
                owners[at] = (byte) Tissue.named(lesion.organ()).label();
            }
            // Around an even lesion, what is left of the activity tells water from a wall.
            shares[at] = (float) Math.max(
                    0,
                    owners[at] == Tissue.WATER.label() && even ? activity[at] - share * lesion.suvMean() : 1 - share);
            pure.clear(at);
        });
    }

    public int size() {
        return tissues.size() + patient.lesions().size();
    }

    /** The first regions. */
    public List<Tissue> tissues() {
        return tissues;
    }

    /** The region of the tissue that a lesion lies in, by the lesion's place in the patient's list. */
    int host(int lesion) {
        return tissues.indexOf(Tissue.named(patient.lesions().get(lesion).organ()));
    }

    Patient patient() {
        return patient;
    }

    /** The true levels, over the whole patient. */
    public double[] levels() {
        float[] activity = patient.activity().values();
        double[] totals = new double[TISSUES.length];
        double[] filled = new double[TISSUES.length];
        pure.stream().forEach(i -> {
            totals[owners[i]] += activity[i];
            filled[owners[i]] += shares[i];
        });
        return DoubleStream.concat(
                        tissues.stream()
                                .mapToInt(Tissue::label)
                                .mapToDouble(n -> filled[n] > 0 ? totals[n] / filled[n] : 0),
                        patient.lesions().stream().mapToDouble(Lesion::suvMean))
                .toArray();
    }

    /** The activity that these levels stand for. */
    Volume paint(double[] levels) {
        float[] ofLabel = new float[TISSUES.length];
        IntStream.range(0, tissues.size()).forEach(k -> ofLabel[tissues.get(k).label()] = (float) levels[k]);
        float[] values = new float[owners.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = ofLabel[owners[i]] * shares[i];
        }
        for (int n = 0; n < patient.lesions().size(); n++) {
            double level = levels[tissues.size() + n];
            forEachVoxel(patient.lesions().get(n), (at, share) -> values[at] += (float) (level * share));
        }
        return new Volume(grid, Unit.SUV, values);
    }

    /** The share of each voxel that a region fills. */
    Volume shape(int region) {
        if (region >= tissues.size()) {
            return patient.lesions().get(region - tissues.size()).fraction();
        }
        Volume whole = paint(
                IntStream.range(0, size()).mapToDouble(k -> k == region ? 1 : 0).toArray());
        return Cropping.to(whole, Cropping.support(whole));
    }

    /** The true means within the slices of an image's grid. A lesion's is that of its own uptake. */
    public List<Mean> truth(Grid field) {
        List<Mean> means = new ArrayList<>(means(patient.activity(), field, true));
        for (int k = tissues.size(); k < means.size(); k++) {
            double own = patient.lesions().get(k - tissues.size()).suvMean();
            means.set(
                    k,
                    new Mean(means.get(k).volumeMl(), Double.isNaN(means.get(k).suv()) ? Double.NaN : own));
        }
        return means;
    }

    /** For each region, its mean within those slices when its level is 1: below 1 where it fills voxels in part. */
    public double[] filling(Grid field) {
        List<Mean> means = means(new Volume(grid, Unit.FRACTION, shares), field, true);
        return IntStream.range(0, size())
                .mapToDouble(
                        k -> k < tissues.size() || Double.isNaN(means.get(k).suv())
                                ? means.get(k).suv()
                                : 1)
                .toArray();
    }

    /** An aligned image's mean in each region, with each voxel weighted by its share of the region. */
    public double[] means(Volume image) {
        return means(Resampling.byOverlap(image, grid), image.grid(), false).stream()
                .mapToDouble(Mean::suv)
                .toArray();
    }

    /** Values that are not {@code whole} were taken as zero beyond the field, so their end slices are weighted already. */
    private List<Mean> means(Volume volume, Grid field, boolean whole) {
        double low = grid.indexOf(field.position(0, 0, -0.5)).z();
        double high = grid.indexOf(field.position(0, 0, field.nz() - 0.5)).z();
        double[] inside = IntStream.range(0, grid.nz())
                .mapToDouble(k -> Math.max(0, Math.min(high, k + 0.5) - Math.max(low, k - 0.5)))
                .toArray();
        int slice = grid.nx() * grid.ny();
        float[] values = volume.values();
        double[] totals = new double[TISSUES.length + patient.lesions().size()];
        double[] voxels = new double[totals.length];
        IntFunction<Voxel> into = n -> (at, share) -> {
            totals[n] += share * values[at] * (whole ? inside[at / slice] : 1);
            voxels[n] += share * inside[at / slice];
        };
        List<Voxel> sums = IntStream.range(0, totals.length).mapToObj(into).toList();
        pure.stream().forEach(at -> sums.get(owners[at]).accept(at, 1));
        List<Mean> means = new ArrayList<>();
        tissues.forEach(tissue -> means.add(mean(totals[tissue.label()], voxels[tissue.label()], LEAST_TISSUE_ML)));
        for (int n = TISSUES.length; n < totals.length; n++) {
            Lesion lesion = patient.lesions().get(n - TISSUES.length);
            forEachVoxel(lesion, sums.get(n));
            means.add(mean(totals[n], voxels[n], LEAST_LESION_SHARE * lesion.volumeMl()));
        }
        return means;
    }

    private Mean mean(double total, double voxels, double leastMl) {
        double volumeMl = voxels * grid.voxelMl();
        return new Mean(volumeMl, volumeMl >= leastMl ? total / voxels : Double.NaN);
    }

    private interface Voxel {
        void accept(int at, double share);
    }

    private void forEachVoxel(Lesion lesion, Voxel action) {
        Grid block = lesion.fraction().grid();
        Vec3 corner = grid.indexOf(block.origin());
        float[] fractions = lesion.fraction().values();
        for (int n = 0; n < fractions.length; n++) {
            if (fractions[n] > 0) {
                action.accept(
                        grid.index(
                                (int) Math.round(corner.x()) + n % block.nx(),
                                (int) Math.round(corner.y()) + n / block.nx() % block.ny(),
                                (int) Math.round(corner.z()) + n / (block.nx() * block.ny())),
                        fractions[n]);
            }
        }
    }
}
