package org.merit.pet.kinetics;

import java.util.Arrays;
import java.util.Map;
import org.merit.core.InputException;
import org.merit.core.Numbers;

/**
 * Patlak's and Logan's plots, fitted by ordinary least squares. The input and its integral are taken at mid-frame. The
 * tissue's integral is the sum of the earlier frames and half of the present one, with straight lines across gaps.
 */
public final class Graphical {
    private final Model model;
    private final int first;
    private final double[] plasma;
    private final double[] area;
    private final double[] durations;

    /** The share of a gap's area that each frame beside it stands for, in minutes. */
    private final double[] gapOwn;

    private final double[] gapEarlier;

    /** A line, with the sums that its errors follow from. */
    record Line(double slope, double intercept, double meanX, double sxx, double syy, double rss, int points) {
        double slopeSe() {
            return Math.sqrt(rss / (points - 2) / sxx);
        }
    }

    Graphical(Model model, InputFunction input, Frames frames, double tStarMin) {
        this.model = model;
        first = (int) frames.list().stream()
                .filter(frame -> frame.startMin() < tStarMin - 1e-6)
                .count();
        if (frames.count() - first < 2) {
            throw new InputException(model.text() + " needs 2 or more frames that start at or after t* = "
                    + Numbers.plain(tStarMin) + " min, and the last frame ends at " + Numbers.plain(frames.endMin())
                    + " min. Choose an earlier t*.");
        }
        if (model == Model.LOGAN && !frames.startAtInjection()) {
            throw new InputException("logan needs the tissue's curve from the injection, but the first frame starts at "
                    + Numbers.plain(frames.get(0).startMin()) + " min. Use patlak for late frames.");
        }
        plasma = frames.each(frame -> input.at(frame.midMin()));
        area = frames.each(frame -> input.integral(frame.midMin()));
        durations = frames.each(Frames.Frame::durationMin);
        gapOwn = new double[plasma.length];
        gapEarlier = new double[plasma.length];
        gapOwn[0] = Math.max(0, frames.get(0).startMin()) / 2;
        for (int n = 1; n < plasma.length; n++) {
            double gap = frames.get(n).startMin() - frames.get(n - 1).endMin();
            double along = (durations[n - 1] + gap) / (durations[n - 1] + 2 * gap + durations[n]);
            gapOwn[n] = gap * along;
            gapEarlier[n] = gap * (1 - along);
        }
        for (int n = first; n < plasma.length; n++) {
            if (model == Model.PATLAK && !(plasma[n] > 0)) {
                throw new InputException("patlak divides by the input, which is " + Numbers.plain(plasma[n]) + " at "
                        + Numbers.plain(frames.get(n).midMin()) + " min. Check the input, or choose a later t*.");
            }
        }
    }

    /** The first frame that the line is fitted to. */
    public int first() {
        return first;
    }

    /** Fills in the plot's point for each frame; NaN where it would divide by a concentration that is not positive. */
    public void points(double[] curve, double[] x, double[] y) {
        points(curve, 0, x, y);
    }

    /** From one frame on, which for Logan's plot must be the first. */
    void points(double[] curve, int from, double[] x, double[] y) {
        double tissueArea = 0;
        for (int n = from; n < curve.length; n++) {
            if (model == Model.PATLAK) {
                double per = plasma[n] > 0 ? 1 / plasma[n] : Double.NaN;
                x[n] = area[n] * per;
                y[n] = curve[n] * per;
            } else {
                double per = curve[n] > 0 ? 1 / curve[n] : Double.NaN;
                double half = curve[n] * durations[n] / 2;
                tissueArea += gapOwn[n] * curve[n] + (n == 0 ? 0 : gapEarlier[n] * curve[n - 1]) + half;
                x[n] = area[n] * per;
                y[n] = tissueArea * per;
                tissueArea += half;
            }
        }
    }

    Line line(double[] x, double[] y) {
        int points = x.length - first;
        double meanX = 0;
        double meanY = 0;
        for (int n = first; n < x.length; n++) {
            meanX += x[n];
            meanY += y[n];
        }
        meanX /= points;
        meanY /= points;
        double sxx = 0;
        double sxy = 0;
        double syy = 0;
        for (int n = first; n < x.length; n++) {
            sxx += (x[n] - meanX) * (x[n] - meanX);
            sxy += (x[n] - meanX) * (y[n] - meanY);
            syy += (y[n] - meanY) * (y[n] - meanY);
        }
        double slope = sxy / sxx;
        double rss = points > 2 ? Math.max(0, syy - slope * sxy) : Double.NaN;
        return new Line(slope, meanY - slope * meanX, meanX, sxx, syy, rss, points);
    }

    Fit fit(double[] curve) {
        double[] x = new double[curve.length];
        double[] y = new double[curve.length];
        points(curve, x, y);
        Line line = line(x, y);
        double[] fitted = new double[curve.length];
        Arrays.fill(fitted, Double.NaN);
        for (int n = first; n < curve.length; n++) {
            fitted[n] = model == Model.PATLAK
                    ? line.slope() * area[n] + line.intercept() * plasma[n]
                    : (y[n] * curve[n] - line.slope() * area[n]) / line.intercept();
        }
        double se = line.slopeSe();
        Fit.Doubt doubt = Double.isNaN(line.slope()) || se > Uncertainty.MOST_RELATIVE_SE * Math.abs(line.slope())
                ? Fit.Doubt.UNIDENTIFIABLE
                : Fit.Doubt.NONE;
        double interceptSe = se * Math.sqrt(line.sxx() / line.points() + line.meanX() * line.meanX());
        return new Fit(
                model,
                Map.of(
                        model.main(),
                        new Fit.Estimate(line.slope(), se, doubt),
                        Parameter.INTERCEPT,
                        new Fit.Estimate(line.intercept(), interceptSe, Fit.Doubt.NONE)),
                fitted,
                new Fit.Quality(
                        line.points(),
                        line.points() - 2,
                        Math.sqrt(line.rss() / line.points()),
                        1 - line.rss() / line.syy(),
                        Double.NaN,
                        true));
    }
}
