package org.merit.report.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.Numbers;
import org.merit.core.result.Table;

/**
 * A table's first rows, rounded for people. The columns {@code lower} and {@code upper} become one, the interval.
 *
 * @param omitted how many rows are left out
 */
public record ReadableTable(List<Column> columns, int rows, int omitted) {
    private static final String UNDEFINED = "\u2013";
    private static final MathContext THREE_DIGITS = new MathContext(3, RoundingMode.HALF_UP);

    /** Columns that hold Merit's own terms, such as {@code suv_max}, which read better as words. */
    private static final Set<String> TERMS = Set.of("figure", "measure", "task");

    private static final Set<String> P_VALUES = Set.of("p", "p_adjusted", "p_non_inferiority", "p_equivalence");
    private static final Set<String> FREEDOMS = Set.of("df", "df1", "df2");

    /** A header and its cells. Numbers are set flush right. */
    public record Column(String header, boolean numeric, List<String> cells) {}

    public static ReadableTable of(Table table, int maxRows) {
        int rows = Math.min(maxRows, table.rows().size());
        List<Column> columns = new ArrayList<>();
        for (int i = 0; i < table.columns().size(); i++) {
            int index = i;
            String name = table.columns().get(i);
            Column column = column(
                    name,
                    table.rows().stream()
                            .limit(rows)
                            .<@Nullable Object>map(row -> row.get(index))
                            .toList());
            if (name.equals("upper") && i > 0 && table.columns().get(i - 1).equals("lower")) {
                column = interval(columns.remove(columns.size() - 1), column);
            }
            columns.add(column);
        }
        return new ReadableTable(columns, rows, table.rows().size() - rows);
    }

    private static Column interval(Column lower, Column upper) {
        List<String> cells = IntStream.range(0, lower.cells().size())
                .mapToObj(row -> lower.cells().get(row) + " to " + upper.cells().get(row))
                .map(cell -> cell.equals(UNDEFINED + " to " + UNDEFINED) ? UNDEFINED : cell)
                .toList();
        return new Column("Interval", true, cells);
    }

    private static Column column(String name, List<@Nullable Object> values) {
        boolean numeric = values.stream().allMatch(value -> value == null || value instanceof Number);
        boolean whole =
                values.stream().allMatch(value -> !(value instanceof Number number) || number.doubleValue() % 1 == 0);
        return new Column(
                Headers.of(name),
                numeric,
                values.stream().map(value -> cell(name, value, whole)).toList());
    }

    private static String cell(String name, @Nullable Object cell, boolean whole) {
        if (cell instanceof Boolean flag) {
            return flag ? "yes" : "no";
        }
        if (cell instanceof String term && TERMS.contains(name)) {
            return Headers.of(term);
        }
        if (!(cell instanceof Number number)) {
            return Objects.toString(cell, UNDEFINED);
        }
        double value = number.doubleValue();
        if (P_VALUES.contains(name)) {
            return Numbers.p(value);
        }
        if (FREEDOMS.contains(name) && value < 1e4) {
            return Numbers.decimals(value, value % 1 == 0 ? 0 : 1);
        }
        if (name.endsWith("counts") && value >= 0) {
            return Numbers.count(value);
        }
        if (whole || Math.abs(value) >= 999.5) {
            return String.format(
                    Locale.ROOT,
                    Math.abs(value) >= 1e15 ? "%.2e" : Math.abs(value) >= 1e4 ? "%,.0f" : "%.0f",
                    value + 0.0);
        }
        return threeDigits(value);
    }

    /** Trailing zeros are kept, since they tell the precision. */
    private static String threeDigits(double value) {
        if (value == 0) {
            return "0";
        }
        if (Math.abs(value) < 1e-4) {
            return String.format(Locale.ROOT, "%.2e", value);
        }
        BigDecimal rounded = BigDecimal.valueOf(value).round(THREE_DIGITS);
        return rounded.setScale(rounded.scale() + 3 - rounded.precision(), RoundingMode.UNNECESSARY)
                .toPlainString();
    }
}
