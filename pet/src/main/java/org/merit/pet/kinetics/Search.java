package org.merit.pet.kinetics;

import org.jspecify.annotations.Nullable;

/**
 * Finds a curve's best rates. Any compartment model is blood plus one or two rows of the {@link Basis} in positive
 * amounts, so every pair of coarse rows is tried from dot products alone, and {@link Descent} refines the best. It
 * belongs to one thread.
 */
final class Search {
    /** Stopping here leaves a parameter within about a twentieth of its standard error of the minimum. */
    private static final double QUICK = 1e-4;

    private static final double EXACT = 1e-13;

    private final Basis basis;
    private final Model model;
    private final double[] curve;
    private final double[] withCurve = new double[Basis.COARSE];
    private final Amplitudes amounts;
    private final Descent descent;
    private double squares;
    private double startA;
    private double startC;
    private double startGain;
    private double bestA;
    private double bestC;
    private double bestRss;
    private boolean converged;

    Search(Basis basis, Model model, @Nullable Double bloodVolume) {
        this.basis = basis;
        this.model = model;
        curve = new double[basis.blood.length];
        amounts = new Amplitudes(basis.bloodSquared, bloodVolume);
        descent = new Descent(basis, model, amounts, curve);
    }

    /** With {@code thorough}, it descends from every coarse row with its best partner, and to the last digit. */
    Rates fit(double[] values, boolean thorough) {
        load(values);
        double tolerance = thorough ? EXACT : QUICK;
        for (int node = 0; node < Basis.COARSE; node++) {
            offer(0, node * Basis.STRIDE, amounts.one(basis.gram[node][node], basis.withBlood[node], withCurve[node]));
            int partners = model == Model.REVERSIBLE ? node : model == Model.IRREVERSIBLE ? 1 : 0;
            for (int slow = 0; slow < partners; slow++) {
                offerPair(slow, node);
            }
            if (thorough || node == Basis.COARSE - 1) {
                descend(tolerance);
            }
        }
        descent.moveTo(bestA, bestC);
        if (model == Model.REVERSIBLE) {
            findPartner(tolerance);
        }
        return Rates.ofExponentials(amounts.first, basis.beta(bestA), amounts.second, basis.beta(bestC), amounts.blood);
    }

    /** Whether an exponential of the last fit is as fast as is allowed. */
    boolean tooFast() {
        return (amounts.first > 0 && bestA == Basis.LAST) || (amounts.second > 0 && bestC == Basis.LAST);
    }

    boolean converged() {
        return converged;
    }

    private void load(double[] values) {
        for (int n = 0; n < curve.length; n++) {
            curve[n] = values[n] * basis.roots[n];
        }
        squares = Basis.dot(curve, curve);
        amounts.curve(Basis.dot(basis.blood, curve));
        for (int node = 0; node < Basis.COARSE; node++) {
            withCurve[node] = Basis.dot(basis.coarse(node), curve);
        }
        startGain = Double.NEGATIVE_INFINITY;
        bestRss = Double.POSITIVE_INFINITY;
    }

    /**
     * Two coarse rows may only have stood in for one exponential between them, and hidden a weak second one. So the
     * stronger exponential, now refined, is tried with every coarse row.
     */
    private void findPartner(double tolerance) {
        boolean keepA = amounts.first * amounts.first * Basis.dot(descent.a, descent.a)
                > amounts.second * amounts.second * Basis.dot(descent.c, descent.c);
        double[] kept = keepA ? descent.a : descent.c;
        double kk = Basis.dot(kept, kept);
        double kb = Basis.dot(kept, basis.blood);
        double ky = Basis.dot(kept, curve);
        for (int node = 0; node < Basis.COARSE; node++) {
            double shared = Basis.dot(kept, basis.coarse(node));
            offer(
                    keepA ? bestA : bestC,
                    node * Basis.STRIDE,
                    amounts.both(kk, shared, basis.gram[node][node], kb, basis.withBlood[node], ky, withCurve[node]));
        }
        if (squares - startGain < bestRss) {
            descend(tolerance);
        }
        descent.moveTo(bestA, bestC);
    }

    private void offerPair(int i, int j) {
        offer(
                i * Basis.STRIDE,
                j * Basis.STRIDE,
                amounts.both(
                        basis.gram[i][i],
                        basis.gram[i][j],
                        basis.gram[j][j],
                        basis.withBlood[i],
                        basis.withBlood[j],
                        withCurve[i],
                        withCurve[j]));
    }

    private void offer(double placeA, double placeC, double gain) {
        if (gain > startGain) {
            startGain = gain;
            startA = placeA;
            startC = placeC;
        }
    }

    private void descend(double tolerance) {
        descent.from(startA, startC, tolerance);
        startGain = Double.NEGATIVE_INFINITY;
        if (descent.rss < bestRss) {
            bestRss = descent.rss;
            bestA = descent.placeA;
            bestC = descent.placeC;
            converged = descent.converged;
        }
    }
}
