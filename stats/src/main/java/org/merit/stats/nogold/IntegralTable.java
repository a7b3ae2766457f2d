package org.merit.stats.nogold;

import org.jspecify.annotations.Nullable;

/**
 * Sums ln I(t) and the posterior moments over cases, by interpolation between a few dozen integrals.
 *
 * <p>ln I bends on the scale s near 0 and 1, and elsewhere on the scale of the distance from them. So cells widen with
 * that distance as floating-point numbers do, and a case's cell is read from the leading bits of one. A cell is made
 * when a case first falls in it. ln I is a quintic, whose derivatives give the posterior mean and variance, and each
 * statistic is a cubic.
 */
final class IntegralTable {
    /** Added to the distance, in units of s, so that the narrowest cells are about s wide. */
    private static final double OFFSET = 4;
    /** Further out, rounding in the derivatives would spoil so wide a cell, and each case is integrated. */
    private static final int OCTAVES = 12;

    /** How finely the integral is taken. */
    enum Accuracy {
        /** About 1e-5 a case, which moves a maximum by far less. */
        SEARCH(2, 0),
        /** About 1e-9 a case. */
        REPORT(4, 1);

        private final int cellBits;
        private final int level;

        Accuracy(int cellBits, int level) {
            this.cellBits = cellBits;
            this.level = level;
        }
    }

    /** Weighted sums over the cases so far. */
    double logs;

    double variances;
    double firsts;
    double seconds;

    private final Lattice lattice;
    private final double s;
    private final double perS;
    private final int droppedBits;
    private final long firstKey;
    /** Four entries for each distance: inside and outside, at either end. */
    private final @Nullable Cell[] cells;

    private final Lattice.@Nullable Integral[] edges;

    IntegralTable(Truth truth, double s, Accuracy accuracy) {
        lattice = new Lattice(truth, s, accuracy.level);
        this.s = s;
        perS = 1 / s;
        droppedBits = 52 - accuracy.cellBits;
        firstKey = Double.doubleToRawLongBits(OFFSET) >> droppedBits;
        cells = new Cell[4 * (OCTAVES << accuracy.cellBits)];
        edges = new Lattice.Integral[cells.length + 4];
    }

    /** Adds a case to the sums, and returns its posterior mean less t. */
    double add(double t, double weight) {
        double centred = t - 0.5;
        double inside = 0.5 - Math.abs(centred);
        long key = (Double.doubleToRawLongBits(OFFSET + Math.abs(inside) * perS) >> droppedBits) - firstKey;
        long index = 4 * key
                + 2 * (Double.doubleToRawLongBits(centred) >>> 63)
                + (Double.doubleToRawLongBits(inside) >>> 63);
        if (index < 0 || index >= cells.length) {
            Lattice.Integral integral = lattice.at(t);
            accumulate(weight, integral.log(), integral.variance(), integral.first(), integral.second());
            return integral.shift();
        }
        Cell cell = cells[(int) index];
        if (cell == null) {
            cell = create((int) index);
        }
        double x = (t - cell.start) * cell.perWidth;
        Quintic log = cell.log;
        double rate = s * s * cell.perWidth;
        accumulate(weight, log.at(x), s * s + rate * rate * log.curvature(x), cell.first.at(x), cell.second.at(x));
        return rate * log.slope(x);
    }

    private void accumulate(double weight, double log, double variance, double first, double second) {
        logs += weight * log;
        variances += weight * variance;
        firsts += weight * first;
        seconds += weight * second;
    }

    private Cell create(int index) {
        double start = position(index);
        double width = position(index + 4) - start;
        double rate = width / (s * s);
        Lattice.Integral a = edge(index);
        Lattice.Integral b = edge(index + 4);
        Cell cell = new Cell(
                start,
                1 / width,
                Quintic.through(
                        a.log(),
                        rate * a.shift(),
                        rate * rate * (a.variance() - s * s),
                        b.log(),
                        rate * b.shift(),
                        rate * rate * (b.variance() - s * s)),
                Cubic.through(a.first(), rate * a.firstCovariance(), b.first(), rate * b.firstCovariance()),
                Cubic.through(a.second(), rate * a.secondCovariance(), b.second(), rate * b.secondCovariance()));
        cells[index] = cell;
        return cell;
    }

    private double position(int index) {
        double distance = s * (Double.longBitsToDouble((firstKey + index / 4) << droppedBits) - OFFSET);
        double inside = (index & 1) == 0 ? distance : -distance;
        return (index & 2) == 0 ? 1 - inside : inside;
    }

    private Lattice.Integral edge(int index) {
        int shared = index < 4 ? index & 2 : index;
        Lattice.Integral edge = edges[shared];
        if (edge == null) {
            edge = lattice.at(position(shared));
            edges[shared] = edge;
        }
        return edge;
    }

    private record Cell(double start, double perWidth, Quintic log, Cubic first, Cubic second) {}

    private record Cubic(double c0, double c1, double c2, double c3) {
        /** From the value and the slope at 0 and at 1. */
        static Cubic through(double a, double slopeA, double b, double slopeB) {
            return new Cubic(a, slopeA, 3 * (b - a) - 2 * slopeA - slopeB, 2 * (a - b) + slopeA + slopeB);
        }

        double at(double x) {
            return c0 + x * (c1 + x * (c2 + x * c3));
        }
    }

    private record Quintic(double c0, double c1, double c2, double c3, double c4, double c5) {
        /** From the value, the slope and the curvature at 0 and at 1. */
        static Quintic through(double a, double slopeA, double bendA, double b, double slopeB, double bendB) {
            double value = b - a - slopeA - bendA / 2;
            double slope = slopeB - slopeA - bendA;
            double bend = bendB - bendA;
            return new Quintic(
                    a,
                    slopeA,
                    bendA / 2,
                    10 * value - 4 * slope + bend / 2,
                    -15 * value + 7 * slope - bend,
                    6 * value - 3 * slope + bend / 2);
        }

        double at(double x) {
            return c0 + x * (c1 + x * (c2 + x * (c3 + x * (c4 + x * c5))));
        }

        double slope(double x) {
            return c1 + x * (2 * c2 + x * (3 * c3 + x * (4 * c4 + x * (5 * c5))));
        }

        double curvature(double x) {
            return 2 * c2 + x * (6 * c3 + x * (12 * c4 + x * (20 * c5)));
        }
    }
}
