package org.merit.trial.dynamic;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.pet.kinetics.Blood;
import org.merit.pet.kinetics.Feng;
import org.merit.pet.kinetics.Frames;
import org.merit.pet.kinetics.Rates;
import org.merit.pet.phantom.Lesion;
import org.merit.pet.phantom.Range;
import org.merit.pet.phantom.Tissue;

/**
 * How the tracer arrives and is taken up. Each map holds the values that the study gives, under its keys.
 *
 * @param suvAtMin when a tissue without a given K1 has the SUV that the population gives it
 */
public record Tracer(
        Map<String, Range> input,
        Map<Tissue, Map<String, Range>> tissues,
        Map<String, Range> lesions,
        double spread,
        double suvAtMin) {
    static final double MOST_RATE = 50;

    private static final List<String> AMPLITUDES = List.of("a1", "a2", "a3");
    private static final List<String> LAMBDAS = List.of("lambda1", "lambda2", "lambda3");
    private static final List<String> RATES = List.of("k1", "k2", "k3", "k4", "vb");

    /** Blood may give at most this share of an SUV that K1 follows from. */
    private static final double MOST_FROM_BLOOD = 0.8;

    private static final double INSTANT_MIN = 0.01;

    static Tracer read(YamlBlock dynamic) {
        YamlBlock input = dynamic.get("input")
                .block(Stream.concat(AMPLITUDES.stream(), LAMBDAS.stream()).toArray(String[]::new));
        Map<String, Range> feng = ranges(input, AMPLITUDES, 10_000);
        if (!feng.isEmpty() && (feng.size() < 3 || feng.values().stream().allMatch(range -> range.low() == 0))) {
            throw input.error("needs all of a1, a2 and a3, with one above 0, or none of them.");
        }
        feng.putAll(ranges(input, LAMBDAS, 100));
        double fastest = feng.containsKey("lambda1") ? feng.get("lambda1").low() : Feng.FDG.lambda1();
        if (!(fastest > Draws.MEDIAN.value("lambda2", feng, Feng.FDG.lambda2())
                && fastest > Draws.MEDIAN.value("lambda3", feng, Feng.FDG.lambda3()))) {
            throw input.error("lambda1 must be above lambda2 and lambda3, or the input turns negative.");
        }
        Map<Tissue, Map<String, Range>> tissues = new TreeMap<>();
        dynamic.get("tissues").entries().forEach((name, value) -> {
            Map<String, Range> rates = rates(value);
            if (tissues.put(tissue(value.withText(name)), rates) != null) {
                throw value.error("names a tissue for the second time. Remove one.");
            }
        });
        return new Tracer(
                feng,
                tissues,
                rates(dynamic.get("lesions")),
                dynamic.get("spread").number(0, 0.5, 0.15),
                dynamic.get("suv_at_min").number(0.1, 600, 60));
    }

    /** A tissue that has rates. */
    static Tissue tissue(YamlValue name) {
        Tissue tissue = name.locate(() -> Tissue.named(name.text()));
        if (tissue == Tissue.BLOOD || tissue.suv() == 0) {
            throw name.error(tissue.text() + (tissue == Tissue.BLOOD ? " follows the input" : " takes up no tracer")
                    + ", and has no rates. Remove it.");
        }
        return tissue;
    }

    private static Map<String, Range> rates(YamlValue value) {
        YamlBlock block = value.block(RATES.toArray(String[]::new));
        Map<String, Range> rates = ranges(block, RATES.subList(0, 4), MOST_RATE);
        rates.putAll(ranges(block, List.of("vb"), 0.9));
        return rates;
    }

    private static Map<String, Range> ranges(YamlBlock block, List<String> keys, double most) {
        Map<String, Range> ranges = new TreeMap<>();
        for (String key : keys) {
            if (block.has(key)) {
                double[] ends = block.get(key).range(end -> end.number(0, most));
                ranges.put(key, new Range(ends[0], ends[1]));
            }
        }
        return ranges;
    }

    /** A patient's input in SUV. Unless its amplitudes are given, it has {@code bloodSuv} at {@link #suvAtMin}. */
    Feng input(Draws patient, double bloodSuv) {
        Draws draws = patient.of("input");
        Feng usual = Feng.FDG;
        double fast = draws.value("lambda1", input, usual.lambda1());
        Feng drawn = new Feng(
                draws.value("a1", input, usual.a1()),
                draws.value("a2", input, usual.a2()),
                draws.value("a3", input, usual.a3()),
                fast,
                Math.min(fast, draws.value("lambda2", input, usual.lambda2())),
                Math.min(fast, draws.value("lambda3", input, usual.lambda3())),
                0);
        double scale = input.containsKey("a1") ? 1 : bloodSuv / drawn.at(suvAtMin);
        if (!(scale < 1000)) {
            throw new InputException("The input is all but gone at " + Numbers.plain(suvAtMin)
                    + " min, so it cannot be scaled to the blood's SUV there. Give dynamic.input a1, a2 and a3, or"
                    + " lower dynamic.suv_at_min.");
        }
        return new Feng(
                scale * drawn.a1(), scale * drawn.a2(), scale * drawn.a3(), fast, drawn.lambda2(), drawn.lambda3(), 0);
    }

    /** A tissue's rates in a patient in whom it has this SUV. */
    Rates rates(Tissue tissue, Draws patient, Feng feng, double suv, Consumer<String> warnings) {
        if (tissue == Tissue.BLOOD || tissue.suv() == 0) {
            return new Rates(0, 0, 0, 0, tissue == Tissue.BLOOD ? 1 : 0);
        }
        Map<String, Range> given = tissues.getOrDefault(tissue, Map.of());
        Rates drawn = drawn(patient.of(tissue.text()), given, UsualRates.of(tissue));
        return given.containsKey("k1") ? drawn : withSuv(drawn, feng, suv, "tissues." + tissue.text(), given, warnings);
    }

    Rates rates(Lesion lesion, Draws patient, Feng feng, Consumer<String> warnings) {
        Rates drawn = drawn(patient.of("lesion/" + lesion.number()), lesions, UsualRates.LESION);
        return lesions.containsKey("k1") ? drawn : withSuv(drawn, feng, lesion.suvMean(), "lesions", lesions, warnings);
    }

    /** Whether a tissue, or with null the lesions, keeps tracer for good, so that it has no volume of distribution. */
    boolean traps(@Nullable Tissue tissue) {
        Rates median = tissue == null
                ? drawn(Draws.MEDIAN, lesions, UsualRates.LESION)
                : drawn(Draws.MEDIAN, tissues.getOrDefault(tissue, Map.of()), UsualRates.of(tissue));
        return Double.isInfinite(median.vt());
    }

    private static Rates drawn(Draws draws, Map<String, Range> given, Rates usual) {
        return new Rates(
                given.containsKey("k1") ? draws.value("k1", given, 0) : 1,
                draws.value("k2", given, usual.k2()),
                draws.value("k3", given, usual.k3()),
                draws.value("k4", given, usual.k4()),
                Math.min(0.9, draws.value("vb", given, usual.vB())));
    }

    private Rates withSuv(
            Rates shape, Feng feng, double suv, String key, Map<String, Range> given, Consumer<String> warnings) {
        double blood = feng.at(suvAtMin);
        double vB = shape.vB() * blood > MOST_FROM_BLOOD * suv ? MOST_FROM_BLOOD * suv / blood : shape.vB();
        if (vB < shape.vB() && given.containsKey("vb")) {
            warnings.accept("dynamic." + key + ".vb was lowered in some patients, in whom that much blood would leave"
                    + " the tissue almost none of its SUV. Give k1 too, to keep it.");
        }
        Frames instant = Frames.lasting(suvAtMin - INSTANT_MIN / 2, INSTANT_MIN);
        double perK1 = new Rates(1, shape.k2(), shape.k3(), shape.k4(), 0).means(Blood.of(feng), instant)[0];
        double k1 = suv == 0 ? 0 : (suv - vB * blood) / ((1 - vB) * perK1);
        if (!(k1 >= 0 && k1 <= MOST_RATE)) {
            throw new InputException("dynamic." + key + " would need a K1 above " + Numbers.plain(MOST_RATE)
                    + " to have SUV " + Numbers.rounded(suv, 3) + " at " + Numbers.plain(suvAtMin)
                    + " min. Give its k1, or lower dynamic.suv_at_min.");
        }
        return new Rates(k1, shape.k2(), shape.k3(), shape.k4(), vB);
    }

    /** Under the study file's keys. */
    Map<String, Object> settings() {
        Map<String, Object> named = new LinkedHashMap<>();
        tissues.forEach((tissue, given) -> named.put(tissue.text(), settings(given)));
        Map<String, Object> settings = new LinkedHashMap<>();
        settings.put("input", settings(input));
        settings.put("tissues", named);
        settings.put("lesions", settings(lesions));
        settings.put("spread", spread);
        settings.put("suv_at_min", suvAtMin);
        return settings;
    }

    private static Map<String, Object> settings(Map<String, Range> given) {
        Map<String, Object> settings = new TreeMap<>();
        given.forEach((key, range) ->
                settings.put(key, range.low() == range.high() ? range.low() : List.of(range.low(), range.high())));
        return settings;
    }
}
