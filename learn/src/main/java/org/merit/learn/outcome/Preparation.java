package org.merit.learn.outcome;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.stats.Numbers;
import org.merit.stats.harmonize.BatchDesign;
import org.merit.stats.harmonize.ComBatModel;

/**
 * Turns features into a model's inputs: harmonises them, fills their gaps and standardises them. Gaps are filled after
 * ComBat, which would otherwise take a batch's effect off a value that never had it.
 *
 * @param features strongest first
 * @param combat for the same features, in the same order
 */
public record Preparation(List<Scale> features, @Nullable ComBatModel combat) {
    public Preparation {
        features = List.copyOf(features);
        if (combat != null
                && !combat.names().equals(features.stream().map(Scale::name).toList())) {
            throw new IllegalArgumentException("ComBat was fitted to other features");
        }
    }

    /** A feature's median, mean and sample SD over the training rows in which it is defined. */
    public record Scale(String name, double median, double mean, double sd) {
        public Scale {
            if (!(sd > 0 && Double.isFinite(median + mean + sd))) {
                throw new IllegalArgumentException("the feature " + name + " has no finite scale");
            }
        }

        /** The values must vary. */
        static Scale of(String name, double[] values) {
            double[] defined = Columns.defined(values);
            double mean = Arrays.stream(defined).average().orElseThrow();
            double size = Numbers.size(defined);
            double squares = Arrays.stream(defined)
                    .map(value -> Math.pow((value - mean) / size, 2))
                    .sum();
            return new Scale(name, Numbers.median(defined), mean, size * Math.sqrt(squares / (defined.length - 1)));
        }
    }

    public List<String> names() {
        return features.stream().map(Scale::name).toList();
    }

    /** For the strongest features alone. */
    Preparation first(int count) {
        int kept = Math.min(count, features.size());
        return new Preparation(
                features.subList(0, kept),
                combat == null
                        ? null
                        : with(combat, IntStream.range(0, kept).boxed().toList()));
    }

    /** The inputs, by row and then feature. */
    double[][] apply(Features table) {
        double[][] rows = Columns.transposed(table.only(names()).columns(), table.size());
        if (combat != null) {
            rows = combat.apply(rows, new BatchDesign(table.batches(), List.of()));
        }
        for (double[] row : rows) {
            for (int j = 0; j < row.length; j++) {
                Scale scale = features.get(j);
                row[j] = ((Double.isNaN(row[j]) ? scale.median() : row[j]) - scale.mean()) / scale.sd();
            }
        }
        return rows;
    }

    /** ComBat for some of its features. */
    static ComBatModel with(ComBatModel combat, List<Integer> places) {
        return new ComBatModel(
                combat.options(),
                combat.batches(),
                combat.terms(),
                places.stream().map(combat.features()::get).toList());
    }
}
