package org.merit.pet.simulation;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Resampling;
import org.merit.core.image.Volume;
import org.merit.pet.phantom.Patient;
import org.merit.pet.projector.Blur;
import org.merit.pet.projector.Columns;
import org.merit.pet.projector.Footprint;
import org.merit.pet.projector.PerThread;
import org.merit.pet.projector.Projector;
import org.merit.pet.projector.Transmission;
import org.merit.pet.scan.CountSummary;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Isotope;
import org.merit.pet.scan.PromptView;
import org.merit.pet.scan.Scan;
import org.merit.pet.scan.Singles;
import org.merit.pet.scanner.Efficiency;
import org.merit.pet.scanner.PairSums;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.pet.scatter.Medium;
import org.merit.pet.scatter.Sampling;
import org.merit.pet.scatter.ScatterSinogram;
import org.merit.pet.scatter.SingleScatter;
import org.merit.pet.scatter.SinglesFlux;

/**
 * Computes each bin's mean prompts, {@code c n (a P G x + s) + r}, and draws Poisson counts: {@code G} is the blur,
 * {@code P} the projection with TOF on a fine grid, {@code a} the transmission, {@code s} the scatter, {@code n} the
 * normalisation, {@code c} the calibration and {@code r} the randoms. One pass serves all of a patient's scans.
 */
public final class AnalyticSimulator implements Simulator {
    private static final double MAX_PROMPTS = 1e10;
    private static final double PREPARATION = 0.2;

    private final Scanner scanner;
    private final SinogramLayout layout;
    private final PairSums normalisation;
    private final Efficiency efficiency;
    private final Sampling sampling;
    private double scatterFactor = Double.NaN;

    private record DrawnView(List<PromptView> prompts, List<Long> totals, double trues, double scatter) {}

    private record Rates(double scale, Singles singles, PairSums randoms) {}

    public AnalyticSimulator(Scanner scanner) {
        this.scanner = scanner;
        layout = scanner.layout();
        normalisation = PairSums.normalisation(scanner);
        efficiency = Efficiency.of(scanner, normalisation);
        sampling = Sampling.of(layout, 20, 56, 7.5);
    }

    /** Refuses a patient who has no activity in a scanner's field, or is too wide for it. */
    public static void check(Patient patient, Scanner scanner) {
        Placement.of(patient, scanner);
    }

    @Override
    public Exposure expose(Dose dose, Patient reference, Workers workers) {
        double sum = Dosing.attenuatedSum(Placement.of(reference, scanner), scanner, normalisation, workers);
        return Dosing.expose(dose, efficiency.pairMm2() * sum, reference.weightKg());
    }

    @Override
    public List<Scan> simulate(Patient patient, List<Acquisition> acquisitions, Workers workers, Progress progress) {
        List<Isotope> isotopes = acquisitions.stream()
                .map(acquisition -> acquisition.exposure().isotope())
                .distinct()
                .toList();
        if (isotopes.size() != 1) {
            // One pass has one positron range.
            return acquisitions.stream()
                    .flatMap(alone -> simulate(patient, List.of(alone), workers, progress).stream())
                    .toList();
        }
        progress.update("scatter and randoms", 0);
        Placement placed = Placement.of(patient, scanner);
        Grid grid = placed.scannerGrid(scanner);
        List<Volume> coarse =
                workers.map(2, n -> Resampling.byOverlap(n == 0 ? placed.activity() : placed.attenuation(), grid));
        SinglesFlux flux = new SinglesFlux(
                Medium.of(coarse.get(0), coarse.get(1), layout, Sampling.of(layout, 14, 24, 5)), workers);
        List<Rates> rates = acquisitions.stream()
                .map(acquisition -> rates(acquisition.exposure(), patient.weightKg(), flux))
                .toList();
        ScatterSinogram scatter = scatter(coarse.get(0), coarse.get(1), workers);
        PerThread<ExpectedLine> lines = expectedLines(placed, isotopes.get(0), scatter, workers);
        AtomicInteger done = new AtomicInteger();
        List<DrawnView> views = workers.map(layout.views(), view -> {
            progress.update("projecting", PREPARATION + (1 - PREPARATION) * done.getAndIncrement() / layout.views());
            return fitting(draw(view, lines.get(), acquisitions, rates));
        });
        double trues = views.stream().mapToDouble(DrawnView::trues).sum();
        double scattered = views.stream().mapToDouble(DrawnView::scatter).sum();
        return IntStream.range(0, acquisitions.size())
                .mapToObj(n -> {
                    Rates rate = rates.get(n);
                    CountSummary counts = new CountSummary(
                            views.stream()
                                    .mapToLong(view -> view.totals().get(n))
                                    .sum(),
                            rate.scale() * trues,
                            rate.scale() * scattered,
                            rate.randoms().total());
                    return new Scan(
                            scanner,
                            acquisitions.get(n).exposure(),
                            patient.weightKg(),
                            patient.isocentre(),
                            coarse.get(1),
                            placed.outline(),
                            rate.singles(),
                            views.stream().map(view -> view.prompts().get(n)).toList(),
                            counts);
                })
                .toList();
    }

    /** Views are much alike, so the first shows whether all will fit in memory. */
    private DrawnView fitting(DrawnView view) {
        double bytes = (double) Character.BYTES
                * layout.views()
                * view.prompts().stream().mapToLong(one -> one.entries().length).sum();
        long limit = Runtime.getRuntime().maxMemory();
        if (bytes > limit) {
            throw new InputException("The prompts would take about " + Numbers.rounded(bytes / 1e9, 2)
                    + " GB, and Java may use " + Numbers.rounded(limit / 1e9, 2)
                    + " GB. Scan fewer counts, or allow more memory with MERIT_JAVA_OPTS=-Xmx.");
        }
        return view;
    }

    private synchronized double scatterFactor(Workers workers) {
        if (Double.isNaN(scatterFactor)) {
            scatterFactor = ScatterCalibration.factor(scanner, sampling, workers);
        }
        return scatterFactor;
    }

    private Rates rates(Exposure exposure, double weightKg, SinglesFlux flux) {
        double bqPerMm3 = exposure.equivalentBqPerMm3(weightKg);
        Singles singles = new Singles(
                IntStream.range(0, layout.detectorsPerRing())
                        .mapToObj(d ->
                                scanner.transaxialBlocks().efficiency(d) * flux.around(PairSums.azimuth(layout, d)))
                        .toList(),
                IntStream.range(0, layout.rings())
                        .mapToObj(r -> scanner.axialBlocks().efficiency(r)
                                * efficiency.singleMm2()
                                * bqPerMm3
                                * flux.along((r - (layout.rings() - 1) / 2.0) * layout.ringPitchMm()))
                        .toList());
        PairSums randoms = singles.randoms(scanner, exposure);
        if (randoms.total() > MAX_PROMPTS) {
            throw new InputException("That dose gives " + Numbers.count(randoms.total()) + " randoms, and the limit is "
                    + Numbers.count(MAX_PROMPTS) + ". Use less activity for a longer time.");
        }
        return new Rates(efficiency.countsPerSuvMm(bqPerMm3, exposure.effectiveS(1)), singles, randoms);
    }

    private PerThread<ExpectedLine> expectedLines(
            Placement placed, Isotope isotope, ScatterSinogram scatter, Workers workers) {
        Grid fine = placed.fineGrid(scanner);
        List<Volume> volumes =
                workers.map(2, n -> Resampling.byOverlap(n == 0 ? placed.activity() : placed.attenuation(), fine));
        Supplier<TrueLines> trues =
                trueLines(volumes.get(0), volumes.get(1), placed.activity().grid(), isotope, workers);
        Transmission transmission = new Transmission(volumes.get(1), layout, workers);
        return new PerThread<>(() -> new ExpectedLine(layout, normalisation, trues.get(), transmission, scatter));
    }

    /** The blurred lines of an activity. Both volumes are on the fine grid, and {@code phantom} is the patient's own. */
    Supplier<TrueLines> trueLines(Volume emission, Volume attenuation, Grid phantom, Isotope isotope, Workers workers) {
        Grid fine = emission.grid();
        Blur detection = Resolution.detection(scanner, phantom, fine);
        Footprint footprint = detection.reach(Resolution.annihilationReach(Footprint.nonZero(emission), isotope));
        Columns activity = Columns.of(emission, footprint);
        detection.apply(
                Resolution.annihilations(activity, Columns.of(attenuation, footprint), footprint, isotope, workers),
                activity,
                workers);
        Projector projector = new Projector(layout, footprint, Projector.knotSteps(layout, fine));
        Columns image = projector.prepare(activity, workers);
        List<float[]> parallax = IntStream.range(0, layout.radialBins())
                .mapToObj(radial -> Resolution.parallax(scanner, radial))
                .toList();
        return () -> new TrueLines(projector, image, parallax);
    }

    /** The calibrated scatter of a patient whose activity and attenuation are on the scanner's grid. */
    ScatterSinogram scatter(Volume activity, Volume attenuation, Workers workers) {
        ScatterSinogram scatter =
                SingleScatter.of(Medium.of(activity, attenuation, layout, sampling), scanner.energy(), workers);
        double factor = scatterFactor(workers);
        scatter.scale(ring -> factor);
        return scatter;
    }

    private DrawnView draw(int view, ExpectedLine line, List<Acquisition> acquisitions, List<Rates> rates) {
        List<PromptDrawer> drawers = IntStream.range(0, rates.size())
                .mapToObj(n -> new PromptDrawer(
                        layout,
                        rates.get(n).scale(),
                        rates.get(n).randoms(),
                        acquisitions.get(n).seed().derive("view", view)))
                .toList();
        double trues = 0;
        double scatter = 0;
        for (int radial = 0; radial < layout.radialBins(); radial++) {
            line.next(view, radial);
            trues += line.trues();
            scatter += line.scatter();
            for (PromptDrawer drawer : drawers) {
                drawer.draw(view, radial, line);
            }
        }
        return new DrawnView(
                drawers.stream().map(drawer -> drawer.prompts().build()).toList(),
                drawers.stream().map(drawer -> drawer.prompts().total()).toList(),
                trues,
                scatter);
    }
}
