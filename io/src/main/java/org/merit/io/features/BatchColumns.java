package org.merit.io.features;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.io.measurement.ColumnKind;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.stats.harmonize.BatchDesign;
import org.merit.stats.harmonize.Covariate;
import org.merit.stats.harmonize.Term;

/** Reads each row's batch and covariates. None may be missing. */
public final class BatchColumns {
    private BatchColumns() {}

    /**
     * For fitting. A covariate is numeric unless it holds no numbers, or is named as categorical.
     *
     * @param categorical covariates whose numbers are codes; they need not be among the others
     */
    public static BatchDesign read(InputTable table, String batch, List<String> covariates, List<String> categorical) {
        Map<String, Boolean> coded = new LinkedHashMap<>();
        covariates.forEach(name -> coded.put(table.column(name).heading(), !holdsNumbers(table.column(name))));
        categorical.forEach(name -> coded.put(table.column(name).heading(), true));
        if (coded.containsKey(table.column(batch).heading())) {
            throw table.fault("the column '" + batch + "' cannot be both the batch and a covariate.");
        }
        List<Covariate> read = new ArrayList<>();
        coded.forEach((name, codes) -> read.add(covariate(name, table.column(name), codes)));
        return new BatchDesign(categories(table.column(batch)), read);
    }

    /** For applying a model, whose terms say what each covariate holds. */
    public static BatchDesign read(InputTable table, String batch, List<Term> terms) {
        return new BatchDesign(
                categories(table.column(batch)),
                terms.stream()
                        .map(term -> covariate(
                                term.name(),
                                table.column(term.name()),
                                !term.categories().isEmpty()))
                        .toList());
    }

    private static boolean holdsNumbers(Column column) {
        return IntStream.range(0, column.size()).anyMatch(row -> ColumnKind.startsAsANumber(column.text(row)));
    }

    private static Covariate covariate(String name, Column column, boolean categorical) {
        if (categorical) {
            return new Covariate.Categorical(name, categories(column));
        }
        List<Double> numbers = new ArrayList<>();
        for (int row = 0; row < column.size(); row++) {
            if (column.isMissing(row)) {
                throw missing(column, row);
            }
            try {
                numbers.add(column.number(row));
            } catch (InputException e) {
                throw new InputException(
                        e.getMessage() + " If it holds categories, fit with --categorical " + name + ".", e);
            }
        }
        return new Covariate.Numeric(name, numbers);
    }

    private static List<String> categories(Column column) {
        Map<String, String> spellings = new HashMap<>();
        String[] texts = column.texts();
        for (int row = 0; row < texts.length; row++) {
            String text = Normalizer.normalize(texts[row], Normalizer.Form.NFKC);
            texts[row] = text;
            // "None" is a category, as of a therapy.
            if (column.isMissing(row) && !text.equalsIgnoreCase("none") && !text.equals("-")) {
                throw missing(column, row);
            }
            String first = spellings.computeIfAbsent(spelling(text), key -> text);
            if (!first.equals(text)) {
                throw column.fault(row, "holds '" + text + "', and '" + first + "' above. Spell them alike.");
            }
        }
        return List.of(texts);
    }

    /** Without letter case and a closing full stop, which would make one category pass for two. */
    private static String spelling(String text) {
        return (text.endsWith(".") ? text.substring(0, text.length() - 1) : text).toLowerCase(Locale.ROOT);
    }

    private static InputException missing(Column column, int row) {
        return column.fault(
                row, "has no value. ComBat needs every row's batch and covariates: fill it in, or remove the row.");
    }
}
