package org.merit.io.measurement;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.Spelling;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.stats.study.Ids;

/**
 * Which of a table's numbers to take.
 *
 * @param methods the columns of a wide table or the methods of a long one; empty for all
 * @param measure the column of a long table that holds the values, or an entry of its column {@code measure}
 * @param log whether to take natural logarithms
 */
public record MethodChoice(List<String> methods, @Nullable String measure, boolean log) {
    public static final MethodChoice ALL = new MethodChoice(List.of(), null, false);

    public MethodChoice {
        methods = methods.stream()
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    /** The chosen methods as a table spells them, in their natural order. */
    List<String> among(InputTable table, Collection<String> known) {
        return (methods.isEmpty() ? known.stream() : methods.stream().map(name -> spelt(table, "method", name, known)))
                .distinct()
                .sorted(Ids.ORDER)
                .toList();
    }

    /** A name as the table has it, where only the letter case may differ. */
    static String spelt(InputTable table, String what, String name, Collection<String> known) {
        List<String> alike = known.contains(name)
                ? List.of(name)
                : known.stream().filter(name::equalsIgnoreCase).toList();
        if (alike.size() != 1) {
            throw table.fault("there is no " + what + " " + Ids.quote(name) + ". "
                    + Spelling.suggestion(name, known.stream().limit(100).toList()));
        }
        return alike.get(0);
    }

    /** A cell's number or its logarithm, and NaN where it is missing. */
    double value(Column column, int row) {
        double value = column.number(row);
        if (Math.abs(value) > 1e100) {
            throw column.fault(
                    row,
                    "holds " + Ids.quote(column.text(row))
                            + ", which is too large to be a measurement. Mend or empty the cell.");
        }
        if (log && value <= 0) {
            throw column.fault(
                    row,
                    "holds " + column.text(row)
                            + ", but --log needs values above 0. Leave out --log, or empty the cell to drop its case.");
        }
        return log ? Math.log(value) : value;
    }
}
