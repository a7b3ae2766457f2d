package org.merit.workflow.real;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;
import org.merit.io.image.Images;
import org.merit.io.image.LoadedImage;
import org.merit.io.image.StatedReconstruction;
import org.merit.pet.phantom.ImageNoise;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.Range;
import org.merit.pet.phantom.RealBody;
import org.merit.pet.phantom.Tissue;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.simulation.AnalyticSimulator;

/** A real patient whose PET image is the activity, and whose CT gives the attenuation. */
public final class ImagedPatient extends RealPatient {
    /** Shares of the PET's activity outside the CT's body. Left-over scatter gives a few percent. */
    private static final double DOUBTFUL_LOSS = 0.08;

    private static final double MOST_LOSS = 0.3;

    /** The body's mean SUV is near 1, and a brain's near 7. */
    private static final Range PLAUSIBLE_SUV = new Range(0.02, 30);

    private final RealSettings settings;
    private final Checked checked;
    private final SourceQuality quality;

    ImagedPatient(RealRow row, RealSettings settings, Workers workers) {
        super(row);
        this.settings = settings;
        Reading reading = new Reading(row, workers);
        LoadedImage pet = reading.pet();
        RealBody body = body(reading, pet, settings, row.bedZMm());
        Patient patient = body.patient(pet.volume(), weightKg(row, pet, body, reading));
        check(pet.volume(), patient, settings.scanner(), reading);
        checked = new Checked(
                reading.fingerprints(),
                patient.weightKg(),
                patient.isocentre(),
                body.lesions(settings.lesions(), false),
                reading.warnings());
        quality = SourceQuality.of(
                ImageNoise.of(pet.volume(), body, settings.scanner().axialFovMm() / 2)
                        .orElse(null),
                row.fwhmMm(),
                Images.withOne(
                        row.subject().image(),
                        row.subject().options().series(),
                        workers,
                        unused -> {},
                        StatedReconstruction::of));
    }

    @Override
    public Checked checked() {
        return checked;
    }

    public SourceQuality quality() {
        return quality;
    }

    @Override
    public Patient twin(Seed seed) {
        Reading reading = new Reading(row(), Workers.ONE);
        LoadedImage pet = reading.pet();
        RealBody body = body(reading, pet, settings, checked.isocentre().z());
        requireUnchanged(reading);
        return body.patient(pet.volume(), checked.weightKg());
    }

    private static RealBody body(Reading reading, LoadedImage pet, RealSettings settings, @Nullable Double bedZMm) {
        return RealBody.ofCt(
                reading.ct(pet),
                pet.grid(),
                reading.outlines(pet, settings.tissues()),
                settings.organ(),
                bedZMm,
                settings.voxelMm());
    }

    private static double weightKg(RealRow row, LoadedImage pet, RealBody body, Reading reading) {
        Double given = row.subject().options().weightKg();
        if (given != null) {
            return given;
        }
        if (pet.suvRecord().get("weight_kg") instanceof Number recorded) {
            return recorded.doubleValue();
        }
        reading.warn(
                "The weight is estimated from the body's girth. It sets the counts that a dose gives, so give weight_kg.");
        return body.estimatedWeightKg();
    }

    private static void check(Volume suv, Patient patient, Scanner scanner, Reading reading) {
        double lost = RealBody.lostShare(suv, patient);
        String outside = Math.round(100 * lost) + "% of the PET's activity lies outside the body in the CT";
        if (lost > MOST_LOSS) {
            throw new InputException(
                    outside
                            + ". Check that the two belong together, that neither is flipped, and that the PET is corrected for attenuation.");
        }
        if (lost > DOUBTFUL_LOSS) {
            reading.warn(
                    outside + ", and is left out. Check that the two are aligned, and that the CT holds the arms.");
        }
        AnalyticSimulator.check(patient, scanner);
        float[] labels = patient.labels().values();
        double mean = patient.activity().sum()
                / IntStream.range(0, labels.length)
                        .filter(at -> labels[at] != Tissue.AIR.label())
                        .count();
        if (mean < PLAUSIBLE_SUV.low() || mean > PLAUSIBLE_SUV.high()) {
            throw new InputException("The body's mean SUV would be " + Numbers.rounded(mean, 3)
                    + ", where about 1 is usual. Check the PET's units, weight and dose.");
        }
        Grid grid = patient.activity().grid();
        double seenMm = grid.nz() * grid.spacingMm(2) / 2
                - Math.abs(patient.isocentre().z() - grid.centre().z());
        if (seenMm + grid.spacingMm(2) < scanner.axialFovMm() / 2) {
            reading.warn(
                    "The images end within the scanner's field, so part of it is empty. A whole patient would give more counts, attenuation and scatter there.");
        }
    }
}
