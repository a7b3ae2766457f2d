package org.merit.trial.dynamic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.merit.core.Seed;
import org.merit.core.image.Volume;
import org.merit.pet.kinetics.Feng;
import org.merit.pet.kinetics.Frames;
import org.merit.pet.kinetics.Rates;
import org.merit.pet.phantom.Lesion;
import org.merit.pet.phantom.LesionSettings;
import org.merit.pet.phantom.Range;
import org.merit.pet.phantom.TestObjects;
import org.merit.pet.phantom.Tissue;
import org.merit.pet.phantom.Torso;
import org.merit.pet.phantom.TwinnedPopulation;

class DynamicBodyTest {
    private static final LesionSettings LESIONS =
            new LesionSettings(null, new Range(3, 4), new Range(9, 24), null, null, 0.5, 0.3, 70, 250);
    private static final Torso TORSO = new Torso(8, LESIONS);
    private static final Tracer USUAL = new Tracer(Map.of(), Map.of(), Map.of(), 0.15, 60);

    private static Range just(double value) {
        return new Range(value, value);
    }

    /** The mean of a frame by Euler's steps through the compartments' equations, weighted by the decay. */
    private static double stepped(Rates rates, Feng input, Frames.Frame frame, double decayPerMin) {
        double step = 1e-5;
        double first = 0;
        double second = 0;
        double sum = 0;
        double weights = 0;
        for (int n = 0; n < Math.round(frame.endMin() / step); n++) {
            double t = (n + 0.5) * step;
            double blood = (input.a1() * t - input.a2() - input.a3()) * Math.exp(-input.lambda1() * t)
                    + input.a2() * Math.exp(-input.lambda2() * t)
                    + input.a3() * Math.exp(-input.lambda3() * t);
            double across = rates.k3() * first - rates.k4() * second;
            first += step * (rates.k1() * blood - rates.k2() * first - across);
            second += step * across;
            double weight = t > frame.startMin() ? Math.exp(-decayPerMin * t) : 0;
            sum += weight * ((1 - rates.vB()) * (first + second) + rates.vB() * blood);
            weights += weight;
        }
        return sum / weights;
    }

    @Test
    void allTheActivityIsThatOfTheEquations() {
        Rates water = new Rates(0.1, 0.4, 0, 0, 0.1);
        Rates lesion = new Rates(0.9, 0.3, 0.1, 0.02, 0.05);
        Feng input = new Feng(120, 3, 2, 4, 0.1, 0.01, 0);
        Tracer tracer = new Tracer(
                Map.of(
                        "a1",
                        just(120),
                        "a2",
                        just(3),
                        "a3",
                        just(2),
                        "lambda1",
                        just(4),
                        "lambda2",
                        just(0.1),
                        "lambda3",
                        just(0.01)),
                Map.of(Tissue.WATER, Map.of("k1", just(0.1), "k2", just(0.4), "k3", just(0), "vb", just(0.1))),
                Map.of("k1", just(0.9), "k2", just(0.3), "k3", just(0.1), "k4", just(0.02), "vb", just(0.05)),
                0.15,
                60);
        // Oxygen-15 decays so fast that an unweighted mean of the second frame would be far off.
        Frames frames = Frames.lasting(0, 0.5, 9).withHalfLifeS(122);
        TwinnedPopulation cylinders = TestObjects.cylinders(8, LESIONS);
        DynamicBody body = DynamicBody.of(cylinders, new Seed(4), tracer, frames);
        Volume even = cylinders.twin(new Seed(4)).activity();
        double lesionsMl =
                body.patient().lesions().stream().mapToDouble(Lesion::volumeMl).sum();
        double waterMl = even.sum() * even.grid().voxelMl();
        for (int n = 0; n < frames.count(); n++) {
            double inWater = stepped(water, input, frames.get(n), frames.decayPerMin());
            double inLesions = stepped(lesion, input, frames.get(n), frames.decayPerMin());
            double added = body.during(n).activity().sum() * even.grid().voxelMl() - waterMl * inWater;
            // The water's volume is hundreds of times the lesions', and multiplies the error of Euler's steps.
            assertThat(added).isCloseTo(lesionsMl * (inLesions - inWater), within(3e-5 * waterMl * inWater));
            assertThat(3e-5 * waterMl * inWater).isLessThan(0.05 * added);
        }
    }

    @Test
    void atAnHourEveryPatientIsTheStaticOne() {
        for (int seed = 0; seed < 4; seed++) {
            DynamicBody body = DynamicBody.of(TORSO, new Seed(seed), USUAL, Frames.lasting(59.99, 0.02));
            float[] expected = TORSO.patient(new Seed(seed)).activity().values();
            float[] actual = body.during(0).activity().values();
            assertThat(actual).containsExactly(expected, within(1e-4f));
        }
    }

    @Test
    void anOrgansTrueRatesGiveItsCurveWhereItIsRead() {
        Frames frames = Frames.lasting(0, 0.5, 5, 50);
        DynamicBody body = DynamicBody.of(TORSO, new Seed(2), USUAL, frames);
        Volume mask = body.interior(Tissue.LUNG, body.patient().activity().grid());
        KineticTruth.Known lung = body.organ(Tissue.LUNG, mask);
        for (int n = 0; n < frames.count(); n++) {
            assertThat(Interior.mean(body.during(n).activity(), mask))
                    .isCloseTo(body.truth().curve(lung, frames)[n], withinPercentage(0.01));
        }
        assertThat(Interior.mean(body.patient().labels(), mask)).isEqualTo(Tissue.LUNG.label());
    }

    @Test
    void ratesVaryAsAskedAndOneKeyMovesNoOther() {
        Tracer ranged = new Tracer(Map.of(), Map.of(), Map.of("k3", new Range(0.02, 0.04)), 0.15, 60);
        Lesion lesion = TORSO.patient(new Seed(1)).lesions().get(0);
        double squares = 0;
        double k3 = 0;
        int patients = 1000;
        for (int seed = 0; seed < patients; seed++) {
            Draws draws = new Draws(new Seed(seed), 0.15);
            Feng input = USUAL.input(draws, 1.6);
            Rates rates = ranged.rates(lesion, draws, input, warning -> {});
            assertThat(input.at(60)).isCloseTo(1.6, within(1e-9));
            assertThat(rates.k3()).isBetween(0.02, 0.04);
            assertThat(rates.k2())
                    .isEqualTo(USUAL.rates(lesion, draws, input, warning -> {}).k2());
            squares += Math.pow(Math.log(rates.k2() / UsualRates.LESION.k2()), 2);
            k3 += rates.k3();
        }
        // A normal that is cut at two standard deviations keeps 0.8796 of one. The limits are three standard errors.
        assertThat(Math.sqrt(squares / patients)).isCloseTo(0.15 * 0.8796, within(0.008));
        assertThat(k3 / patients).isCloseTo(0.03, within(0.0006));
    }
}
