package org.merit.pet.simulation;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Isotope;

/** Finds the activity and time that a dose stands for when several beds are scanned in turn. */
public final class BedDosing {
    private static final double USUAL_BED_S = 180;
    private static final double PROBE_MBQ = 1e-3;

    /** Unless a duration is given, the last bed ends within this many half-lives of the first one's start. */
    private static final double USUAL_HALF_LIVES = 3;

    /** Beyond this, the last bed has under a thousandth of the first one's activity. */
    private static final double MOST_HALF_LIVES = 10;

    private BedDosing() {}

    /** A dose of the same isotope, too small to meet any limit, with which to find each bed's count rate. */
    public static Dose probe(Dose dose) {
        return new Dose.Activity(PROBE_MBQ, 1, 0, dose.isotope());
    }

    /** A second at the activity that is left half way through a bed, counted from 0. {@code first} is the first bed's. */
    public static Dose probe(Exposure first, int bed) {
        double waitedS = 60 * first.uptakeMin() + (bed + 0.5) * first.durationS();
        double leftMBq = first.activityMBq() * StrictMath.exp(-first.isotope().decayPerS() * waitedS);
        return new Dose.Activity(Math.max(PROBE_MBQ, leftMBq), 1, 0, first.isotope());
    }

    /** Whether two probes give the same trues for each decay, to rounding. */
    public static boolean sameRate(Exposure one, Exposure other, double weightKg) {
        return Math.abs(truesPerDecay(one, weightKg) / truesPerDecay(other, weightKg) - 1) < 1e-9;
    }

    private static double truesPerDecay(Exposure probe, double weightKg) {
        return probe.referenceTrueCounts() / probe.equivalentBqPerMm3(weightKg) / probe.effectiveS(1);
    }

    /**
     * The first bed's exposure, with the reference patient's true counts in all the beds.
     *
     * @param probes what {@link #probe} gives the reference at each bed, in the order of scanning
     */
    public static Exposure expose(Dose dose, List<Exposure> probes, double weightKg) {
        Isotope isotope = dose.isotope();
        int beds = probes.size();
        double[] truesPerDecay = probes.stream()
                .mapToDouble(probe -> truesPerDecay(probe, weightKg))
                .toArray();
        double bedS;
        Dose timed = dose;
        if (dose instanceof Dose.TrueCounts wanted) {
            bedS = Objects.requireNonNullElseGet(wanted.durationS(), () -> usualS(dose, truesPerDecay, weightKg));
            timed = new Dose.TrueCounts(wanted.counts(), bedS, isotope);
        } else {
            bedS = ((Dose.Activity) dose).durationS();
        }
        Exposure exposure = Dosing.expose(timed, decayedSum(truesPerDecay, isotope.decayPerS() * bedS), weightKg);
        double latestS = Math.min(
                MOST_HALF_LIVES * isotope.halfLifeS(),
                60 * (Math.max(600, isotope.latestUptakeMin()) - exposure.uptakeMin()));
        if ((beds - 1) * bedS > latestS) {
            throw new InputException("The last of " + beds + " beds would start "
                    + Numbers.rounded((beds - 1) * bedS, 4)
                    + " s after the first, and with " + isotope.label() + " the limit is " + Numbers.rounded(latestS, 4)
                    + " s. Lower duration_s, which is the time for each bed, or use fewer beds.");
        }
        return exposure;
    }

    /** The beds share the time that one bed of their mean count rate would take, unless that is less than usual. */
    private static double usualS(Dose dose, double[] truesPerDecay, double weightKg) {
        int beds = truesPerDecay.length;
        double wholeS = Dosing.expose(dose, decayedSum(truesPerDecay, 0) / beds, weightKg)
                .durationS();
        return Math.max(
                wholeS / beds,
                Math.min(USUAL_BED_S, USUAL_HALF_LIVES * dose.isotope().halfLifeS() / beds));
    }

    private static double decayedSum(double[] ofBeds, double decayPerBed) {
        return IntStream.range(0, ofBeds.length)
                .mapToDouble(bed -> ofBeds[bed] * StrictMath.exp(-decayPerBed * bed))
                .sum();
    }
}
