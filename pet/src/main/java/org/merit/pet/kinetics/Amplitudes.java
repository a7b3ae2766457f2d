package org.merit.pet.kinetics;

import org.jspecify.annotations.Nullable;

/**
 * The linear part of a compartment fit: the least-squares amounts of two rows, which cannot be negative, and of blood,
 * which has limits. It works from dot products alone, and keeps its last answer.
 */
final class Amplitudes {
    /** Rows whose angle has a squared sine below this count as one. */
    static final double PARALLEL = 1e-12;

    double first;
    double second;
    double blood;

    private final double least;
    private final double most;
    private final double bb;
    private final double perBb;
    private double by;

    Amplitudes(double bloodSquared, @Nullable Double fixedBlood) {
        least = fixedBlood == null ? 0 : fixedBlood;
        most = fixedBlood == null ? FitSettings.MOST_BLOOD : fixedBlood;
        bb = bloodSquared;
        perBb = bb > 0 ? 1 / bb : 0;
    }

    /** Starts a curve, given its dot product with the blood. */
    void curve(double withBlood) {
        by = withBlood;
    }

    boolean bloodIsFree() {
        return blood > least && blood < most;
    }

    /**
     * Fits one row a, as {@link #second}, given a.a, a.blood and a.curve.
     *
     * @return the fall in the sum of squares
     */
    double one(double aa, double ab, double ay) {
        double left = bb - ab * ab / aa;
        first = 0;
        blood = limited(left > PARALLEL * bb ? (by - ab * ay / aa) / left : 0);
        second = (ay - blood * ab) / aa;
        if (!(second > 0)) {
            second = 0;
            blood = limited(by * perBb);
        }
        return second * (ay - blood * ab) + blood * (2 * by - blood * bb);
    }

    /** As {@link #one} for rows a and c; negative infinity if the best fit leaves either out. */
    double both(double aa, double ac, double cc, double ab, double cb, double ay, double cy) {
        double determinant = aa * cc - ac * ac;
        if (!(determinant > PARALLEL * aa * cc)) {
            return Double.NEGATIVE_INFINITY;
        }
        double per = 1 / determinant;
        double bloodAsA = (cc * ab - ac * cb) * per;
        double bloodAsC = (aa * cb - ac * ab) * per;
        double left = bb - bloodAsA * ab - bloodAsC * cb;
        blood = limited(left > PARALLEL * bb ? (by - bloodAsA * ay - bloodAsC * cy) / left : 0);
        first = (cc * ay - ac * cy) * per - blood * bloodAsA;
        second = (aa * cy - ac * ay) * per - blood * bloodAsC;
        return first > 0 && second > 0
                ? first * (ay - blood * ab) + second * (cy - blood * cb) + blood * (2 * by - blood * bb)
                : Double.NEGATIVE_INFINITY;
    }

    /** As {@link #both}, but falling back on the better row alone. */
    void best(double aa, double ac, double cc, double ab, double cb, double ay, double cy) {
        if (both(aa, ac, cc, ab, cb, ay, cy) == Double.NEGATIVE_INFINITY && one(aa, ab, ay) > one(cc, cb, cy)) {
            one(aa, ab, ay);
            first = second;
            second = 0;
        }
    }

    private double limited(double amount) {
        return amount < least ? least : amount > most ? most : amount;
    }
}
