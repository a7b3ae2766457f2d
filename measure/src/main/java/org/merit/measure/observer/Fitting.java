package org.merit.measure.observer;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.measure.observer.ObserverSettings.Kind;

/** Makes each kind of observer from its training. */
final class Fitting {
    private static final int CASES_PER_CHANNEL = 10;
    private static final double MOST_NOISE = 0.25;

    private Fitting() {}

    static Observer fit(ObserverSettings settings, Training training) {
        Eye eye = training.eye(settings);
        Classes classes = training.classes(View::outputs);
        Fit fit = describe(settings, training, eye.window(), classes);
        return switch (settings.kind()) {
            case NPW, NPWE -> new LinearObserver(eye, nonPrewhitening(settings, eye.window(), classes), fit);
            case CHANNELIZED_HOTELLING -> new LinearObserver(eye, hotelling(settings, eye.window(), classes), fit);
            case SCANNING, SCANNING_LINEAR -> new ScanningObserver(settings, eye, training, fit);
            case IDEAL -> FittedIdeal.of(settings, eye, training, fit);
        };
    }

    private static Template hotelling(ObserverSettings settings, Window window, Classes classes) {
        return Template.hotelling(settings, window, classes.pooled(), Algebra.mean(classes.absent()), classes.delta());
    }

    private static Template nonPrewhitening(ObserverSettings settings, Window window, Classes classes) {
        double[] delta = classes.delta();
        double[] w = filtered(delta, window, settings);
        double variance = 0;
        if (settings.decisionNoise() > 0) {
            // Each case is scored without its own share of Δ, whose square would pass for variance.
            variance = (scatter(classes.absent(), -1, w, settings, window)
                            + scatter(classes.present(), 1, w, settings, window))
                    / 2;
        }
        return new Template(w, Algebra.mean(classes.absent()), delta, settings.decisionNoise() * variance);
    }

    /** The variance of one class's scores, each from the template that its case is left out of. */
    private static double scatter(List<double[]> rows, int sign, double[] w, ObserverSettings settings, Window window) {
        int n = rows.size();
        if (n < 2) {
            throw new InputException(
                    "decision_noise needs two or more training cases of each class, to find the variance of the scores.");
        }
        double[] mean = Algebra.mean(rows);
        double squares = 0;
        for (double[] row : rows) {
            double[] d = Algebra.plus(row, -1, mean);
            double[] share = filtered(d, window, settings);
            double score = Algebra.dot(Algebra.plus(w, -sign / (n - 1.0), share), d);
            squares += score * score;
        }
        return squares / (n - 1);
    }

    private static Fit describe(ObserverSettings settings, Training training, Window window, Classes classes) {
        int m = classes.absent().size();
        int n = classes.present().size();
        int p = classes.absent().get(0).length;
        String text = settings.kind().label() + " on regions of " + window.describe();
        List<String> warnings = new ArrayList<>();
        if (settings.kind().hasChannels()) {
            text += ", with " + Channels.count(settings, window) + " " + Words.of(settings.channels()) + " channels"
                    + (window.solid() ? " in 3D" : window.nz() > 1 ? " a slice" : "")
                    + (settings.channels() == ObserverSettings.Family.LAGUERRE_GAUSS
                            ? " of width " + Numbers.rounded(window.widthMm(), 3) + " mm"
                            : "");
            if (m + n < CASES_PER_CHANNEL * p) {
                warnings.add("The observer has " + (m + n) + " training cases for " + p
                        + " channel outputs. With fewer than " + CASES_PER_CHANNEL * p
                        + " it falls well short of its best: add training cases or use fewer channels.");
            }
        }
        if (!settings.kind().hasChannels()
                && Math.min(m, n) > 1
                && noiseShare(settings, window, classes) > MOST_NOISE) {
            warnings.add("Much of the " + settings.kind().label() + " template is the noise of its " + (m + n)
                    + " training cases, so it falls well short of its best: give the signal if it is known, add"
                    + " training cases or use a smaller region_mm.");
        }
        boolean exact = settings.kind() == Kind.CHANNELIZED_HOTELLING
                && settings.slices() != ObserverSettings.Slices.MULTI_SLICE_TWO_STAGE
                && settings.channelNoise() + settings.decisionNoise() == 0;
        return new Fit(
                hash(settings, training),
                m,
                n,
                text + ".",
                List.copyOf(warnings),
                exact ? Optional.of(Detectability.of(classes.absent(), classes.present())) : Optional.empty());
    }

    /** The share of a template's energy that is noise, from the difference between those of two halves of the cases. */
    private static double noiseShare(ObserverSettings settings, Window window, Classes classes) {
        List<double[]> absent = classes.absent();
        List<double[]> present = classes.present();
        Classes half = new Classes(absent.subList(0, absent.size() / 2), present.subList(0, present.size() / 2));
        double[] w = filtered(classes.delta(), window, settings);
        double[] error = Algebra.plus(filtered(half.delta(), window, settings), -1, w);
        return Algebra.dot(error, error) / Algebra.dot(w, w);
    }

    private static double[] filtered(double[] voxels, Window window, ObserverSettings settings) {
        return settings.kind() == Kind.NPWE ? EyeFilter.template(voxels, window, settings) : voxels;
    }

    private static String hash(ObserverSettings settings, Training training) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            digest.update(settings.asMap().toString().getBytes(StandardCharsets.UTF_8));
            return HexFormat.of().formatHex(digest.digest(training.toBytes()));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}
