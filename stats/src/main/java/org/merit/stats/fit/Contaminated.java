package org.merit.stats.fit;

import java.util.ArrayList;
import java.util.List;

/**
 * The contaminated binormal model (CBM): disease is visible in a share alpha of the cases. FPF = Φ(−z) and
 * TPF = (1 − alpha) Φ(−z) + alpha Φ(mu − z), with mu at most 10.
 */
final class Contaminated implements Family {
    static final double MAX_MU = 10;
    /** A start for the maximum at which the disease that is seen outranks every normal case. */
    static final double FAR_MU = 7;

    @Override
    public List<double[]> starts(double separation) {
        List<double[]> starts = new ArrayList<>();
        double gain = Math.max(0.02, Jet.phi(separation / Math.sqrt(2)) - 0.5);
        for (double more : new double[] {0.1, 1, 2.5, 8}) {
            double mu = Math.min(FAR_MU, Math.max(0.1, separation) + more);
            double alpha = Math.min(0.99, gain / (Jet.phi(mu / Math.sqrt(2)) - 0.5));
            starts.add(new double[] {Jet.unbounded(mu, MAX_MU), Jet.unbounded(alpha, 1)});
        }
        return starts;
    }

    @Override
    public Member at(Jet[] coordinates) {
        return new Shape(coordinates[0].within(MAX_MU), coordinates[1].within(1));
    }

    private record Shape(Jet mu, Jet alpha) implements Member {
        @Override
        public Jet[] point(Jet z) {
            Jet normal = z.affine(0, -1).phi();
            return new Jet[] {normal, normal.plus(alpha.times(mu.minus(z).phi().minus(normal)))};
        }

        @Override
        public double area() {
            return (1 - alpha.value()) / 2 + alpha.value() * Jet.phi(mu.value() / Math.sqrt(2));
        }

        @Override
        public List<Parameter> parameters() {
            return List.of(new Parameter("mu", mu.value()), new Parameter("alpha", alpha.value()));
        }
    }
}
