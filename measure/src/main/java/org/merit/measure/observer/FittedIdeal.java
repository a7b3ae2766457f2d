package org.merit.measure.observer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Seed;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/**
 * The ideal observer of a {@link GaussianTask} on channel outputs, with b, K, h and the prior taken from training. It
 * is ideal as far as that model holds.
 *
 * @param task null if training shows no trace of the signal
 */
record FittedIdeal(
        Eye eye,
        Template template,
        @Nullable GaussianTask task,
        boolean estimates,
        @Nullable DoubleBinaryOperator utility,
        Fit fit)
        implements Observer {

    static FittedIdeal of(ObserverSettings settings, Eye eye, Training training, Fit fit) {
        Classes classes = training.classes(View::outputs);
        double[] given =
                training.cases(true).stream().mapToDouble(Training.Seen::value).toArray();
        boolean estimates = !Arrays.stream(given).allMatch(Double::isNaN);
        double[] a = Arrays.stream(given).map(value -> estimates ? value : 1).toArray();
        double squares = Algebra.dot(a, a);
        if (!(squares > 0 && Double.isFinite(squares))) {
            throw new InputException("The ideal observer needs the true amplitude of every training signal, or of none,"
                    + " and they cannot all be 0. Fill in the true values.");
        }
        double[] b = Algebra.mean(classes.absent());
        double[] h = new double[b.length];
        for (int i = 0; i < a.length; i++) {
            h = Algebra.plus(h, a[i] / squares, Algebra.plus(classes.present().get(i), -1, b));
        }
        List<double[]> residuals = new ArrayList<>();
        for (int i = 0; i < a.length; i++) {
            residuals.add(Algebra.plus(classes.present().get(i), -a[i], h));
        }
        Template template =
                Template.hotelling(settings, eye.window(), new Classes(classes.absent(), residuals).pooled(), b, h);
        double mean = Arrays.stream(a).average().orElseThrow();
        double sd = Math.sqrt(Arrays.stream(a).map(x -> (x - mean) * (x - mean)).sum() / Math.max(1, a.length - 1));
        double e = template.energy();
        GaussianTask task = e > 0 ? new GaussianTask(mean, sd, Math.sqrt((1 + settings.decisionNoise()) / e)) : null;
        return new FittedIdeal(eye, template, task, estimates, null, fit);
    }

    @Override
    public Observer forUtility(DoubleBinaryOperator chosen) {
        if (!estimates) {
            throw new InputException(
                    "To estimate, the ideal observer needs the true values of its training signals. Give them.");
        }
        return new FittedIdeal(eye, template, task, true, chosen, fit);
    }

    /** ln Λ and the posterior mean, or with a utility the ideal EROC score and estimate. */
    @Override
    public Mark read(Volume image, Vec3 positionMm, Seed seed) {
        View view = eye.look(eye.accept(image), positionMm);
        if (task == null) {
            return new Mark(positionMm, 0);
        }
        double x = template.response(view.outputs(), Template.deviates(seed).sample()) / template.energy();
        if (utility == null) {
            double estimate = estimates ? task.posteriorMean(x) : Double.NaN;
            return new Mark(positionMm, task.logRatio(x), estimate, estimate, Double.NaN);
        }
        Decision decision = task.decide(x, utility);
        return new Mark(positionMm, decision.score(), decision.estimate(), decision.estimate(), Double.NaN);
    }
}
