package org.merit.io.features;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.merit.io.model.ModelFormat;
import org.merit.stats.harmonize.ComBatModel;

/**
 * A ComBat model as it is stored, in JSON. It holds no sample's values.
 *
 * @param batchColumn the heading of the batches in the table that it was fitted on
 * @param dropped the features that a screen took out of that table
 */
public record SavedComBat(String batchColumn, List<String> dropped, ComBatModel model) {
    private static final ModelFormat FORMAT = new ModelFormat(
            "merit-combat",
            1,
            "ComBat model",
            "harmonize --save-model",
            ModelFormat.mapper().build());

    public SavedComBat {
        Objects.requireNonNull(batchColumn);
        Objects.requireNonNull(model);
        dropped = List.copyOf(dropped);
    }

    public static SavedComBat read(Path file) {
        return FORMAT.readFlat(file, SavedComBat.class);
    }

    public void write(Path file) {
        FORMAT.writeFlat(file, this);
    }
}
