package org.merit.io.model;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.learn.outcome.Pipeline;

/**
 * Pipelines that were fitted to the same patients and outcome.
 *
 * @param outcome in words, for people
 * @param batch the column by which the features were harmonised, if they were
 */
public record OutcomeModel(String outcome, @Nullable String batch, Training training, List<Entry> models) {
    public OutcomeModel {
        models = List.copyOf(models);
        Objects.requireNonNull(outcome);
        Objects.requireNonNull(training);
        if (models.stream().map(entry -> entry.pipeline().survival()).distinct().count() != 1
                || models.stream().map(Entry::method).distinct().count() != models.size()) {
            throw new IllegalArgumentException("the models need distinct names and one kind of outcome");
        }
    }

    /**
     * One pipeline.
     *
     * @param method its name in results
     * @param table the name of the table of features that it reads
     */
    public record Entry(String method, String table, Pipeline pipeline) {
        public Entry {
            Objects.requireNonNull(method);
            Objects.requireNonNull(table);
        }
    }

    /**
     * The patients whom the models were fitted to.
     *
     * @param hashes of their ids, and of their values in {@code columns}, by which a test can recognise them
     */
    public record Training(int patients, int events, List<String> columns, List<String> hashes) {
        public Training {
            columns = List.copyOf(columns);
            hashes = List.copyOf(hashes);
        }
    }

    public List<String> tables() {
        return models.stream().map(Entry::table).distinct().toList();
    }

    public boolean isSurvival() {
        return models.get(0).pipeline().survival();
    }
}
