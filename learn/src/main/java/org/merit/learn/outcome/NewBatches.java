package org.merit.learn.outcome;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.stats.Numbers;
import org.merit.stats.harmonize.ComBatModel;
import org.merit.stats.harmonize.FeatureFit;

/** What to do with a batch that a harmonised pipeline was not fitted on. Neither way looks at outcomes. */
public enum NewBatches {
    /** Its features are taken as already harmonised. */
    UNCHANGED,
    /** Each feature is given the training rows' mean and SD, which is right only if the patients are alike. */
    ALIGN;

    /** Fewer rows say too little about a feature's mean and SD. */
    public static final int LEAST_ROWS = 20;

    public String text() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The batches of these rows that the pipeline would need, and lacks. */
    public static List<String> of(Pipeline pipeline, Features features) {
        ComBatModel combat = pipeline.preparation().combat();
        return features.batches().stream()
                .distinct()
                .filter(batch -> combat != null && !combat.batches().contains(batch))
                .toList();
    }

    /** The pipeline with an effect for each of those batches. */
    public Pipeline extend(Pipeline pipeline, Features features) {
        Preparation preparation = pipeline.preparation();
        ComBatModel combat = preparation.combat();
        if (combat == null) {
            return pipeline;
        }
        List<String> added = of(pipeline, features);
        double[][] columns = features.only(preparation.names()).columns();
        List<FeatureFit> fits = new ArrayList<>();
        for (int j = 0; j < columns.length; j++) {
            FeatureFit fit = combat.features().get(j);
            List<Double> shifts = new ArrayList<>(fit.shifts());
            List<Double> scales = new ArrayList<>(fit.scales());
            Preparation.Scale wanted = preparation.features().get(j);
            for (String batch : added) {
                Preparation.Scale own = this == ALIGN ? scale(wanted.name(), columns[j], features, batch) : wanted;
                double scale = own.sd() / wanted.sd();
                shifts.add(own.mean() - fit.mean() - scale * (wanted.mean() - fit.mean()));
                scales.add(scale);
            }
            fits.add(new FeatureFit(fit.name(), fit.mean(), fit.slopes(), shifts, scales, null));
        }
        List<String> batches =
                Stream.concat(combat.batches().stream(), added.stream()).toList();
        return new Pipeline(
                pipeline.learner(),
                pipeline.survival(),
                new Preparation(
                        preparation.features(), new ComBatModel(combat.options(), batches, combat.terms(), fits)),
                pipeline.scorer());
    }

    private static Preparation.Scale scale(String name, double[] column, Features features, String batch) {
        double[] values = Columns.defined(IntStream.range(0, column.length)
                .filter(row -> features.batches().get(row).equals(batch))
                .mapToDouble(row -> column[row])
                .toArray());
        if (values.length < LEAST_ROWS || Numbers.isConstant(values)) {
            throw new InputException("Aligning the batch '" + batch + "' needs " + LEAST_ROWS + " or more values of "
                    + name + " that vary, and it has " + values.length + ". Use --new-batches unchanged.");
        }
        return Preparation.Scale.of(name, values);
    }
}
