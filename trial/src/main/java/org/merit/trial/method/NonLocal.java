package org.merit.trial.method;

import java.util.Map;
import java.util.TreeMap;
import org.merit.core.Numbers;
import org.merit.core.Workers;
import org.merit.core.image.Volume;
import org.merit.learn.iqt.NonLocalMeans;

/** A non-local means filter. Patients run side by side, so each image takes one thread. */
public record NonLocal(NonLocalMeans filter) implements Method.FromImage {
    @Override
    public Volume apply(Volume image) {
        return filter.apply(image, Workers.ONE);
    }

    @Override
    public Map<String, Object> settings() {
        return Map.of(
                "non_local_means",
                new TreeMap<>(Map.of(
                        "strength", filter.strength(),
                        "search_voxels", filter.searchVoxels(),
                        "noise_sd", filter.noiseSd())));
    }

    @Override
    public String description() {
        return "non-local means (strength " + Numbers.plain(filter.strength()) + ", within " + filter.searchVoxels()
                + " voxels" + (filter.noiseSd() > 0 ? ", noise SD " + Numbers.plain(filter.noiseSd()) : "") + ")";
    }
}
