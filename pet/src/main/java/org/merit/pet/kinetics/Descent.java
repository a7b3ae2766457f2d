package org.merit.pet.kinetics;

/**
 * Levenberg-Marquardt over the places of a fit's two exponentials, with the amplitudes solved exactly at each step
 * (variable projection, with Kaufman's Jacobian). One thread uses it for curve after curve, and it allocates nothing.
 */
final class Descent {
    private static final int MOST_STEPS = 200;
    private static final double LONGEST_STEP = 2 * Basis.STRIDE;

    /** The columns of the normal equations: the rows, the blood, the rows' derivatives and the residual. */
    private static final int SIZE = 6;

    final double[] a;
    final double[] c;
    double placeA;
    double placeC;
    double rss;
    boolean converged;

    private final Basis basis;
    private final Model model;
    private final Amplitudes amounts;
    private final double[] curve;
    private final double[] da;
    private final double[] dc;
    private final double[] residual;
    private final double[][] normal = new double[SIZE][SIZE];

    /** One tissue has only the row c. The irreversible model's row a stays at place 0. */
    Descent(Basis basis, Model model, Amplitudes amounts, double[] curve) {
        this.basis = basis;
        this.model = model;
        this.amounts = amounts;
        this.curve = curve;
        a = new double[curve.length];
        c = new double[curve.length];
        da = new double[curve.length];
        dc = new double[curve.length];
        residual = new double[curve.length];
    }

    /** Descends from two places until a full step would remove less than {@code tolerance} of the sum of squares. */
    void from(double startA, double startC, double tolerance) {
        moveTo(startA, startC);
        double damping = 1e-3;
        converged = true;
        for (int step = 0; step < MOST_STEPS; step++) {
            linearise();
            damping = step(damping, tolerance);
            if (damping < 0) {
                return;
            }
        }
        converged = false;
    }

    /** Takes one step downhill and gives the next damping, or -1 at the bottom. */
    private double step(double firstDamping, double tolerance) {
        double oldA = placeA;
        double oldC = placeC;
        double oldRss = rss;
        boolean freeA = model == Model.REVERSIBLE && amounts.first > 0 && isFree(oldA, 3);
        boolean freeC = amounts.second > 0 && isFree(oldC, 4);
        double aa = freeA ? normal[3][3] : 1;
        double cc = freeC ? normal[4][4] : 1;
        double ac = freeA && freeC ? normal[3][4] : 0;
        double ga = freeA ? normal[3][5] : 0;
        double gc = freeC ? normal[4][5] : 0;
        double fall = (cc * ga * ga - 2 * ac * ga * gc + aa * gc * gc) / (aa * cc - ac * ac);
        if (fall >= 0 && fall <= tolerance * rss) {
            return -1;
        }
        for (double damping = firstDamping; damping < 1e6; damping = Math.max(0.03, 6 * damping)) {
            double more = 1 + damping;
            double determinant = aa * cc * more * more - ac * ac;
            double moveA = freeA ? (cc * more * ga - ac * gc) / determinant : 0;
            double moveC = freeC ? (aa * more * gc - ac * ga) / determinant : 0;
            moveTo(moved(oldA, moveA), moved(oldC, moveC));
            if (rss < oldRss) {
                return oldRss - rss < tolerance * rss / 10 ? -1 : damping / 8;
            }
        }
        moveTo(oldA, oldC);
        return -1;
    }

    private boolean isFree(double place, int column) {
        double downhill = normal[column][5];
        return normal[column][column] > 0 && (downhill > 0 ? place < Basis.LAST : place > 0);
    }

    private static double moved(double place, double move) {
        double limited = Double.isNaN(move) ? 0 : Math.max(-LONGEST_STEP, Math.min(LONGEST_STEP, move));
        return Math.max(0, Math.min(Basis.LAST, place + limited));
    }

    /** Solves the amplitudes at two places. */
    void moveTo(double toA, double toC) {
        placeA = toA;
        placeC = toC;
        basis.values(toA, a);
        basis.values(toC, c);
        double[] b = basis.blood;
        double aa = 0;
        double ac = 0;
        double cc = 0;
        double ab = 0;
        double cb = 0;
        double ay = 0;
        double cy = 0;
        for (int n = 0; n < curve.length; n++) {
            aa += a[n] * a[n];
            ac += a[n] * c[n];
            cc += c[n] * c[n];
            ab += a[n] * b[n];
            cb += c[n] * b[n];
            ay += a[n] * curve[n];
            cy += c[n] * curve[n];
        }
        if (model == Model.ONE_TISSUE) {
            amounts.one(cc, cb, cy);
        } else {
            amounts.best(aa, ac, cc, ab, cb, ay, cy);
        }
        double sum = 0;
        for (int n = 0; n < curve.length; n++) {
            residual[n] = curve[n] - amounts.first * a[n] - amounts.second * c[n] - amounts.blood * b[n];
            sum += residual[n] * residual[n];
        }
        rss = sum;
        normal[0][0] = aa;
        normal[0][1] = ac;
        normal[0][2] = ab;
        normal[1][1] = cc;
        normal[1][2] = cb;
        normal[2][2] = basis.bloodSquared;
    }

    /** Fills the upper triangle of the normal equations, and eliminates the amplitudes that are free. */
    private void linearise() {
        if (model == Model.REVERSIBLE) {
            derivative(placeA, amounts.first, da, 3);
        }
        derivative(placeC, amounts.second, dc, 4);
        normal[3][4] = model == Model.REVERSIBLE ? Basis.dot(da, dc) : 0;
        eliminate(0, amounts.first > 0);
        eliminate(1, amounts.second > 0);
        eliminate(2, amounts.bloodIsFree());
    }

    private void derivative(double place, double amount, double[] slopes, int column) {
        basis.slopes(place, slopes);
        double withA = 0;
        double withC = 0;
        double withBlood = 0;
        double squares = 0;
        double withResidual = 0;
        for (int n = 0; n < slopes.length; n++) {
            double slope = amount * slopes[n];
            slopes[n] = slope;
            withA += slope * a[n];
            withC += slope * c[n];
            withBlood += slope * basis.blood[n];
            squares += slope * slope;
            withResidual += slope * residual[n];
        }
        normal[0][column] = withA;
        normal[1][column] = withC;
        normal[2][column] = withBlood;
        normal[column][column] = squares;
        normal[column][5] = withResidual;
    }

    /** The residual is at right angles to every free amplitude's column already, so its own is left alone. */
    private void eliminate(int pivot, boolean free) {
        double[] row = normal[pivot];
        if (free && row[pivot] > 0) {
            double per = 1 / row[pivot];
            for (int i = pivot + 1; i < SIZE - 1; i++) {
                for (int j = i; j < SIZE - 1; j++) {
                    normal[i][j] -= row[i] * per * row[j];
                }
            }
        }
    }
}
