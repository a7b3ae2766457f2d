package org.merit.trial.dynamic;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.merit.core.image.Vec3;
import org.merit.pet.kinetics.Blood;
import org.merit.pet.kinetics.Feng;
import org.merit.pet.kinetics.Frames;
import org.merit.pet.kinetics.Parameter;
import org.merit.pet.kinetics.Rates;

/**
 * What is known of a dynamic patient before any scan.
 *
 * @param input in SUV, for plasma and whole blood alike
 * @param regions the lesions in order, and then any organs that are scored
 */
public record KineticTruth(double weightKg, Vec3 isocentre, Feng input, List<Known> regions, List<String> warnings) {
    /** The name under which all lesions are scored together. */
    public static final String LESIONS = "lesions";

    /**
     * A lesion or an organ.
     *
     * @param group {@link #LESIONS}, or the organ's name
     * @param id within the patient: a lesion's number, or the organ's name
     * @param diameterMm NaN for an organ
     */
    public record Known(String group, String id, Vec3 centre, double diameterMm, Rates rates) {
        public boolean isLesion() {
            return group.equals(LESIONS);
        }

        /** NaN if it is infinite, as the volume of distribution of a tissue that traps is. */
        public double value(Parameter parameter) {
            double value = rates.value(parameter);
            return Double.isFinite(value) ? value : Double.NaN;
        }
    }

    KineticTruth with(List<Known> organs) {
        return new KineticTruth(
                weightKg,
                isocentre,
                input,
                Stream.concat(regions.stream(), organs.stream()).toList(),
                warnings);
    }

    /** The largest lesion, or else the first organ. */
    public Optional<Known> shown() {
        return regions.stream()
                .filter(Known::isLesion)
                .max(Comparator.comparingDouble(Known::diameterMm))
                .or(() -> regions.stream().findFirst());
    }

    /** The point that pictures pass through. */
    public Vec3 pictured() {
        return shown().map(Known::centre).orElse(isocentre);
    }

    /** A region's own mean SUV in each frame. */
    public double[] curve(Known region, Frames frames) {
        return region.rates().means(Blood.of(input), frames);
    }
}
