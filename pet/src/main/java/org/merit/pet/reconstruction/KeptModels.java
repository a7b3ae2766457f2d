package org.merit.pet.reconstruction;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.merit.core.image.Grid;

/**
 * The system models of one patient, with their sensitivity images. Each scan asks for the same models in turn, so when
 * they do not all fit it is the newest that makes room: dropping the oldest would drop each just before its next use.
 */
final class KeptModels {
    /** About eight models of a torso on the mCT. */
    static final long BYTES = SystemModel.cacheBytes() / 2;

    private static final int ALWAYS_KEPT = 2;

    private record Key(Grid grid, Reconstruction model) {}

    private final long limitBytes;
    private final Map<Key, SystemModel> models = new HashMap<>();
    private @Nullable Key newest;

    KeptModels(long limitBytes) {
        this.limitBytes = limitBytes;
    }

    static long extraBytes(Collection<Reconstruction> reconstructions) {
        return reconstructions.stream().map(Reconstruction::model).distinct().count() > ALWAYS_KEPT ? BYTES : 0;
    }

    SystemModel get(Grid grid, Reconstruction settings, Supplier<SystemModel> maker) {
        Key key = new Key(grid, settings.model());
        if (!models.containsKey(key)) {
            if (models.size() >= ALWAYS_KEPT
                    && models.values().stream()
                                    .mapToLong(SystemModel::keptBytes)
                                    .sum()
                            > limitBytes) {
                models.remove(newest);
            }
            newest = key;
        }
        return models.computeIfAbsent(key, unused -> maker.get());
    }

    void clear() {
        models.clear();
    }
}
