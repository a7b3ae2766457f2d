package org.merit.trial.dynamic;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.measure.Segmenter;
import org.merit.measure.TrueOutline;
import org.merit.pet.kinetics.Blood;
import org.merit.pet.kinetics.CurveFitter;
import org.merit.pet.kinetics.Feng;
import org.merit.pet.kinetics.FitSettings;
import org.merit.pet.kinetics.Frames;
import org.merit.pet.kinetics.InputFunction;
import org.merit.pet.kinetics.Inputs;
import org.merit.pet.kinetics.Model;
import org.merit.pet.kinetics.Parameter;
import org.merit.pet.kinetics.Readings;
import org.merit.pet.kinetics.Weighting;
import org.merit.trial.study.Lists;

/**
 * One way from a series of images to kinetic parameters: an entry of a study's {@code dynamic.fits}.
 *
 * @param segmenter outlines lesions in the last frame, for all frames
 * @param parameters those that are scored, the leading one first
 */
public record KineticFit(
        String name,
        Model model,
        Source source,
        FitSettings settings,
        Segmenter segmenter,
        List<Parameter> parameters) {
    /** Where the input comes from. */
    public enum Source {
        /** The patient's own, without error. */
        TRUE("the true input"),
        /** The blood pool of the same images. */
        IMAGE("an input from the images' blood pool"),
        /** The median patient's, scaled to the blood pool of the late frames. */
        POPULATION("a population input scaled to the images' late blood pool");

        private final String words;

        Source(String words) {
            this.words = words;
        }

        /** The spelling in files and tables. */
        public String text() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static KineticFit read(String name, YamlValue value) {
        YamlBlock block =
                value.block("model", "input", "t_star_min", "blood_volume", "weighting", "segmentation", "parameters");
        if (!name.matches("[^+]{1,60}") || name.isBlank()) {
            throw value.error("a fit's name must have from 1 to 60 characters, and no +.");
        }
        List<String> models = Arrays.stream(Model.values()).map(Model::text).toList();
        if (!block.has("model") && models.stream().noneMatch(name::equalsIgnoreCase)) {
            throw value.error("needs a model. Add 'model:' and one of " + String.join(", ", models) + ".");
        }
        Model model =
                block.get("model").locate(() -> Model.named(block.get("model").text(name)));
        List<String> sources = Arrays.stream(Source.values()).map(Source::text).toList();
        Source source = block.has("input")
                ? Source.values()[sources.indexOf(block.get("input").choice(sources))]
                : Source.TRUE;
        FitSettings usual = FitSettings.DEFAULT;
        FitSettings settings = new FitSettings(
                block.get("t_star_min").number(0, 600, usual.tStarMin()),
                block.has("blood_volume") ? block.get("blood_volume").number(0, FitSettings.MOST_BLOOD) : null,
                block.get("weighting")
                        .locate(() -> Weighting.named(
                                block.get("weighting").text(usual.weighting().text()))));
        List<String> unused = model.isGraphical() ? List.of("blood_volume", "weighting") : List.of("t_star_min");
        for (String key : unused) {
            if (block.has(key)) {
                throw block.get(key).error("does not go with the model " + model.text() + ". Remove it.");
            }
        }
        List<String> offered = model.parameters().stream()
                .filter(parameter -> parameter != Parameter.INTERCEPT)
                .map(Parameter::text)
                .toList();
        YamlValue outline = block.get("segmentation");
        return new KineticFit(
                name,
                model,
                source,
                settings,
                outline.isPresent() ? outline.locate(() -> Segmenter.named(outline.text())) : new TrueOutline(),
                Lists.distinct(
                        block.get("parameters"), item -> Parameter.named(item.choice(offered)), List.of(model.main())));
    }

    /**
     * What fits one series' curves.
     *
     * @param truth the patient's own input
     * @param usual the population's
     * @param blood gives the blood pool's mean in each frame
     * @throws InputException if that gives no input, or the frames cannot support the model
     */
    CurveFitter fitter(Frames frames, Feng truth, Feng usual, Supplier<double[]> blood) {
        InputFunction input = switch (source) {
            case TRUE -> truth;
            case IMAGE -> Inputs.fromFrames(frames, pool(blood)).function();
            case POPULATION -> Readings.ofFrames(frames, pool(blood)).scale(usual);
        };
        return new CurveFitter(model, Blood.of(input), frames, settings);
    }

    private static double[] pool(Supplier<double[]> blood) {
        double[] means = blood.get();
        if (Arrays.stream(means).anyMatch(Double::isNaN)) {
            throw new InputException("The images hold no blood pool.");
        }
        return means;
    }

    /** A phrase for the report. */
    public String description() {
        Double bloodVolume = settings.bloodVolume();
        return "the model " + model.text() + " with " + source.words
                + (model.isGraphical() ? ", t* = " + Numbers.plain(settings.tStarMin()) + " min" : "")
                + (bloodVolume == null ? "" : ", vB fixed at " + Numbers.plain(bloodVolume))
                + ", and lesions' means within " + segmenter.description();
    }

    Map<String, Object> keys() {
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("model", model.text());
        keys.put("input", source.text());
        if (model.isGraphical()) {
            keys.put("t_star_min", settings.tStarMin());
        }
        if (!model.isGraphical()) {
            Optional.ofNullable(settings.bloodVolume()).ifPresent(fixed -> keys.put("blood_volume", fixed));
            keys.put("weighting", settings.weighting().text());
        }
        keys.put("segmentation", segmenter.name());
        keys.put("parameters", parameters.stream().map(Parameter::text).toList());
        return keys;
    }
}
