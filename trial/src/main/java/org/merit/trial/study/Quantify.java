package org.merit.trial.study;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.merit.core.InputException;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.measure.Measure;
import org.merit.measure.Segmenter;
import org.merit.measure.Threshold;
import org.merit.measure.TrueOutline;

/**
 * The task of measuring lesions: a study's {@code tasks.quantify} block.
 *
 * @param sizeBandsMm the rising true diameters at which one band of lesion size ends and the next starts
 */
public record Quantify(List<Measure> measures, List<Segmenter> segmenters, List<Double> sizeBandsMm) {
    static final List<String> MEASURES =
            Arrays.stream(Measure.values()).map(Measure::text).toList();

    static final List<Double> DEFAULT_BANDS_MM = List.of(10.0, 15.0, 25.0);

    static final Segmenter USUAL_THRESHOLD = new Threshold(40, true);

    private static final int MAX_LIST = 8;

    public Quantify {
        measures = List.copyOf(measures);
        segmenters = List.copyOf(segmenters);
        sizeBandsMm = sizeBandsMm.stream().sorted().toList();
        if (segmenters.size() > MAX_LIST || sizeBandsMm.size() > MAX_LIST) {
            throw new InputException("segmentation and size_bands_mm may each have at most " + MAX_LIST + " values.");
        }
    }

    static Quantify read(YamlValue value) {
        YamlBlock task = value.block("measures", "segmentation", "size_bands_mm");
        Quantify quantify = task.locate(() -> new Quantify(
                Lists.distinct(task.get("measures"), Quantify::measure, List.of(Measure.values())),
                Lists.distinct(
                        task.get("segmentation"), Quantify::segmenter, List.of(new TrueOutline(), USUAL_THRESHOLD)),
                Lists.distinct(task.get("size_bands_mm"), item -> item.number(1, 500), DEFAULT_BANDS_MM)));
        if (quantify.quantities().isEmpty()) {
            throw task.error(
                    "the volume of the true outline is exact whatever the image. Add a threshold or another measure.");
        }
        return quantify;
    }

    static Measure measure(YamlValue name) {
        return Measure.values()[MEASURES.indexOf(name.choice(MEASURES))];
    }

    static Segmenter segmenter(YamlValue name) {
        return name.locate(() -> Segmenter.named(name.text()));
    }

    /** What gets figures of merit, the leading one first. The volume of the true outline is exact, and is not among them. */
    public List<Quantity> quantities() {
        return segmenters.stream()
                .flatMap(segmenter -> measures.stream().map(measure -> new Quantity(measure, segmenter)))
                .filter(quantity -> !quantity.isExact())
                .toList();
    }

    Map<String, Object> settings() {
        return new TreeMap<>(Map.of(
                "measures", measures.stream().map(Measure::text).toList(),
                "segmentation", segmenters.stream().map(Segmenter::name).toList(),
                "size_bands_mm", sizeBandsMm));
    }
}
