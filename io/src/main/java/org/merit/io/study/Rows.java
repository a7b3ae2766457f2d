package org.merit.io.study;

import java.util.function.IntConsumer;
import org.merit.core.InputException;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.stats.study.Ids;
import org.merit.stats.study.Reading;

/** Steps through a table, and gives the faults of a study's rules their row. */
final class Rows {
    private Rows() {}

    /** Runs a step that knows nothing of files. */
    static void at(InputTable table, int row, Runnable step) {
        try {
            step.run();
        } catch (InputException e) {
            throw table.fault(row, String.valueOf(e.getMessage()));
        }
    }

    /** Runs such a step on each row. Cells must be read beforehand, as their faults name the row themselves. */
    static void each(InputTable table, IntConsumer step) {
        int row = 0;
        try {
            for (; row < table.size(); row++) {
                step.accept(row);
            }
        } catch (InputException e) {
            throw table.fault(row, String.valueOf(e.getMessage()));
        }
    }

    /** A column's ratings, none of them missing. With {@code marks}, the word "unmarked" is one too. */
    static double[] ratings(Column column, boolean marks) {
        double[] ratings = new double[column.size()];
        for (int row = 0; row < ratings.length; row++) {
            ratings[row] = marks && column.text(row).equalsIgnoreCase(TidyStudy.UNMARKED)
                    ? Reading.UNMARKED
                    : column.number(row);
            if (Double.isNaN(ratings[row])) {
                throw column.fault(
                        row,
                        (column.text(row).isEmpty() ? "is empty" : "holds " + Ids.quote(column.text(row)))
                                + ", but a rating must be a number. Fill it in, or remove the row if "
                                + (marks ? "there was no such mark." : "the case was not read."));
            }
        }
        return ratings;
    }
}
