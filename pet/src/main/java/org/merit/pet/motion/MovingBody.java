package org.merit.pet.motion;

import org.merit.core.Workers;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;
import org.merit.pet.phantom.Patient;

/** A patient at any depth of breath, on a grid with room for the motion. */
final class MovingBody {
    /** Tissue that attenuates less than this per cm is lung, which fills with air. The rest keeps its density. */
    private static final float AIRY_PER_CM = 0.06f;

    private final Patient still;
    private final Stretch down;
    private final Stretch forwards;

    MovingBody(Patient patient, Breathing breathing) {
        Field field = breathing.rigid() ? Field.RIGID : ChestField.of(patient).orElse(Field.RIGID);
        Grid tight = patient.activity().grid();
        double furthest = 1 - Depths.ALL.mean();
        int y = 1 + (int) Math.ceil(furthest * breathing.frontBackMm() / tight.spacingMm(1));
        int z = 1 + (int) Math.ceil(furthest * breathing.amplitudeMm() / tight.spacingMm(2));
        Grid grid = tight.block(0, -y, -z, tight.nx(), tight.ny() + 2 * y, tight.nz() + 2 * z);
        still = new Patient(
                Cropping.to(patient.activity(), grid),
                Cropping.to(patient.attenuation(), grid),
                Cropping.to(patient.labels(), grid),
                patient.lesions(),
                patient.weightKg(),
                patient.isocentre());
        down = new Stretch(grid, 2, breathing.amplitudeMm(), field::atHeight, at -> field.inColumn(at.x(), at.y()));
        forwards = new Stretch(grid, 1, breathing.frontBackMm(), field::towardsFront, at -> field.atHeight(at.z()));
    }

    /** The mean activity and attenuation over the time spent at these depths. Labels and lesions stay as they were. */
    Patient during(Depths depths, Workers workers) {
        return new Patient(
                moved(still.activity(), depths, Float.POSITIVE_INFINITY, workers),
                attenuation(depths, workers),
                still.labels(),
                still.lesions(),
                still.weightKg(),
                still.isocentre());
    }

    Volume attenuation(Depths depths, Workers workers) {
        return moved(still.attenuation(), depths, AIRY_PER_CM, workers);
    }

    private Volume moved(Volume volume, Depths depths, float dilutedBelow, Workers workers) {
        return forwards.mean(down.mean(volume, depths, dilutedBelow, workers), depths, dilutedBelow, workers);
    }
}
