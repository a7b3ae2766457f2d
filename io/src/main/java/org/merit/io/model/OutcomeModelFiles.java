package org.merit.io.model;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.nio.file.Path;
import org.merit.core.InputException;
import org.merit.learn.outcome.ByHorizon;
import org.merit.learn.outcome.Linear;
import org.merit.learn.outcome.RandomForest;
import org.merit.learn.outcome.Scorer;
import org.merit.learn.outcome.Svm;

/** Stores an {@link OutcomeModel} as plain JSON, with every number in full. */
public final class OutcomeModelFiles {
    private static final ModelFormat FORMAT = new ModelFormat(
            "merit-outcome-model",
            1,
            "outcome model",
            "analyze outcomes -o",
            ModelFormat.mapper().addMixIn(Scorer.class, Kinds.class).build());

    private OutcomeModelFiles() {}

    public static void write(Path file, OutcomeModel model) {
        FORMAT.write(file, model);
    }

    /** @throws InputException if the file is no such model, is damaged, or is of a later version */
    public static OutcomeModel read(Path file) {
        return FORMAT.read(file, OutcomeModel.class);
    }

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
    @JsonSubTypes({
        @JsonSubTypes.Type(value = Linear.class, name = "linear"),
        @JsonSubTypes.Type(value = Svm.class, name = "svm"),
        @JsonSubTypes.Type(value = RandomForest.class, name = "forest"),
        @JsonSubTypes.Type(value = ByHorizon.class, name = "by_horizon")
    })
    private interface Kinds {}
}
