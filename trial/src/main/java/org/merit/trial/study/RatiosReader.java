package org.merit.trial.study;

import java.util.EnumMap;
import java.util.Map;
import org.merit.io.yaml.YamlValue;
import org.merit.pet.phantom.Brain;
import org.merit.pet.phantom.Range;
import org.merit.pet.phantom.Tissue;

/** Reads a study's {@code population.ratios}: the uptake of a brain's regions over the cerebellum's. */
final class RatiosReader {
    private RatiosReader() {}

    static Map<Tissue, Range> read(YamlValue value) {
        Map<Tissue, Range> ratios = new EnumMap<>(Tissue.class);
        value.entries().forEach((name, given) -> {
            Tissue region = given.locate(() -> Tissue.named(name));
            double[] ends = given.range(end -> end.number(0, Brain.MOST_RATIO));
            Range range = given.locate(() -> Brain.checked(region, new Range(ends[0], ends[1])));
            if (ratios.put(region, range) != null) {
                throw given.error("is given twice. Keep one.");
            }
        });
        return ratios;
    }
}
