package org.merit.pet.phantom;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.Resampling;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** The part of a real patient around one bed position, on cubic voxels: attenuation and tissues, ready for a PET image. */
public final class RealBody {
    /** The voxels on which the whole CT is searched for the body and the organ. */
    private static final double SURVEY_MM = 5;

    /** How far beyond the skin a PET image's blur is kept. Further out it holds only noise and left-over scatter. */
    private static final double SPILL_MM = 10;

    private static final double LEAST_LENGTH_MM = 20;

    private final Outlines outlines;
    private final Tissue organ;
    private final Volume attenuation;
    private final Volume tissues;
    private final boolean[] body;
    private final Vec3 isocentre;

    private RealBody(Volume ct, Grid grid, Outlines outlines, Tissue organ, double bedZ, @Nullable Vec3 fixed) {
        this.outlines = outlines;
        this.organ = organ;
        Ct onGrid = new Ct(ct, grid);
        body = onGrid.body();
        if (IntStream.range(0, body.length).noneMatch(at -> body[at])) {
            throw new InputException(
                    "The CT or attenuation map shows no body at the bed position. Check that it is the right file.");
        }
        attenuation = onGrid.attenuation(body);
        tissues = CtTissues.of(attenuation, body);
        outlines.label(tissues);
        isocentre = fixed != null ? fixed : MappedBody.isocentre(body, grid, bedZ);
    }

    /**
     * A body where a CT and its PET overlap along the axis. Both may be in any voxel order.
     *
     * @param ct in Hounsfield units
     * @param bedZMm the middle of the bed position; null for the middle of where lesions may lie
     */
    public static RealBody ofCt(
            Volume ct, Grid pet, Outlines outlines, Tissue organ, @Nullable Double bedZMm, double voxelMm) {
        Grid shared = shared(Orientation.aligned(ct.grid()), Orientation.aligned(pet));
        double low = shared.position(0, 0, -0.5).z();
        double high = shared.position(0, 0, shared.nz() - 0.5).z();
        if (bedZMm != null && !(bedZMm >= low && bedZMm <= high)) {
            throw new InputException("bed_z_mm is " + Numbers.plain(bedZMm) + ", but the PET and CT share only z = "
                    + Math.round(low) + " to " + Math.round(high) + " mm. Give it in patient LPS millimetres.");
        }
        // Refuses a CT that is not the size of a body, before any grid is laid over it.
        MappedBody.slab(shared, shared.centre().z());
        RealBody survey =
                new RealBody(Orientation.reorder(ct, shared), cubes(shared, SURVEY_MM), outlines, organ, 0, null);
        double bedZ = bedZMm != null ? bedZMm : survey.middleOfOrganMm();
        Grid slab = survey.around(MappedBody.slab(shared, bedZ));
        return new RealBody(Orientation.reorder(ct, slab), cubes(slab, voxelMm), outlines, organ, bedZ, null);
    }

    /** The body in a scan, from its attenuation map in the patient's frame. */
    public static RealBody ofAttenuation(
            Volume perCm, Vec3 isocentre, Outlines outlines, Tissue organ, double voxelMm) {
        Grid slab = MappedBody.slab(perCm.grid(), isocentre.z());
        return new RealBody(
                PlainCt.of(Cropping.to(perCm, slab)), cubes(slab, voxelMm), outlines, organ, isocentre.z(), isocentre);
    }

    /** Each voxel's {@link Tissue#label}, whatever the mask. */
    public Volume tissues() {
        return tissues;
    }

    public Vec3 isocentre() {
        return isocentre;
    }

    public double estimatedWeightKg() {
        return MappedBody.estimatedWeightKg(body, tissues.grid());
    }

    /** The patient whose activity is a PET image in SUV, with negative values and the air around the body set to zero. */
    public Patient patient(Volume suv, double weightKg) {
        Grid grid = tissues.grid();
        Volume activity = Resampling.byOverlap(positive(suv), grid).withUnit(Unit.SUV);
        boolean[] near = Morphology.dilated(body, grid, SPILL_MM);
        for (int at = 0; at < near.length; at++) {
            activity.values()[at] *= near[at] ? 1 : 0;
        }
        Volume perCm = new Volume(grid, Unit.PER_CM, attenuation.values().clone());
        return new Patient(activity, perCm, outlines.confined(tissues, organ), List.of(), weightKg, isocentre);
    }

    /** The share of a PET image's activity, in the slices of the patient made from it, that lay outside the body. */
    public static double lostShare(Volume suv, Patient patient) {
        Grid grid = patient.activity().grid();
        Grid slices = Grid.centred(1, 1, grid.nz(), new Vec3(4000, 4000, grid.spacingMm(2)), grid.centre());
        double all = Resampling.byOverlap(positive(suv), slices).sum() * slices.voxelMl();
        return all > 0 ? 1 - patient.activity().sum() * grid.voxelMl() / all : 0;
    }

    /**
     * Refuses lesions that do not fit this body.
     *
     * @param added whether their uptake comes on top of the tissue's, and does not replace it
     */
    public RandomLesions lesions(LesionSettings settings, boolean added) {
        Patient cold = new Patient(
                Volume.zeros(tissues.grid(), Unit.SUV),
                attenuation,
                outlines.confined(tissues, organ),
                List.of(),
                1,
                isocentre);
        return new RandomLesions(
                settings, organ, cold, outlines.mask() == null ? "this patient" : "this patient's mask", added);
    }

    private static Volume positive(Volume suv) {
        Volume aligned = Orientation.aligned(suv);
        float[] values = aligned.values().clone();
        for (int at = 0; at < values.length; at++) {
            if (!Float.isFinite(values[at])) {
                throw new InputException("The PET holds " + values[at] + ". Replace such voxels with numbers.");
            }
            values[at] = Math.max(0, values[at]);
        }
        return new Volume(aligned.grid(), aligned.unit(), values);
    }

    /** The CT's slices whose middles the PET covers. */
    private static Grid shared(Grid ct, Grid pet) {
        int first =
                (int) Math.max(0, Math.ceil(ct.indexOf(pet.position(0, 0, -0.5)).z()));
        int last = (int) Math.min(
                ct.nz() - 1,
                Math.floor(ct.indexOf(pet.position(0, 0, pet.nz() - 0.5)).z()));
        if ((last - first + 1.0) * ct.spacingMm(2) < LEAST_LENGTH_MM) {
            throw new InputException("The PET and the CT share less than " + Numbers.plain(LEAST_LENGTH_MM)
                    + " mm along the patient: their middles are at z = "
                    + Math.round(pet.centre().z()) + " and "
                    + Math.round(ct.centre().z()) + " mm. Check that they belong together, or register them.");
        }
        return ct.block(0, 0, first, ct.nx(), ct.ny(), last - first + 1);
    }

    private static Grid cubes(Grid source, double voxelMm) {
        Vec3 size = new Vec3(MappedBody.extent(source, 0), MappedBody.extent(source, 1), MappedBody.extent(source, 2));
        return Voxels.within(size, source.centre(), voxelMm);
    }

    private double middleOfOrganMm() {
        LabelCensus census = new LabelCensus(outlines.confined(tissues, organ));
        LabelCensus.Part part = census.of(organ.label());
        return (part.volumeMl() > 0 ? part : census.of(label -> true)).centre().z();
    }

    /** The columns of a grid that hold this body, its couch and its blur. */
    private Grid around(Grid source) {
        Grid held = Cropping.support(attenuation);
        Vec3 margin = new Vec3(1, 1, 0).times(SPILL_MM + SURVEY_MM);
        Vec3 low = source.indexOf(held.origin().minus(margin));
        Vec3 high =
                source.indexOf(held.position(held.nx() - 1, held.ny() - 1, 0).plus(margin));
        int i = (int) Math.max(0, low.x());
        int j = (int) Math.max(0, low.y());
        return source.block(
                i,
                j,
                0,
                (int) Math.min(source.nx(), high.x() + 2) - i,
                (int) Math.min(source.ny(), high.y() + 2) - j,
                source.nz());
    }
}
