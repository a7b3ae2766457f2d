package org.merit.workflow.observe;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** The mean test image with a signal less that without, in one plane about the cases' places. It is for show only. */
final class MeanSignal {
    private static final int MOST_CASES = 200;
    private static final int MOST_REACH = 32;

    private final List<Sample> chosen = new ArrayList<>();
    private final Set<Sample> wanted;
    private final Map<Sample, Volume> patches = new ConcurrentHashMap<>();
    private final double diameterMm;

    MeanSignal(List<Sample> test, double diameterMm) {
        this.diameterMm = diameterMm;
        Map<List<?>, Integer> counts = new HashMap<>();
        for (Sample sample : test) {
            if (counts.merge(List.of(sample.method(), sample.present()), 1, Integer::sum) <= MOST_CASES) {
                chosen.add(sample);
            }
        }
        wanted = Set.copyOf(chosen);
    }

    /** Keeps a small patch of the first few cases. Edge pixels repeat beyond the image. */
    void look(Sample sample, Scene scene) {
        if (!wanted.contains(sample)) {
            return;
        }
        Volume image = scene.volume(sample);
        Grid grid = image.grid();
        Vec3 place = scene.placesMm(sample).get(0);
        int across = grid.nx() == 1 ? 1 : 0;
        int down = grid.nx() == 1 || grid.ny() == 1 ? 2 : 1;
        Vec3 spacing = new Vec3(grid.spacingMm(across), grid.spacingMm(down), 1);
        int reach = (int) Math.max(5, Math.min(MOST_REACH, 1.5 * diameterMm / spacing.x()));
        Volume patch = Volume.zeros(Grid.centred(2 * reach + 1, 2 * reach + 1, 1, spacing, Vec3.ZERO), image.unit());
        Vec3 index = grid.indexOf(place);
        for (int v = 0; v < patch.values().length; v++) {
            int[] at = new int[3];
            at[across] = v % patch.grid().nx() - reach;
            at[down] = v / patch.grid().nx() - reach;
            Arrays.setAll(at, axis ->
                    (int) Math.max(0, Math.min(grid.size(axis) - 1, at[axis] + Math.round(index.get(axis)))));
            float value = image.get(at[0], at[1], at[2]);
            patch.values()[v] = Float.isFinite(value) ? value : 0;
        }
        patches.put(sample, patch);
    }

    /** Of the patches that are as large as the method's first. */
    Optional<Volume> of(String method) {
        List<Sample> own = chosen.stream()
                .filter(sample -> sample.method().equals(method) && patches.containsKey(sample))
                .toList();
        if (own.isEmpty()) {
            return Optional.empty();
        }
        Volume first = Objects.requireNonNull(patches.get(own.get(0)));
        Volume mean = Volume.zeros(first.grid(), first.unit());
        for (boolean present : new boolean[] {false, true}) {
            List<float[]> alike = own.stream()
                    .filter(sample -> sample.present() == present)
                    .map(sample -> Objects.requireNonNull(patches.get(sample)).values())
                    .filter(values -> values.length == first.values().length)
                    .toList();
            if (alike.isEmpty()) {
                return Optional.empty();
            }
            for (float[] values : alike) {
                for (int v = 0; v < values.length; v++) {
                    mean.values()[v] += (present ? values[v] : -values[v]) / alike.size();
                }
            }
        }
        return Optional.of(mean);
    }
}
