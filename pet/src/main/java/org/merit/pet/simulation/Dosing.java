package org.merit.pet.simulation;

import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Resampling;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.pet.projector.Columns;
import org.merit.pet.projector.Footprint;
import org.merit.pet.projector.LineBins;
import org.merit.pet.projector.LineProjector;
import org.merit.pet.projector.Projector;
import org.merit.pet.projector.Transmission;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Isotope;
import org.merit.pet.scanner.PairSums;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scanner.SinogramLayout;

/** Finds the activity and time that a dose stands for. */
public final class Dosing {
    private static final double USUAL_DURATION_S = 180;
    private static final double LONGEST_S = 7200;

    /** A scan is not lengthened beyond this, when an eighth of the activity is left. */
    private static final double LONGEST_HALF_LIVES = 3;

    /** A view's total changes slowly with its angle, so about this many give the sum over all. */
    private static final int VIEWS = 32;

    private Dosing() {}

    /** {@code truesPerDecay} is the reference's trues for one decay of fluorine-18 in each cubic millimetre of SUV 1. */
    public static Exposure expose(Dose dose, double truesPerDecay, double weightKg) {
        if (!(truesPerDecay > 0)) {
            throw Placement.noActivity();
        }
        ToDoubleFunction<Exposure> trues =
                exposure -> truesPerDecay * exposure.equivalentBqPerMm3(weightKg) * exposure.effectiveS(1);
        Isotope isotope = dose.isotope();
        if (dose instanceof Dose.Activity given) {
            double counts = trues.applyAsDouble(
                    new Exposure(given.activityMBq(), given.uptakeMin(), given.durationS(), 0, isotope));
            if (counts > Dose.MAX_TRUE_COUNTS) {
                throw new InputException("That dose gives " + Numbers.count(counts) + " true counts, and the limit is "
                        + Numbers.count(Dose.MAX_TRUE_COUNTS) + ". Lower activity_mbq or duration_s.");
            }
            return new Exposure(given.activityMBq(), given.uptakeMin(), given.durationS(), counts, isotope);
        }
        Dose.TrueCounts wanted = (Dose.TrueCounts) dose;
        double uptakeMin = isotope.usualUptakeMin();
        double longestS = Math.min(LONGEST_S, LONGEST_HALF_LIVES * isotope.halfLifeS());
        // Asking for more counts than a usual injection gives lengthens the scan, as it would in a clinic.
        Exposure usual = new Exposure(isotope.usualMBq(), uptakeMin, USUAL_DURATION_S, 0, isotope);
        double lengthened = usual.durationFor(usual.effectiveS(1) * wanted.counts() / trues.applyAsDouble(usual));
        double durationS = Objects.requireNonNullElse(
                wanted.durationS(), lengthened < longestS ? Math.max(USUAL_DURATION_S, lengthened) : longestS);
        double activityMBq = wanted.counts() / trues.applyAsDouble(new Exposure(1, uptakeMin, durationS, 0, isotope));
        if (activityMBq > isotope.mostMBq()) {
            throw new InputException(Numbers.count(wanted.counts()) + " true counts in " + Numbers.rounded(durationS, 4)
                    + " s would take " + Numbers.rounded(activityMBq, 3) + " MBq, and the limit is "
                    + Numbers.plain(isotope.mostMBq()) + ". Lower true_counts or raise duration_s.");
        }
        return new Exposure(activityMBq, uptakeMin, durationS, wanted.counts(), isotope);
    }

    /** The sum over all bins of normalisation times transmission times the activity's line integral. */
    static double attenuatedSum(Placement placed, Scanner scanner, PairSums normalisation, Workers workers) {
        SinogramLayout layout = scanner.layout().withoutTof();
        Grid coarse = placed.scannerGrid(scanner);
        Grid fine = placed.fineGrid(scanner);
        // Thin slices matter at the ends of a short phantom.
        Grid grid = new Grid(
                coarse.nx(),
                coarse.ny(),
                fine.nz(),
                new Vec3(coarse.origin().x(), coarse.origin().y(), fine.origin().z()),
                coarse.stepI(),
                coarse.stepJ(),
                fine.stepK());
        Volume activity = Resampling.byOverlap(placed.activity(), grid);
        Transmission transmission = new Transmission(Resampling.byOverlap(placed.attenuation(), grid), layout, workers);
        Projector projector = Projector.summingTof(scanner.layout(), Footprint.nonZero(activity), 1);
        Columns image = projector.prepare(activity, workers);
        int views = Math.min(VIEWS, layout.views());
        int planes = layout.planes();
        List<Double> sums = workers.map(views, n -> {
            int view = n * layout.views() / views;
            LineProjector line = projector.line();
            LineBins integrals = new LineBins(layout);
            LineBins surviving = new LineBins(layout);
            double sum = 0;
            for (int radial = 0; radial < layout.radialBins(); radial++) {
                if (line.follow(view, radial)) {
                    line.forward(image, integrals);
                    transmission.line(view, radial, surviving);
                    double factor = normalisation.meanOverViews(radial);
                    for (int plane = 0; plane < planes; plane++) {
                        sum += factor * normalisation.plane(plane) * surviving.get(0, plane) * integrals.get(0, plane);
                    }
                }
            }
            return sum;
        });
        return sums.stream().mapToDouble(Double::doubleValue).sum() * layout.views() / views;
    }
}
