package org.merit.stats.mrmc;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The Obuchowski-Rockette mean squares of the table of methods (T) by readers (R), and the mean case covariances of
 * its figures. None is truncated at zero. A mean square without degrees of freedom is NaN; an empty mean is 0.
 *
 * @param patients how many the covariances rest on: those who were read and have a case that the figure uses
 * @param var same reader and method
 * @param cov1 same reader, other method
 * @param cov2 other reader, same method
 * @param cov3 other reader and method
 */
public record Components(
        int methods,
        int readers,
        int patients,
        double msT,
        double msR,
        double msTR,
        double var,
        double cov1,
        double cov2,
        double cov3) {
    /** The variance between readers. With one method it includes their interaction with the method. */
    public double varR() {
        return methods == 1 ? msR - var + cov2 : (msR - msTR) / methods - cov1 + cov3;
    }

    /** The variance of the interaction of methods and readers. */
    public double varTR() {
        return msTR - var + cov1 + cov2 - cov3;
    }

    /**
     * The mean squares of the pseudovalues, by source: T, R, C, TR, TC, RC and TRC. They are linear in the jackknife
     * covariances of a fully crossed study (Hillis and others, Stat Med 2005; 24:1579), and hold for those only.
     */
    public Map<String, Double> dbmMeanSquares() {
        int i = methods - 1;
        int j = readers - 1;
        Map<String, Double> squares = new LinkedHashMap<>();
        squares.put("T", msT);
        squares.put("R", msR);
        squares.put("C", var + i * cov1 + j * cov2 + i * j * cov3);
        squares.put("TR", msTR);
        squares.put("TC", i == 0 ? Double.NaN : var - cov1 + j * (cov2 - cov3));
        squares.put("RC", j == 0 ? Double.NaN : var - cov2 + i * (cov1 - cov3));
        squares.put("TRC", i * j == 0 ? Double.NaN : var - cov1 - cov2 + cov3);
        squares.replaceAll((source, value) -> patients * value);
        return squares;
    }

    /** The variance components of the pseudovalues, on the same terms as {@link #dbmMeanSquares}. */
    public Map<String, Double> dbmComponents() {
        double scale = methods > 1 && readers > 1 ? patients : Double.NaN;
        Map<String, Double> parts = new LinkedHashMap<>();
        parts.put("VarR", varR());
        parts.put("VarC", scale * cov3);
        parts.put("VarTR", varTR());
        parts.put("VarTC", scale * (cov2 - cov3));
        parts.put("VarRC", scale * (cov1 - cov3));
        parts.put("VarErr", scale * (var - cov1 - cov2 + cov3));
        return parts;
    }
}
