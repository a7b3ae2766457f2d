package org.merit.trial.dynamic;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.measure.Segmenter;
import org.merit.pet.kinetics.Feng;
import org.merit.pet.kinetics.Frames;
import org.merit.pet.kinetics.Parameter;
import org.merit.pet.phantom.Tissue;
import org.merit.pet.phantom.TwinnedPopulation;
import org.merit.stats.accuracy.Figure;
import org.merit.trial.cache.Key;
import org.merit.trial.study.Study;

/**
 * A dynamic trial, checked and ready to run.
 *
 * @param study its patients, scanner, injections and methods. A dose's duration is that of all the frames
 * @param organs those that are scored beside the lesions
 * @param fits the first that gives a parameter is the reference's for it
 * @param usualInput the median patient's
 */
public record DynamicStudy(
        Study study,
        Frames frames,
        Tracer tracer,
        List<Tissue> organs,
        List<KineticFit> fits,
        List<Double> sizeBandsMm,
        Map<Figure, Map<Parameter, Double>> margins,
        Feng usualInput,
        List<String> warnings) {
    static boolean hasLesions(Study study) {
        return study.cohort().population() instanceof TwinnedPopulation twinned
                && twinned.randomLesions().most() > 0;
    }

    /** All that any fit is scored on, the leading one first. */
    public List<Parameter> parameters() {
        return parameters(fits);
    }

    static List<Parameter> parameters(List<KineticFit> fits) {
        return fits.stream()
                .flatMap(fit -> fit.parameters().stream())
                .distinct()
                .toList();
    }

    /** The different ways in which the fits outline lesions. */
    public List<Segmenter> segmenters() {
        return fits.stream().map(KineticFit::segmenter).distinct().toList();
    }

    /** Whether any fit takes its input from the images. */
    public boolean readsBlood() {
        return fits.stream().anyMatch(fit -> fit.source() != KineticFit.Source.TRUE);
    }

    /** The tissues whose curves are read. */
    List<Tissue> read() {
        return Stream.concat(organs.stream(), readsBlood() ? Stream.of(Tissue.BLOOD) : Stream.empty())
                .toList();
    }

    /** Of all that decides a patient's activity over time, bar the patient. */
    Key tracerKey() {
        return Key.ROOT.with("tracer", tracer.settings()).with("decay", frames.decayPerMin());
    }

    /** The grid of a patient's images. */
    Grid grid(Vec3 isocentre) {
        return study.protocol().imageGrid().moved(isocentre);
    }

    /** The settings for the report. */
    public Map<String, Object> settings() {
        Map<String, Object> named = new LinkedHashMap<>();
        fits.forEach(fit -> named.put(fit.name(), fit.keys()));
        Map<String, Object> dynamic = new LinkedHashMap<>();
        dynamic.put("frames_s", Framing.text(frames));
        dynamic.put("start_min", frames.get(0).startMin());
        dynamic.putAll(tracer.settings());
        dynamic.put("organs", organs.stream().map(Tissue::text).toList());
        dynamic.put("fits", named);
        dynamic.put("size_bands_mm", sizeBandsMm);
        Map<String, Object> byFigure = new LinkedHashMap<>();
        margins.forEach((figure, byParameter) -> {
            Map<String, Double> own = new LinkedHashMap<>();
            byParameter.forEach((parameter, margin) -> own.put(parameter.text(), margin));
            byFigure.put(figure.text(), own);
        });
        Map<String, Object> settings = new LinkedHashMap<>(study.settings());
        Map<Object, Object> compare = new TreeMap<>((Map<?, ?>) Objects.requireNonNull(settings.get("compare")));
        compare.put("margins", byFigure);
        settings.put("compare", compare);
        settings.remove("tasks");
        settings.put("dynamic", dynamic);
        return settings;
    }
}
