package org.merit.trial.run;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.measure.Site;
import org.merit.measure.TrueOutline;
import org.merit.measure.Uptake;
import org.merit.pet.phantom.Lesion;
import org.merit.pet.phantom.Patient;

/** What is known of a patient before any scan. */
public record Truth(double weightKg, Vec3 isocentre, List<KnownLesion> lesions) {
    /** A lesion's true values. SUVmean and SUVmax are of its own uptake; the peak's sphere takes in what surrounds it. */
    public record KnownLesion(int number, String organ, Vec3 centre, double diameterMm, Uptake uptake) {
        /** The lesion's id in tables, within its patient. */
        public String id() {
            return String.valueOf(number);
        }
    }

    static Truth of(Patient patient) {
        return new Truth(
                patient.weightKg(),
                patient.isocentre(),
                patient.lesions().stream()
                        .map(lesion -> known(lesion, patient.activity()))
                        .toList());
    }

    private static KnownLesion known(Lesion lesion, Volume activity) {
        double peak = new Site(lesion.fraction(), activity.grid())
                .measure(activity, new TrueOutline())
                .suvPeak();
        Uptake uptake = new Uptake(lesion.suvMean(), lesion.suvMax(), peak, lesion.volumeMl(), false);
        return new KnownLesion(lesion.number(), lesion.organ(), lesion.centre(), lesion.diameterMm(), uptake);
    }

    /** The lesion that pictures show. */
    public Optional<KnownLesion> largest() {
        return lesions.stream().max(Comparator.comparingDouble(KnownLesion::diameterMm));
    }

    /** The point that pictures pass through. */
    public Vec3 sampled() {
        return largest().map(KnownLesion::centre).orElse(isocentre);
    }
}
