package org.merit.workflow.real;

import java.util.List;
import java.util.Map;
import org.merit.core.InputException;
import org.merit.core.Seed;
import org.merit.core.image.Vec3;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.RandomLesions;
import org.merit.pet.phantom.TwinnedPopulation;

/** One real patient, as a population of one body in which a seed draws the lesions. It holds no image between calls. */
public abstract sealed class RealPatient implements TwinnedPopulation permits ImagedPatient, ScannedPatient {
    private final RealRow row;

    /**
     * What was found when the files were checked.
     *
     * @param fingerprints the SHA-256 of each column's files
     * @param warnings without any file's name
     */
    public record Checked(
            Map<String, String> fingerprints,
            double weightKg,
            Vec3 isocentre,
            RandomLesions lesions,
            List<String> warnings) {}

    RealPatient(RealRow row) {
        this.row = row;
    }

    public abstract Checked checked();

    @Override
    public RandomLesions randomLesions() {
        return checked().lesions();
    }

    @Override
    public Patient reference() {
        return twin(new Seed(0));
    }

    /** All that decides this patient, beside the study's settings. */
    public List<Object> identity() {
        Checked checked = checked();
        return List.of(
                checked.fingerprints(), row.subject().options().settings(), checked.weightKg(), checked.isocentre());
    }

    RealRow row() {
        return row;
    }

    /** Results are kept under the fingerprints, so they must not come from other files. */
    void requireUnchanged(Reading reading) {
        if (!checked()
                .fingerprints()
                .entrySet()
                .containsAll(reading.fingerprints().entrySet())) {
            throw new InputException(
                    "The files of case " + row.subject().id() + " changed while the trial ran. Run it again.");
        }
    }
}
