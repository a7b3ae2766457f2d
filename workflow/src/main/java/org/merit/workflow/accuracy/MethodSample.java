package org.merit.workflow.accuracy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.io.measurement.Measurements;
import org.merit.stats.accuracy.Figure;
import org.merit.stats.accuracy.Repeats;
import org.merit.stats.accuracy.Replicates;
import org.merit.stats.concordance.Pairs;

/**
 * One method's measurements, in the forms that the statistics take. All methods hold the same cases in one order.
 *
 * @param known the cases whose true value is known, each with its measurements under all conditions
 * @param cells each case under each condition, so that replicates differ only by repetition
 * @param repeats the summaries of the cells
 */
record MethodSample(String name, List<Repeats> known, List<Replicates> cells, List<Repeats> repeats, int conditions) {
    static MethodSample of(Measurements table, int method) {
        List<Repeats> known = new ArrayList<>();
        List<Replicates> cells = new ArrayList<>();
        int conditions = table.conditions().size();
        for (int i = 0; i < table.cases().size(); i++) {
            Measurements.Case one = table.cases().get(i);
            DoubleStream.Builder all = DoubleStream.builder();
            for (int condition = 0; condition < conditions; condition++) {
                double[] values = table.values(method, i, condition);
                Arrays.stream(values).forEach(all);
                cells.add(new Replicates(one.patient(), one.name(), table.truth(i), values));
            }
            if (!Double.isNaN(table.truth(i))) {
                known.add(Repeats.of(
                        one.patient(), one.name(), table.truth(i), all.build().toArray()));
            }
        }
        return new MethodSample(
                table.methods().get(method),
                known,
                cells,
                cells.stream().map(Replicates::repeats).toList(),
                conditions);
    }

    /** What a figure rests on. */
    List<Repeats> basis(Figure figure) {
        return needsTruth(figure) ? known : repeats;
    }

    static boolean needsTruth(Figure figure) {
        return figure.isBias() || figure == Figure.EMSE || figure == Figure.NORMALISED_RMSE;
    }

    List<Repeats> under(int condition) {
        return IntStream.range(0, repeats.size() / conditions)
                .mapToObj(i -> repeats.get(i * conditions + condition))
                .toList();
    }

    /** This method as y against another as x, from the first replicate under the first condition. */
    Pairs against(MethodSample reference) {
        return Pairs.of(under(0).stream().map(Repeats::patient).toList(), reference.firsts(), firsts());
    }

    /** How many cases both methods measured, in any replicate and under any condition. */
    long sharedWith(MethodSample other) {
        Set<String> theirs = other.measured().map(Repeats::lesion).collect(Collectors.toSet());
        return measured()
                .map(Repeats::lesion)
                .distinct()
                .filter(theirs::contains)
                .count();
    }

    private double[] firsts() {
        return IntStream.range(0, cells.size() / conditions)
                .mapToDouble(i -> cells.get(i * conditions).value(0))
                .toArray();
    }

    Stream<Repeats> measured() {
        return repeats.stream().filter(cell -> cell.count() > 0);
    }
}
