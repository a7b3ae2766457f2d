package org.merit.stats.outcome;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.merit.stats.Estimate;

/**
 * The product-limit curve S(t) = Π (1 − d/n) over the event times up to t, with Greenwood's variance of its logarithm,
 * v = Σ d/(n(n − d)). Where S is 0 its error and interval are NaN; before the first event the interval is the point 1.
 */
public final class KaplanMeier {
    private static final double HALF_SLACK = 1e-9;

    /** The scale on which the 95% interval is symmetric. */
    public enum Scale {
        /** S^exp(±z√v/|ln S|), which stays between 0 and 1. */
        LOG_LOG,
        /** S exp(±z√v), capped at 1: R's default. */
        LOG
    }

    /** The curve just after a time. {@code atRisk} counts those followed at least until then. */
    public record Point(double time, int atRisk, double survival, double greenwood) {
        public double se() {
            return survival * Math.sqrt(greenwood);
        }

        public double lower(Scale scale) {
            return limit(scale, -Estimate.Z);
        }

        public double upper(Scale scale) {
            return limit(scale, Estimate.Z);
        }

        private double limit(Scale scale, double z) {
            if (!(survival > 0 && survival < 1)) {
                return survival == 1 ? 1 : Double.NaN;
            }
            double reach = z * Math.sqrt(greenwood);
            return scale == Scale.LOG
                    ? Math.min(1, survival * Math.exp(reach))
                    : Math.pow(survival, Math.exp(reach / Math.log(survival)));
        }
    }

    private final Survival cases;
    private final List<Point> drops;

    /** There must be at least one case. */
    public KaplanMeier(Survival cases) {
        this(cases, 1);
    }

    /** With Greenwood's variance multiplied by a factor. */
    public KaplanMeier(Survival cases, double varianceFactor) {
        this.cases = cases;
        List<Point> points = new ArrayList<>();
        double survival = 1;
        double greenwood = 0;
        for (int step = cases.steps() - 1; step >= 0; step--) {
            double events = cases.eventsAt(step);
            int atRisk = cases.end(step);
            if (events > 0) {
                survival *= 1 - events / atRisk;
                greenwood += varianceFactor * events / (atRisk * (atRisk - events));
                points.add(new Point(cases.timeOf(step), atRisk, survival, greenwood));
            }
        }
        drops = List.copyOf(points);
    }

    /** The curve at each event time. */
    public List<Point> drops() {
        return drops;
    }

    /** Beyond the last follow-up the curve is unknown, and NaN, unless it has reached 0. */
    public Point at(double time) {
        Point last = new Point(0, cases.size(), 1, 0);
        for (int k = 0; k < drops.size() && drops.get(k).time() <= time; k++) {
            last = drops.get(k);
        }
        int atRisk = cases.atRisk(time);
        return new Point(
                time, atRisk, atRisk == 0 && last.survival() > 0 ? Double.NaN : last.survival(), last.greenwood());
    }

    /**
     * The first event time with S ≤ 0.5; if S is exactly 0.5 there, halfway to the next event or else to the last
     * follow-up, as in R. The limits apply that rule to the two confidence curves. What is not reached is NaN.
     */
    public Estimate median(Scale scale) {
        return Estimate.between(
                halfTime(Point::survival),
                halfTime(point -> point.lower(scale)),
                halfTime(point -> point.upper(scale)),
                cases.size());
    }

    private double halfTime(ToDoubleFunction<Point> curve) {
        for (int k = 0; k < drops.size(); k++) {
            double value = curve.applyAsDouble(drops.get(k));
            if (value <= 0.5 + HALF_SLACK) {
                double next = k + 1 < drops.size() ? drops.get(k + 1).time() : cases.lastTime();
                return value < 0.5 - HALF_SLACK
                        ? drops.get(k).time()
                        : (drops.get(k).time() + next) / 2;
            }
        }
        return Double.NaN;
    }
}
