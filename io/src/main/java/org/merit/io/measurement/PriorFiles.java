package org.merit.io.measurement;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import org.merit.core.InputException;
import org.merit.core.Spelling;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.io.table.Tables;
import org.merit.stats.nogold.Prior;
import org.merit.stats.study.Ids;

/** Reads what phantoms or simulations say of each method. */
public final class PriorFiles {
    private static final List<List<String>> PAIRS = List.of(
            List.of("slope", "slope_sd"), List.of("intercept", "intercept_sd"), List.of("noise_sd", "log_noise_sd_sd"));

    private PriorFiles() {}

    /** Opens a table of priors or of cases with true values. */
    public static InputTable open(Path path) {
        return Tables.read(path, MethodTables.TRUTH + "|slope|intercept|noise_sd");
    }

    /**
     * A table with a column "method" and any of the pairs {@code slope, slope_sd}, {@code intercept, intercept_sd} and
     * {@code noise_sd, log_noise_sd_sd}.
     *
     * @param methods those that are ranked; a row for any other is left out, with a warning
     */
    public static List<Prior> read(InputTable table, List<String> methods, Consumer<String> warnings) {
        Column names = table.column("method");
        Map<String, Prior> priors = new TreeMap<>(Ids.ORDER);
        for (int row = 0; row < table.size(); row++) {
            String name = names.filled(row);
            Optional<String> method = methods.contains(name)
                    ? Optional.of(name)
                    : methods.stream().filter(name::equalsIgnoreCase).findFirst();
            if (method.isEmpty()) {
                warnings.accept("The prior for " + Ids.quote(name) + " was not used, since no such method is ranked. "
                        + Spelling.suggestion(name, methods));
            } else if (priors.put(method.get(), prior(table, row, method.get())) != null) {
                throw names.fault(row, "names " + Ids.quote(name) + " a second time. Give each method one row.");
            }
        }
        if (priors.isEmpty()) {
            throw table.fault(
                    "no row names a method that is ranked: " + String.join(", ", methods) + ". Spell them alike.");
        }
        return List.copyOf(priors.values());
    }

    private static Prior prior(InputTable table, int row, String method) {
        double[] numbers = PAIRS.stream()
                .flatMapToDouble(pair -> pair(table, row, pair.get(0), pair.get(1)))
                .toArray();
        if (Arrays.stream(numbers).allMatch(Double::isNaN)) {
            throw table.fault(row, "it gives no prior. Fill it in, or remove the row.");
        }
        try {
            return new Prior(method, numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5]);
        } catch (InputException e) {
            throw table.fault(row, String.valueOf(e.getMessage()));
        }
    }

    private static DoubleStream pair(InputTable table, int row, String meanName, String sdName) {
        double mean = table.find(meanName).map(column -> column.number(row)).orElse(Double.NaN);
        double sd = table.find(sdName).map(column -> column.number(row)).orElse(Double.NaN);
        if (Double.isNaN(mean) != Double.isNaN(sd)) {
            throw table.fault(row, "'" + meanName + "' and '" + sdName + "' go together. Give both or neither.");
        }
        return DoubleStream.of(mean, sd);
    }
}
