package org.merit.stats.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The radiological search model (RSM): a case has on average lambda false sites, and each lesion is found with chance
 * nu. FPF = 1 − exp(−lambda Φ(−z)) and TPF = 1 − (1 − FPF) Σ f_L (1 − nu Φ(mu − z))^L, with mu and lambda at most 10.
 * The curve stops short of (1, 1), and the area includes the line that joins them.
 */
final class Search implements Family {
    private static final double MAX_LAMBDA = 10;
    /** Beyond this distance from its mean a normal density adds nothing to the area. */
    private static final double REACH = 8;

    private final double[] shares;

    /** @param casesByLesions for each number of lesions, how many cases have it */
    Search(int[] casesByLesions) {
        double diseased = Arrays.stream(casesByLesions).skip(1).sum();
        shares = Arrays.stream(casesByLesions).mapToDouble(n -> n / diseased).toArray();
        shares[0] = 0;
    }

    @Override
    public List<double[]> starts(double separation) {
        List<double[]> starts = new ArrayList<>();
        double nu = Math.max(0.1, Math.min(0.97, 2 * Jet.phi(separation / Math.sqrt(2)) - 0.9));
        for (double lambda : new double[] {0.3, 1.5, 7}) {
            for (double mu : new double[] {1.5, 3.5, Contaminated.FAR_MU}) {
                starts.add(new double[] {
                    Jet.unbounded(mu, Contaminated.MAX_MU), Jet.unbounded(lambda, MAX_LAMBDA), Jet.unbounded(nu, 1)
                });
            }
        }
        return starts;
    }

    @Override
    public Member at(Jet[] coordinates) {
        Jet mu = coordinates[0].within(Contaminated.MAX_MU);
        Jet lambda = coordinates[1].within(MAX_LAMBDA);
        Jet nu = coordinates[2].within(1);
        return new Member() {
            @Override
            public Jet[] point(Jet z) {
                Jet clear = lambda.times(z.affine(0, -1).phi()).affine(0, -1).exp();
                Jet missed = nu.times(mu.minus(z).phi()).affine(1, -1);
                Jet allMissed = missed.affine(0, shares[shares.length - 1]);
                for (int lesions = shares.length - 2; lesions > 0; lesions--) {
                    allMissed = allMissed.affine(shares[lesions], 1).times(missed);
                }
                return new Jet[] {clear.affine(1, -1), clear.times(allMissed).affine(1, -1)};
            }

            @Override
            public double area() {
                double[] end = fractions(-FAR);
                return Simpson.integral(this::areaPerThreshold, -REACH, REACH) + (1 - end[0]) * (1 + end[1]) / 2;
            }

            /** TPF × −dFPF/dz. */
            private double areaPerThreshold(double z) {
                double[] point = fractions(z);
                return point[1] * (1 - point[0]) * lambda.value() * Math.exp(-z * z / 2) / Math.sqrt(2 * Math.PI);
            }

            @Override
            public List<Parameter> parameters() {
                return List.of(
                        new Parameter("mu", mu.value()),
                        new Parameter("lambda", lambda.value()),
                        new Parameter("nu", nu.value()));
            }
        };
    }
}
