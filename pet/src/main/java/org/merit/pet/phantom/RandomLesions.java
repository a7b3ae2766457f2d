package org.merit.pet.phantom;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Seed;
import org.merit.core.image.Vec3;

/**
 * Puts random lesions into patients. It is made only if the most and largest lesions fit the tightest patient, and
 * then never fails: where chance finds no room, the lesions take the packed places that passed that check.
 */
public final class RandomLesions {
    private static final int WAVES = 6;

    private final LesionSettings settings;
    private final Tissue organ;
    private final boolean added;

    /** Refuses lesions that cannot fit {@code tightest}, which {@code whose} names for the message. */
    RandomLesions(LesionSettings settings, Tissue organ, Patient tightest, String whose) {
        this(settings, organ, tightest, whose, false);
    }

    /** With {@code added}, a lesion's uptake comes on top of the tissue's, and does not replace it. */
    RandomLesions(LesionSettings settings, Tissue organ, Patient tightest, String whose, boolean added) {
        this.added = added;
        this.settings = settings;
        this.organ = organ;
        int most = most();
        Sites sites = new Sites(tightest, organ, settings);
        if (most > 0 && sites.isEmpty()) {
            throw new InputException(
                    "There is no " + organ.text() + " for the lesions in " + whose + ". Choose another organ.");
        }
        int room = room(sites, most, settings.diameterMm().high());
        if (room < most) {
            throw new InputException((most == 1 ? "A lesion" : most + " lesions") + " of "
                    + Numbers.plain(settings.diameterMm().high())
                    + " mm cannot fit in the " + organ.text() + " of " + whose + ", " + Numbers.plain(Sites.MARGIN_MM)
                    + " mm below its surface, "
                    + (most == 1 ? "" : Numbers.plain(Sites.GAP_MM) + " mm apart ") + "and within "
                    + Numbers.plain(settings.axialReachMm())
                    + " mm of the bed's middle. " + mend(sites, most, room));
        }
    }

    /** Where lesions could lie in a patient. */
    public LesionPlaces placesIn(Patient patient) {
        return new LesionPlaces(patient, organ, settings);
    }

    public LesionSettings settings() {
        return settings;
    }

    /** The most lesions in one patient. */
    public int most() {
        return (int) settings.perPatient().high();
    }

    /** The patient with lesions. It writes into the given patient's volumes, which nobody else may hold. */
    Patient insert(Patient patient, Seed seed) {
        return insert(
                patient,
                seed.derive("count")
                        .random()
                        .nextInt((int) settings.perPatient().low(), most() + 1),
                seed);
    }

    Patient insert(Patient patient, int count, Seed seed) {
        List<Lesion> lesions = new ArrayList<>();
        for (Place place : placesIn(patient).layout(count, seed)) {
            int number = lesions.size() + 1;
            lesions.add(lesion(
                    patient,
                    number,
                    place.centre(),
                    place.diameterMm(),
                    seed.derive("lesion", number).random()));
        }
        return new Patient(
                patient.activity(),
                patient.attenuation(),
                patient.labels(),
                lesions,
                patient.weightKg(),
                patient.isocentre());
    }

    private Lesion lesion(Patient patient, int number, Vec3 centre, double diameterMm, UniformRandomProvider random) {
        Footprint footprint = new Footprint(
                Shape.random(diameterMm, settings.irregularity(), random),
                centre,
                patient.activity().grid());
        float[] activity = patient.activity().values();
        double drawn = settings.uptake().draw(random);
        double suv = settings.contrast() == null
                ? drawn
                : (added ? drawn - 1 : drawn) * footprint.mean(cell -> activity[cell.index()]);
        ToDoubleFunction<Footprint.Cell> pattern = pattern(footprint, diameterMm, random);
        return added
                ? footprint.add(patient, number, organ, suv, pattern)
                : footprint.insert(patient, number, organ, suv, pattern, Tissue.SOFT_TISSUE.perCm());
    }

    /** Uneven uptake: its logarithm is a sum of plane waves about as long as the lesion, scaled to the heterogeneity. */
    private ToDoubleFunction<Footprint.Cell> pattern(
            Footprint footprint, double diameterMm, UniformRandomProvider random) {
        List<Vec3> waves = Stream.generate(
                        () -> Shape.direction(random).times(2 * Math.PI / diameterMm / random.nextDouble(0.6, 1.5)))
                .limit(WAVES)
                .toList();
        double[] phases = random.doubles(WAVES, 0, 2 * Math.PI).toArray();
        ToDoubleFunction<Footprint.Cell> field = cell -> {
            double sum = 0;
            for (int n = 0; n < WAVES; n++) {
                sum += StrictMath.cos(waves.get(n).dot(cell.centre()) + phases[n]);
            }
            return sum;
        };
        double mean = footprint.mean(field);
        double sd = Math.sqrt(footprint.mean(cell -> StrictMath.pow(field.applyAsDouble(cell) - mean, 2)));
        // Waves vary by about 1.7 over a lesion, unless it lies almost wholly in one voxel: then it stays nearly even.
        double gain = settings.heterogeneity() / Math.max(sd, 0.5);
        return cell -> StrictMath.exp(gain * (field.applyAsDouble(cell) - mean));
    }

    private String mend(Sites sites, int most, int room) {
        int fits = 1;
        for (int fails = (int) Math.ceil(settings.diameterMm().high()); fails - fits > 1; ) {
            int middle = (fits + fails) / 2;
            if (room(sites, most, middle) == most) {
                fits = middle;
            } else {
                fails = middle;
            }
        }
        List<String> ways = new ArrayList<>();
        if (fits > 1) {
            ways.add("lower diameter_mm to " + fits);
        }
        if (room > 0) {
            ways.add("lower per_patient to " + room);
        }
        ways.add("choose another organ");
        return "To mend this, " + String.join(", or ", ways) + ".";
    }

    private int room(Sites sites, int most, double diameterMm) {
        return sites.packed(most, reachMm(diameterMm), Sites.GAP_MM).size();
    }

    private double reachMm(double diameterMm) {
        return Shape.reachMm(diameterMm, settings.irregularity());
    }
}
