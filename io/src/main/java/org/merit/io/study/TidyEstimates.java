package org.merit.io.study;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.stats.study.Case;
import org.merit.stats.study.Ids;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.Reading;

/** The columns {@code true_value} and {@code estimate}, which make a tidy ROC table one for EROC. */
final class TidyEstimates {
    static final String TRUE_VALUE = "true_value";
    static final String ESTIMATE = "estimate";

    private final ReaderStudy study;
    private final Map<String, Integer> places;
    private final double[] trueValues;

    private TidyEstimates(ReaderStudy study) {
        this.study = study;
        places = numbered(study.cases().all().stream().map(Case::id).toList());
        trueValues = none();
    }

    /** The study that was read from these rows, with their estimates. Cells of normal cases are not looked at. */
    static ReaderStudy addTo(
            ReaderStudy study,
            RatingRows rows,
            @Nullable InputTable truth,
            boolean byRegion,
            Consumer<String> warnings) {
        TidyEstimates added = new TidyEstimates(study);
        boolean listed = truth != null && truth.find(TRUE_VALUE).isPresent();
        if (truth != null && listed) {
            added.readTrueValues(truth, new CaseColumns(truth, byRegion));
        }
        if (!listed || rows.table().find(TRUE_VALUE).isPresent()) {
            added.readTrueValues(rows.table(), rows.cases());
        }
        return added.withEstimates(rows, warnings);
    }

    private void readTrueValues(InputTable table, CaseColumns cases) {
        Column column = table.column(TRUE_VALUE);
        for (int row = 0; row < table.size(); row++) {
            int k = diseased(cases.id(row));
            double value = k < 0 ? Double.NaN : column.number(row);
            if (Double.isNaN(value)) {
                continue;
            }
            if (!Double.isNaN(trueValues[k]) && trueValues[k] != value) {
                throw column.fault(
                        row,
                        "gives case " + Ids.quote(cases.id(row)) + " the value " + value + ", but it had "
                                + trueValues[k] + " before. Correct one, or give different cases different ids.");
            }
            trueValues[k] = value;
        }
    }

    private ReaderStudy withEstimates(RatingRows rows, Consumer<String> warnings) {
        InputTable table = rows.table();
        Column column = table.column(ESTIMATE);
        Map<String, Integer> methods = numbered(study.methods());
        Map<String, Integer> readers = numbered(study.readers());
        List<double[]> estimates =
                study.readings().stream().map(reading -> none()).toList();
        List<Integer> lacking = new ArrayList<>();
        for (int row = 0; row < table.size(); row++) {
            int k = diseased(rows.cases().id(row));
            if (k < 0) {
                continue;
            }
            double estimate = column.number(row);
            if (Double.isNaN(estimate)) {
                lacking.add(row);
            } else if (Double.isNaN(trueValues[k])) {
                throw table.fault(
                        row,
                        "case " + Ids.quote(rows.cases().id(row)) + " is diseased and has an estimate, but no "
                                + TRUE_VALUE + ". Fill that in.");
            }
            int cell = Objects.requireNonNull(methods.get(rows.method(row))) * readers.size()
                    + Objects.requireNonNull(readers.get(rows.reader(row)));
            estimates.get(cell)[k] = estimate;
        }
        if (!lacking.isEmpty()) {
            warnings.accept("the estimate is missing in " + lacking.size()
                    + " of the rows of diseased cases, first in row " + table.line(lacking.get(0))
                    + ". They stay in the study with a utility of 0, unless the utility is 'one'.");
        }
        List<Reading> readings = IntStream.range(0, estimates.size())
                .mapToObj(cell -> study.readings().get(cell).withEstimates(trueValues, estimates.get(cell)))
                .toList();
        return new ReaderStudy(study.paradigm(), study.methods(), study.readers(), study.cases(), readings);
    }

    /** A diseased case's number, and otherwise -1. */
    private int diseased(String id) {
        Integer k = places.get(id);
        return k != null && study.cases().diseased(k) ? k : -1;
    }

    private double[] none() {
        double[] values = new double[study.cases().size()];
        Arrays.fill(values, Double.NaN);
        return values;
    }

    private static Map<String, Integer> numbered(List<String> ids) {
        Map<String, Integer> numbers = new HashMap<>(2 * ids.size());
        ids.forEach(id -> numbers.put(id, numbers.size()));
        return numbers;
    }
}
