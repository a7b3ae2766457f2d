package org.merit.workflow.kinetics;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.result.Result;
import org.merit.io.kinetics.BloodKind;
import org.merit.io.kinetics.BloodTable;
import org.merit.io.kinetics.ScanFacts;
import org.merit.pet.kinetics.Blood;
import org.merit.pet.kinetics.Delay;
import org.merit.pet.kinetics.Feng;
import org.merit.pet.kinetics.InputFunction;
import org.merit.pet.kinetics.Inputs;
import org.merit.pet.kinetics.Model;
import org.merit.pet.kinetics.Readings;
import org.merit.workflow.comparison.Prose;

/** The input function of one scan: made from its measurements, checked against the frames, and delayed. */
final class Input {
    /** Samples that start later than this have missed a bolus. */
    private static final double LATEST_FIRST_MIN = 2;

    /** After a bolus the blood falls by more than this within a quarter of an hour. */
    private static final double LEAST_FALL = 2.5;

    private final InputOptions options;
    private final ScanFacts scan;
    private final Result.Builder result;
    private final BloodCurves curves;
    private final Blood blood;
    private final boolean sampled;
    private double delayS;

    /** {@code inScan} is the blood that the scan's own table or image holds, and {@code tissue} a typical curve. */
    Input(
            InputOptions options,
            Samples samples,
            ScanFacts scan,
            Map<BloodKind, Readings> inScan,
            Readings tissue,
            Result.Builder result) {
        this.options = options;
        this.scan = scan;
        this.result = result;
        sampled = samples.hasActivity();
        Map<BloodKind, Readings> measured = new EnumMap<>(BloodKind.class);
        measured.putAll(inScan);
        if (sampled && !measured.isEmpty()) {
            result.warning("The input comes from --input, so the table's own columns of blood were not used.");
            measured.clear();
        }
        measured.putAll(samples.match(scan));
        curves = BloodCurves.of(measured, options.plasmaRatio());
        if (curves.ratioAssumed()) {
            result.warning("Plasma was taken to equal whole blood. If it holds more, as for most tracers, K1, Ki and VT"
                    + " are too high by that factor: give --plasma-ratio.");
        }
        Function<Readings, InputFunction> join = options.population() == null ? this::joined : scaled(samples);
        InputFunction plasma = join.apply(curves.parent());
        blood = new Blood(
                plasma,
                Arrays.equals(curves.whole().values(), curves.parent().values()) ? plasma : join.apply(curves.whole()));
        samples.checkUnits(
                scan, area(tissue.values(), tissue) / area(blood.whole().means(tissue.frames()), tissue));
    }

    /** Takes the user's delay, or fits one where the blood has a clock of its own and a compartment model needs it. */
    void delay(Readings tissue, List<Model> models) {
        Double given = options.delayS();
        boolean ownClock = sampled || options.population() != null;
        boolean needed = !models.stream().allMatch(Model::isGraphical);
        if (given != null && !given.isNaN()) {
            delayS = given;
        } else if (given != null || (ownClock && needed)) {
            delayS = Delay.seconds(blood, tissue);
        }
        if (given == null && Math.abs(delayS) >= Delay.MOST_S) {
            result.warning("The delay is at the limit of its search. Check that the blood's times and the frames' both"
                    + " count from the injection, or give --delay-s.");
        }
        result.setting("delay_s", delayS);
    }

    /** A delay that was not asked for leaves the plots alone, so that they do not depend on the other models. */
    Blood blood(Model model) {
        return delayS == 0 || (model.isGraphical() && options.delayS() == null) ? blood : blood.delayed(delayS / 60);
    }

    /** As measured, with no delay. */
    Blood blood() {
        return blood;
    }

    BloodCurves curves() {
        return curves;
    }

    /** Says where it came from. */
    String words() {
        Readings readings = curves.parent();
        String source = readings.areFrames()
                ? "the blood's mean in " + Prose.count(readings.count(), "frame")
                : Prose.count(readings.count(), "blood sample");
        String delay = delayS == 0
                ? ""
                : " It reaches the tissue " + Numbers.plain(Math.abs(delayS)) + " s "
                        + (delayS > 0 ? "later" : "earlier")
                        + (options.delayS() == null ? ", as fitted for the compartment models." : ".");
        return "The input is " + (options.population() == null ? "made from " : "a population's curve, scaled to ")
                + source + "." + delay;
    }

    private Function<Readings, InputFunction> scaled(Samples samples) {
        InputFunction shape = samples.population().map(this::shape).orElse(Feng.FDG);
        return readings -> readings.scale(shape);
    }

    private InputFunction shape(BloodTable table) {
        ScanFacts plain = new ScanFacts(null, scan.frames(), 0, true, Double.NaN);
        try {
            return joined(BloodCurves.of(table.match(plain, null, null), null).parent());
        } catch (InputException e) {
            throw e.in(table.path());
        }
    }

    private InputFunction joined(Readings readings) {
        double endMin = scan.frames().endMin();
        if (readings.startMin() > (readings.areFrames() ? 1 : LATEST_FIRST_MIN)) {
            throw new InputException("The blood is first measured " + Numbers.rounded(readings.startMin(), 3)
                    + " min after the injection, so its peak is missed. Give earlier samples, or a shape to scale"
                    + " with --population.");
        }
        String ends = "The blood is last measured at " + Numbers.rounded(readings.endMin(), 3)
                + " min, and the scan ends at " + Numbers.rounded(endMin, 3) + " min.";
        if (readings.endMin() < endMin / 3 || readings.endMin() > 30 * endMin) {
            throw new InputException(ends + " Check the units of time, and that the samples cover the scan.");
        }
        if (readings.endMin() < 0.9 * endMin) {
            result.warning(ends + " The input goes on as an exponential.");
        }
        if (readings.peak() == 0 && readings.count() > 1) {
            requireBolus(readings);
            result.warning("The blood is highest at its first measurement, so its true peak may be missed.");
        }
        return readings.input(Objects.requireNonNullElse(options.shape(), Inputs.Shape.GUIDED))
                .function();
    }

    /** Frame times often count from the start of a scan that began long after the injection. */
    private static void requireBolus(Readings readings) {
        double fall = readings.value(0) / readings.value(readings.count() - 1);
        if (readings.areFrames() && readings.endMin() > 15 && fall > 1 && fall < LEAST_FALL) {
            throw new InputException("The blood shows no bolus: it only falls from the first frame, to "
                    + Numbers.rounded(100 / fall, 2) + "% of it. If the scan began after the injection, give"
                    + " --scan-start-min and --population.");
        }
    }

    private static double area(double[] means, Readings over) {
        double area = 0;
        for (int n = 0; n < means.length; n++) {
            area += means[n] * over.frames().get(n).durationMin();
        }
        return area;
    }
}
