package org.merit.learn.outcome;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.merit.core.Workers;
import org.merit.stats.Matrices;
import org.merit.stats.harmonize.BatchDesign;
import org.merit.stats.harmonize.ComBat;
import org.merit.stats.harmonize.ComBatModel;
import org.merit.stats.harmonize.ComBatOptions;

/**
 * Screens, harmonises and ranks the features of training rows. They are taken in the order of their rank correlation
 * with the outcome's {@linkplain Target#response response}, passing over any that restates one already taken. So the
 * strongest of each cluster stands for it, and the time grows only linearly with the number of features.
 */
record Selection(Preparation preparation, Map<String, Drop> drops) {
    static Selection fit(Features all, Target target, Recipe recipe) {
        Map<String, Drop> drops = recipe.screen().drops(all);
        Features passed = all.only(
                all.names().stream().filter(name -> !drops.containsKey(name)).toList());
        double[][] columns = passed.columns();
        ComBatModel combat = null;
        if (!all.batches().isEmpty()) {
            BatchDesign design = new BatchDesign(all.batches(), List.of());
            double[][] rows = Columns.transposed(columns, all.size());
            combat = ComBat.fit(passed.names(), rows, design, ComBatOptions.DEFAULT, Workers.ONE);
            columns = Columns.transposed(combat.apply(rows, design), columns.length);
        }
        double[][] ranks = Arrays.stream(columns).map(Columns::unitRanks).toArray(double[][]::new);
        List<Integer> taken = new ArrayList<>();
        List<Preparation.Scale> scales = new ArrayList<>();
        for (int j : strongestFirst(ranks, passed.names(), target.response())) {
            String name = passed.names().get(j);
            if (combat != null && combat.features().get(j).unchanged() != null) {
                drops.put(name, Drop.UNHARMONISED);
            } else if (taken.stream().anyMatch(other -> recipe.screen().alike(ranks[j], ranks[other]))) {
                drops.put(name, Drop.REDUNDANT);
            } else if (taken.size() < recipe.mostFeatures()) {
                taken.add(j);
                scales.add(Preparation.Scale.of(name, columns[j]));
            }
        }
        return new Selection(new Preparation(scales, combat == null ? null : Preparation.with(combat, taken)), drops);
    }

    /** Ties go by name, so that the order of the columns does not matter. */
    private static List<Integer> strongestFirst(double[][] ranks, List<String> names, double[] response) {
        long[] strengths = Arrays.stream(ranks)
                .mapToLong(column -> Math.round(1e9 * Math.abs(Matrices.dot(column, response))))
                .toArray();
        return IntStream.range(0, ranks.length)
                .boxed()
                .sorted(Comparator.<Integer>comparingLong(j -> -strengths[j]).thenComparing(names::get))
                .toList();
    }
}
