package org.merit.measure.observer;

import java.util.ArrayList;
import java.util.List;
import org.merit.core.image.Vec3;
import org.merit.stats.estimation.ScanningLinear;

/**
 * Scores one place for a scanning observer. With a local background, outputs are first divided by the local noise:
 * the covariance is taken to keep its shape and change its scale from place to place, and from patient to patient.
 */
final class Judge {
    /** The share of the usual noise that is added to the local one, so that a chance quiet spot cannot win. */
    private static final double NOISE_FLOOR = 0.5;

    /** The SNR beyond which a training signal counts for no more, since the faint ones decide a search. */
    private static final double PLAIN_SNR = 6;

    private final boolean local;
    private final double noiseFloor;
    private final double meanBackground;
    private final int polarity;
    private final List<Shape> shapes = new ArrayList<>();

    /** @param leak how much of its height the shape adds to the local background */
    private record Shape(Template template, double diameterMm, double leak) {}

    Judge(ObserverSettings settings, Eye eye, Training training) {
        local = settings.seesLocalBackground();
        List<View> absent =
                training.cases(false).stream().map(Training.Seen::view).toList();
        noiseFloor =
                NOISE_FLOOR * absent.stream().mapToDouble(View::noise).average().orElseThrow();
        meanBackground = absent.stream().mapToDouble(View::background).average().orElseThrow();
        Classes classes = training.classes(this::scaled);
        double[] mean = Algebra.mean(classes.absent());
        boolean estimates = settings.kind() == ObserverSettings.Kind.SCANNING_LINEAR;
        Covariance k = local || estimates ? Covariance.within(List.of(classes.absent())) : classes.pooled();
        Window window = eye.window();
        polarity = polarity(classes, k, eye.look(Spheres.region(settings, window, settings.signalDiameterMm())));
        if (estimates) {
            for (double diameter : Spheres.diametersMm(settings, window)) {
                View sphere = eye.look(Spheres.region(settings, window, diameter));
                Template template =
                        Template.hotelling(settings, window, k, mean, Algebra.times(polarity, sphere.outputs()));
                shapes.add(new Shape(template, diameter, local ? sphere.background() : 0));
            }
        } else {
            double[] signal = local ? faintSignal(classes, k, mean) : classes.delta();
            shapes.add(new Shape(Template.hotelling(settings, window, k, mean, signal), Double.NaN, 0));
        }
    }

    /** 1 for signals above their background, −1 for those below. */
    int polarity() {
        return polarity;
    }

    /** The mean level of the absent training places. */
    double meanBackground() {
        return meanBackground;
    }

    /** The score is c − e/2 for one trained signal, and the greatest c|c|/(2e) over spheres of unknown height. */
    Mark mark(View view, Vec3 positionMm, double deviate) {
        double[] outputs = scaled(view);
        Shape best = shapes.get(0);
        if (Double.isNaN(best.diameterMm())) {
            return new Mark(
                    positionMm,
                    best.template().response(outputs, deviate) - best.template().energy() / 2);
        }
        double score = Double.NEGATIVE_INFINITY;
        for (Shape shape : shapes) {
            double c = shape.template().response(outputs, deviate);
            double objective = ScanningLinear.objective(c, shape.template().energy());
            if (objective > score) {
                score = objective;
                best = shape;
            }
        }
        double amplitude = polarity
                * scale(view)
                * Math.max(0, best.template().response(outputs, deviate))
                / best.template().energy();
        double background = local ? view.background() - amplitude * best.leak() : meanBackground;
        return new Mark(positionMm, score, background + amplitude, amplitude, best.diameterMm());
    }

    private double scale(View view) {
        return noiseFloor > 0 ? Math.sqrt(view.noise() * view.noise() + noiseFloor * noiseFloor) : 1;
    }

    private double[] scaled(View view) {
        return Algebra.times(1 / scale(view), view.outputs());
    }

    /** Signals are taken as hot unless training shows them cold by two standard errors. */
    private static int polarity(Classes classes, Covariance k, View sphere) {
        double[] w = k.solve(sphere.outputs());
        double variance = k.variance(w)
                * (1.0 / classes.absent().size() + 1.0 / classes.present().size());
        return Algebra.dot(w, classes.delta()) < -2 * Math.sqrt(variance) ? -1 : 1;
    }

    private static double[] faintSignal(Classes classes, Covariance k, double[] mean) {
        return Algebra.mean(classes.present().stream()
                .map(outputs -> Algebra.plus(outputs, -1, mean))
                .map(d -> Algebra.times(Math.min(1, PLAIN_SNR / Math.sqrt(Algebra.dot(d, k.solve(d)))), d))
                .toList());
    }
}
