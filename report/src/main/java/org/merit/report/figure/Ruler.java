package org.merit.report.figure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.merit.core.Numbers;
import org.merit.core.result.Plot;

/** An axis's range and ticks. Under a log scale, {@code low} and {@code high} are logarithms. */
record Ruler(boolean log, double low, double high, List<Tick> ticks) {
    private static final double MARGIN = 0.07;
    private static final int MOST_TICKS = 7;

    /** A labelled value. */
    record Tick(double value, String label) {}

    /** A ruler that holds all the values that it can show, with a margin. */
    static Ruler fit(Plot.Axis axis, DoubleStream values) {
        return switch (axis.scale()) {
            case LINEAR -> linear(values);
            case UNIT -> exactly(0, 1);
            case FROM_ZERO -> {
                double most = values.filter(Double::isFinite).max().orElse(0);
                yield exactly(0, most > 0 ? (1 + MARGIN) * most : 1);
            }
            case LOG ->
                log(values.filter(value -> value > 0 && Double.isFinite(value))
                        .sorted()
                        .distinct()
                        .toArray());
            case CATEGORIES -> categories(axis.categories());
        };
    }

    static Ruler linear(DoubleStream values) {
        DoubleSummaryStatistics range = values.filter(Double::isFinite).summaryStatistics();
        double least = range.getCount() == 0 ? 0 : range.getMin();
        double most = range.getCount() == 0 ? 1 : range.getMax();
        double size = Math.max(Math.abs(least), Math.abs(most));
        double margin = most - least > 1e-9 * size ? MARGIN * (most - least) : size > 0 ? size / 10 : 1;
        return exactly(least - margin, most + margin);
    }

    /** A linear ruler with just this range, and ticks at multiples of 1, 2 or 5 times a power of ten. */
    static Ruler exactly(double low, double high) {
        double step = roundUp((high - low) / (MOST_TICKS - 1));
        List<Tick> ticks = new ArrayList<>();
        double first = Math.ceil(low / step - 1e-9);
        for (int i = 0; i < MOST_TICKS && first + i <= high / step + 1e-9; i++) {
            double value = (first + i) * step;
            ticks.add(new Tick(value, label(value, step >= 1e4)));
        }
        return new Ruler(false, low, high, ticks);
    }

    /** The least of 1, 2 or 5 times a power of ten that reaches the value. */
    static double roundUp(double value) {
        double power = Math.pow(10, Math.floor(Math.log10(value)));
        return power
                * DoubleStream.of(1, 2, 5)
                        .filter(factor -> factor * power >= value)
                        .findFirst()
                        .orElse(10);
    }

    /** Where a value lies, from 0 at the low end to 1 at the high end; not finite if it cannot be shown. */
    double share(double value) {
        return ((log ? Math.log10(value) : value) - low) / (high - low);
    }

    /** The value at a share of the way along. */
    double value(double share) {
        double position = low + share * (high - low);
        return log ? Math.pow(10, position) : position;
    }

    List<String> labels() {
        return ticks.stream().map(Tick::label).toList();
    }

    private static Ruler categories(List<String> names) {
        List<Tick> ticks = IntStream.range(0, names.size())
                .mapToObj(i -> new Tick(i, names.get(i)))
                .toList();
        return new Ruler(false, -0.5, Math.max(1, names.size()) - 0.5, ticks);
    }

    private static Ruler log(double[] values) {
        double least = values.length == 0 ? 0 : Math.log10(values[0]);
        double most = values.length == 0 ? 1 : Math.log10(values[values.length - 1]);
        double margin = Math.max(2 * MARGIN * (most - least), 0.02);
        Ruler range = new Ruler(true, least - margin, most + margin, List.of());
        DoubleStream at = values.length <= MOST_TICKS ? Arrays.stream(values) : range.roundValues();
        List<Tick> ticks = new ArrayList<>();
        at.forEach(value -> {
            if (ticks.isEmpty()
                    || range.share(value)
                                    - range.share(ticks.get(ticks.size() - 1).value())
                            > 0.1) {
                ticks.add(new Tick(value, Numbers.count(value)));
            }
        });
        return new Ruler(true, range.low, range.high, ticks);
    }

    private DoubleStream roundValues() {
        if (high - low < 1) {
            return exactly(value(0), value(1)).ticks.stream().mapToDouble(Tick::value);
        }
        double[] factors = high - low > 2.5 ? new double[] {1} : new double[] {1, 2, 5};
        return IntStream.rangeClosed((int) Math.floor(low), (int) Math.floor(high))
                .mapToDouble(exponent -> Math.pow(10, exponent))
                .flatMap(power -> Arrays.stream(factors).map(factor -> factor * power))
                .filter(value -> share(value) >= 0 && share(value) <= 1);
    }

    private static String label(double value, boolean large) {
        double size = Math.abs(value);
        String digits = large && size >= 1e6
                ? Numbers.rounded(size / 1e6, 12) + "M"
                : large && size > 0 ? Numbers.rounded(size / 1e3, 12) + "k" : Numbers.rounded(size, 12);
        return value < 0 ? "\u2212" + digits : digits;
    }
}
