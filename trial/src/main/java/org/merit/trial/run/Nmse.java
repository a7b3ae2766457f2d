package org.merit.trial.run;

import org.merit.core.image.Grid;
import org.merit.core.image.Resampling;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.Tissue;

/**
 * The normalised mean squared error, sum (image - truth)^2 / sum truth^2. The truth is the patient's activity averaged
 * over each voxel of the image. The sums take the voxels that are at least half in the body, and leave out the outer
 * tenth of the slices at each end, where the scanner's sensitivity falls to nothing and noise would swamp the rest.
 */
final class Nmse {
    private static final double END_SHARE = 0.1;

    private Nmse() {}

    /** The truth on an image's grid: above zero in the voxels that count, and zero elsewhere. */
    static Volume truth(Patient patient, Grid grid) {
        Volume truth = Resampling.byOverlap(patient.activity(), grid);
        float[] labels = patient.labels().values();
        Volume body = Volume.zeros(patient.labels().grid(), Unit.FRACTION);
        for (int i = 0; i < labels.length; i++) {
            body.values()[i] = labels[i] == Tissue.AIR.label() ? 0 : 1;
        }
        float[] share = Resampling.byOverlap(body, grid).values();
        int end = (int) Math.round(END_SHARE * grid.nz()) * grid.nx() * grid.ny();
        float[] values = truth.values();
        for (int i = 0; i < values.length; i++) {
            boolean counts = i >= end && i < values.length - end && share[i] >= 0.5;
            values[i] = counts ? Math.max(Float.MIN_NORMAL, values[i]) : 0;
        }
        return truth;
    }

    static double of(Volume image, Volume truth) {
        float[] measured = image.values();
        float[] values = truth.values();
        double errors = 0;
        double squares = 0;
        for (int i = 0; i < values.length; i++) {
            double value = values[i];
            if (value > 0) {
                errors += (measured[i] - value) * (measured[i] - value);
                squares += value * value;
            }
        }
        return errors / squares;
    }
}
