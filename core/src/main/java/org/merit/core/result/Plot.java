package org.merit.core.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Series of points against two axes. A point with an undefined x or y is left out. */
public record Plot(
        String title,
        Axis x,
        Axis y,
        List<Series> series,
        @Nullable Reference reference) implements Chart.Panel {
    public Plot {
        series = List.copyOf(series);
    }

    /** How values are spread along an axis. */
    public enum Scale {
        LINEAR,
        LOG,
        /** From 0 to 1 exactly. A plot with such a y axis is square. */
        UNIT,
        /** Linear, and starting at 0 exactly. */
        FROM_ZERO,
        /** The value i stands for the i-th category, from 0. */
        CATEGORIES
    }

    /** An axis, whose label includes the unit. */
    public record Axis(String label, Scale scale, List<String> categories) {
        public Axis {
            categories = List.copyOf(categories);
        }

        public static Axis linear(String label) {
            return new Axis(label, Scale.LINEAR, List.of());
        }

        /** For fractions, as on a ROC curve. */
        public static Axis unit(String label) {
            return new Axis(label, Scale.UNIT, List.of());
        }

        /** For rates, as on a FROC curve. */
        public static Axis fromZero(String label) {
            return new Axis(label, Scale.FROM_ZERO, List.of());
        }

        /** Where there are only a few values, such as doses, the ticks stand at them and read like 5M. */
        public static Axis log(String label) {
            return new Axis(label, Scale.LOG, List.of());
        }

        public static Axis categories(String label, List<String> categories) {
            return new Axis(label, Scale.CATEGORIES, categories);
        }
    }

    /** How a series is drawn. */
    public enum Style {
        /** Estimates with their intervals, joined in the order given. */
        JOINED,
        /** Estimates with their intervals. */
        POINTS,
        /** Many small marks. */
        SCATTER,
        /** A curve through the points in the order given, without marks. */
        LINE,
        /** A thin, faint curve behind the others, as for one reader. Give it its group's name, and so its colour. */
        FAINT_LINE
    }

    /** Points that share a colour and a marker. */
    public record Series(String name, Style style, List<Point> points) {
        public Series {
            points = List.copyOf(points);
        }
    }

    /** A point and its interval in y, whose ends are NaN where there is none. */
    public record Point(double x, double y, double lower, double upper) {
        public Point(double x, double y) {
            this(x, y, Double.NaN, Double.NaN);
        }
    }

    /** The line y = intercept + slope x. */
    public record Reference(double intercept, double slope) {
        public static final Reference IDENTITY = new Reference(0, 1);

        public static Reference level(double y) {
            return new Reference(y, 0);
        }
    }
}
