package org.merit.core.result;

import java.util.List;
import java.util.Map;

/** A grid of shaded cells, each with its value in words. {@code cells} holds a list for each row. */
public record HeatMap(String title, Labels rows, Labels columns, List<List<Cell>> cells, Shading shading)
        implements Chart.Panel {
    public HeatMap {
        cells = cells.stream().map(List::copyOf).toList();
        int width = columns.names().size();
        if (cells.size() != rows.names().size() || cells.stream().anyMatch(row -> row.size() != width)) {
            throw new IllegalArgumentException(
                    "A heat map needs " + rows.names().size() + " rows of " + width + " cells");
        }
    }

    /** A square map of pairs, each given under its two names in either order. Other cells are empty. */
    public static HeatMap symmetric(String title, Labels labels, Map<List<String>, Cell> pairs, Shading shading) {
        List<List<Cell>> cells = labels.names().stream()
                .map(a -> labels.names().stream()
                        .map(b -> pairs.getOrDefault(List.of(a, b), pairs.getOrDefault(List.of(b, a), Cell.EMPTY)))
                        .toList())
                .toList();
        return new HeatMap(title, labels, labels, cells, shading);
    }

    /** What the rows or the columns are, and the name of each. */
    public record Labels(String heading, List<String> names) {
        public Labels {
            names = List.copyOf(names);
        }
    }

    /** A value, which is NaN where there is none, and a few letters to print on it. */
    public record Cell(double value, String text) {
        public static final Cell EMPTY = new Cell(Double.NaN, "");
    }

    /**
     * Colour by value: white at {@code neutral}, deepening to orange below it and to blue above.
     *
     * @param stops rising values that stand equally far apart in colour; values beyond the ends take the ends' colours
     * @param neutral one of the stops
     */
    public record Shading(String label, List<Double> stops, double neutral) {
        public Shading {
            stops = List.copyOf(stops);
            if (stops.size() < 2
                    || !stops.contains(neutral)
                    || !stops.equals(stops.stream().sorted().distinct().toList())) {
                throw new IllegalArgumentException("The stops " + stops + " must rise and include " + neutral);
            }
        }
    }
}
