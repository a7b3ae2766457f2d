package org.merit.workflow.observe;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Require;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.measure.observer.Decision;
import org.merit.measure.observer.GaussianTask;
import org.merit.measure.observer.IdealObserver;
import org.merit.measure.observer.Mark;
import org.merit.stats.figure.Utility;

/** One method's ideal observer under a stated {@link Likelihood}. Its score is ln of the likelihood ratio. */
final class StatedIdeal {
    private static final int AMPLITUDES = 401;
    private static final double PRIOR_SDS = 5;

    private final Likelihood likelihood;
    private final Signal signal;
    private final @Nullable Utility utility;
    private final double noiseSd;
    private final double level;
    private final @Nullable Volume background;

    StatedIdeal(
            Likelihood likelihood,
            Signal signal,
            @Nullable Utility utility,
            String method,
            List<String> methods,
            Pass pass) {
        this.likelihood = likelihood;
        this.signal = signal;
        this.utility = utility;
        noiseSd = likelihood.noise() == Likelihood.Noise.POISSON
                ? Double.NaN
                : Require.positive(
                        "--noise-sd",
                        new PerMethod("--noise-sd", likelihood.noiseSds())
                                .checked(methods)
                                .number(method));
        String given = new PerMethod("--mean-background", likelihood.backgrounds())
                .checked(methods)
                .of(method);
        level = PerMethod.parsed(given).orElse(Double.NaN);
        background = Double.isNaN(level) ? Orientation.aligned(pass.read(Path.of(given))) : null;
    }

    Answer read(Sample sample, Scene scene) {
        Volume image = scene.volume(sample);
        Vec3 place = scene.placesMm(sample).get(0);
        Volume added = signal.at(image, place);
        Volume seen = Cropping.to(image, added.grid());
        Volume mean = backgroundOf(image, added.grid());
        if (!Double.isFinite(seen.sum() + mean.sum())) {
            throw new InputException(
                    "the image or its background is not a number everywhere under the signal. Replace such values.");
        }
        if (likelihood.noise() == Likelihood.Noise.POISSON) {
            DoubleBinaryOperator worth = utility == null ? (a, b) -> -(a - b) * (a - b) : utility::of;
            return answer(place, onGrid().decide(IdealObserver.poisson(seen, mean, added), worth), null);
        }
        // ln of the ratio is (A x - A^2 / 2) / s^2, so two amplitudes give x and s.
        DoubleUnaryOperator logRatio = IdealObserver.whiteGaussian(seen, mean, added, noiseSd);
        double up = logRatio.applyAsDouble(1);
        double down = logRatio.applyAsDouble(-1);
        double x = (down - up) / (2 * (up + down));
        GaussianTask task =
                new GaussianTask(likelihood.amplitudeMean(), likelihood.amplitudeSd(), 1 / Math.sqrt(-(up + down)));
        return answer(
                place,
                utility == null
                        ? new Decision(task.logRatio(x), task.posteriorMean(x), 1)
                        : task.decide(x, utility::of),
                task);
    }

    private Answer answer(Vec3 place, Decision decision, @Nullable GaussianTask task) {
        DoubleFunction<Mark> mark =
                score -> new Mark(place, score, decision.estimate(), decision.estimate(), Double.NaN);
        return new Answer(
                List.of(mark.apply(decision.logRatio())),
                mark.apply(utility == null ? decision.logRatio() : decision.score()),
                List.of(place),
                task);
    }

    private Volume backgroundOf(Volume image, Grid block) {
        if (background == null) {
            Volume flat = Volume.zeros(block, image.unit());
            Arrays.fill(flat.values(), (float) level);
            return flat;
        }
        if (!background.grid().matches(image.grid())) {
            throw new InputException(
                    "--mean-background has " + background.grid().describe() + ", and the image "
                            + image.grid().describe() + ". They must lie on one grid, in one place.");
        }
        return Cropping.to(new Volume(image.grid(), image.unit(), background.values()), block);
    }

    private IdealObserver onGrid() {
        double mean = likelihood.amplitudeMean();
        double sd = likelihood.amplitudeSd();
        if (sd == 0) {
            return new IdealObserver(new double[] {mean}, new double[] {1});
        }
        double low = Math.max(0, mean - PRIOR_SDS * sd);
        double step = (mean + PRIOR_SDS * sd - low) / AMPLITUDES;
        double[] amplitudes = IntStream.range(0, AMPLITUDES)
                .mapToDouble(i -> low + (i + 0.5) * step)
                .toArray();
        return new IdealObserver(
                amplitudes,
                Arrays.stream(amplitudes)
                        .map(a -> StrictMath.exp(-Math.pow((a - mean) / sd, 2) / 2))
                        .toArray());
    }
}
