package org.merit.reader.demo;

import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.merit.core.Seed;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Smoothing;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.pet.phantom.LesionSettings;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.PlainCt;
import org.merit.pet.phantom.Range;
import org.merit.pet.phantom.Tissue;
import org.merit.pet.phantom.Torso;

/**
 * Chest PET/CT of the torso phantom, made in a moment: the true activity is blurred, and gets correlated noise whose
 * variance is proportional to it. No counts are simulated.
 */
final class DemoScans {
    private static final double VOXEL_MM = 4;
    private static final Vec3 FIELD_MM = new Vec3(432, 288, 184);
    private static final double RESOLUTION_FWHM_MM = 7;
    private static final double NOISE_FWHM_MM = 7;
    /** The noise's standard deviation at full dose where the SUV is 1. The liver then varies by about 9%. */
    private static final double NOISE_SUV = 0.13;

    private final Torso torso = new Torso(
            VOXEL_MM,
            new LesionSettings(
                    Tissue.LUNG, new Range(1, 3), new Range(10, 16), new Range(2.5, 5), null, 0.4, 0.1, 70, 250));

    Patient withLesions(Seed seed) {
        return torso.patient(seed);
    }

    Patient withoutLesions(Seed seed) {
        return torso.twin(seed);
    }

    /** The image at a share of the full dose. */
    static Volume pet(Patient patient, double dose, Seed seed) {
        Volume image = Smoothing.gaussian(chest(patient.activity(), patient), RESOLUTION_FWHM_MM);
        float[] values = image.values();
        float[] white = new float[values.length];
        ContinuousSampler normal = ZigguratSampler.NormalizedGaussian.of(seed.random());
        for (int at = 0; at < white.length; at++) {
            white[at] = (float) (normal.sample() * Math.sqrt(values[at] / dose));
        }
        float[] noise = Smoothing.gaussian(new Volume(image.grid(), Unit.SUV, white), NOISE_FWHM_MM)
                .values();
        double kept = 0;
        for (float weight : Smoothing.gaussianKernel(NOISE_FWHM_MM, VOXEL_MM)) {
            kept += weight * weight;
        }
        double gain = NOISE_SUV / Math.pow(kept, 1.5);
        for (int at = 0; at < values.length; at++) {
            values[at] = (float) Math.max(0, values[at] + gain * noise[at]);
        }
        return image;
    }

    /** The attenuation relative to water's, in Hounsfield units. */
    static Volume ct(Patient patient) {
        return PlainCt.of(Smoothing.gaussian(chest(patient.attenuation(), patient), VOXEL_MM));
    }

    /** The same size for every patient. */
    private static Volume chest(Volume volume, Patient patient) {
        Vec3 size = FIELD_MM.times(1 / VOXEL_MM);
        Vec3 first = volume.grid().indexOf(patient.isocentre()).minus(size.times(0.5));
        Grid block = volume.grid()
                .block(
                        (int) Math.ceil(first.x()),
                        (int) Math.ceil(first.y()),
                        (int) Math.ceil(first.z()),
                        (int) size.x(),
                        (int) size.y(),
                        (int) size.z());
        return Cropping.to(volume, block);
    }
}
