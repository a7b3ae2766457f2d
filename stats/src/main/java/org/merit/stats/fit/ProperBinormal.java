package org.merit.stats.fit;

import java.util.ArrayList;
import java.util.List;

/**
 * The binormal pair ranked by likelihood ratio (Metz and Pan's PROPROC), with c = (b − 1)/(b + 1) and
 * da = a √(2/(1 + b²)). The coordinates are da, whose sign does not change the curve, and asin c.
 */
final class ProperBinormal implements Family {
    @Override
    public List<double[]> starts(double separation) {
        List<double[]> starts = new ArrayList<>();
        double da = Math.max(0.1, separation);
        for (double c : new double[] {-0.01, -0.25, 0.25, -0.5, 0.5}) {
            starts.add(new double[] {da, Math.asin(c)});
        }
        // A second maximum often lies at da = 0, where the area is 1/2 + (2/π) atan |c|.
        double c = Math.min(0.98, Math.tan((Jet.phi(da / Math.sqrt(2)) - 0.5) * Math.PI / 2));
        starts.add(new double[] {0.02 * da, Math.asin(-c)});
        starts.add(new double[] {0.02 * da, Math.asin(c)});
        return starts;
    }

    @Override
    public Member at(Jet[] coordinates) {
        Jet c = coordinates[1].sin();
        Jet shift = coordinates[0].times(c.times(c).affine(1, 1).power(0.5)).affine(0, 0.5);
        return new Shape(Math.abs(coordinates[0].value()), c, shift, shift.times(c.power(-1)));
    }

    /** A negative da gives the same curve, but with thresholds that run away as c nears 0, where a search then stalls. */
    @Override
    public void tidy(double[] unknowns) {
        int da = unknowns.length - 2;
        if (unknowns[da] < 0) {
            double c = Math.sin(unknowns[da + 1]);
            double fold = unknowns[da] * Math.hypot(1, c) / (2 * c);
            for (int r = 0; r < da; r++) {
                unknowns[r] -= fold;
            }
            unknowns[da] = -unknowns[da];
        }
    }

    /** Owen's T(h, a) for h, a ≥ 0. */
    private static double owen(double h, double a) {
        if (a > 1) {
            double p = Jet.phi(h);
            double q = Jet.phi(a * h);
            return (p + q) / 2 - p * q - owen(a * h, 1 / a);
        }
        return Simpson.integral(x -> Math.exp(-h * h * (1 + x * x) / 2) / (1 + x * x), 0, a) / (2 * Math.PI);
    }

    /** @param fold the shift of the second tail, which has the same likelihood ratio as the first */
    private record Shape(double da, Jet c, Jet shift, Jet fold) implements Member {
        @Override
        public Jet[] point(Jet v) {
            Jet normal = c.affine(-1, 1).times(v);
            Jet diseased = c.affine(-1, -1).times(v);
            return new Jet[] {
                tails(normal.minus(shift), normal.plus(fold)), tails(diseased.plus(shift), diseased.plus(fold))
            };
        }

        private Jet tails(Jet first, Jet second) {
            return c.value() > 0
                    ? first.phi().minus(second.affine(0, -1).phi())
                    : first.phi().plus(second.phi());
        }

        @Override
        public double lowestThreshold() {
            return c.value() < 0 ? fold.value() / 2 : -FAR;
        }

        @Override
        public double highestThreshold() {
            return c.value() > 0 ? fold.value() / 2 : FAR;
        }

        /** Φ(da/√2) + 2 Φ₂(−da/√2, 0; −(1 − c²)/(1 + c²)), written with Owen's function. */
        @Override
        public double area() {
            double size = Math.max(1e-12, Math.abs(c.value()));
            return 1 - 2 * owen(da / Math.sqrt(2), (1 - size * size) / (2 * size));
        }

        @Override
        public List<Parameter> parameters() {
            return List.of(new Parameter("da", da), new Parameter("c", c.value()));
        }
    }
}
