package org.merit.io.image;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Require;
import org.merit.core.image.SuvKind;
import org.merit.core.image.Unit;

/**
 * What a user may say about an image that is to be read. Null leaves a choice to the file.
 *
 * @param series picks one of several images: its number, UID, description or path
 * @param frame picks one time frame, counting from 1
 * @param units what the values are, for a file that does not say
 * @param suv the kind of SUV to convert to, which must then be possible
 * @param sex M, F or O
 * @param injectedAt a date and time, or a clock time
 */
public record ImageOptions(
        @Nullable String series,
        @Nullable Integer frame,
        @Nullable Unit units,
        @Nullable SuvKind suv,
        @Nullable Double weightKg,
        @Nullable Double heightCm,
        @Nullable String sex,
        @Nullable Double doseMBq,
        @Nullable String injectedAt) {
    public static final ImageOptions NONE = new ImageOptions(null, null, null, null, null, null, null, null, null);

    public ImageOptions {
        check("--frame", frame, 1, 100_000);
        check("--weight-kg", weightKg, 0.001, 1000);
        check("--height-cm", heightCm, 3, 300);
        check("--dose-mbq", doseMBq, 0.001, 100_000);
        if (sex != null) {
            if (!sex.strip().matches("(?i)m|f|o|male|female|other")) {
                throw new InputException("--sex must be M, F or O, but is '" + sex + "'.");
            }
            sex = sex.strip().substring(0, 1).toUpperCase(Locale.ROOT);
        }
    }

    /** The unit that a user's word names, in any letter case. */
    public static Unit parseUnit(String text) {
        String word = text.strip().toLowerCase(Locale.ROOT);
        return switch (word) {
            case "suvbw", "suv-bw" -> Unit.SUV;
            case "bqml" -> Unit.BQ_PER_ML;
            default -> parse(word, "a unit", Unit.values(), Unit::text);
        };
    }

    /** The kind of SUV that a user's word names, in any letter case. */
    public static SuvKind parseSuvKind(String text) {
        return parse(text, "a kind of SUV", SuvKind.values(), SuvKind::text);
    }

    /** The options that were given, by their names in a result's settings. */
    public Map<String, Object> settings() {
        Map<String, Object> settings = new LinkedHashMap<>();
        put(settings, "series", series);
        put(settings, "frame", frame);
        put(settings, "units", units == null ? null : units.text());
        put(settings, "suv", suv == null ? null : suv.text());
        put(settings, "weight_kg", weightKg);
        put(settings, "height_cm", heightCm);
        put(settings, "sex", sex);
        put(settings, "dose_mbq", doseMBq);
        put(settings, "injected_at", injectedAt);
        return settings;
    }

    /** The entries for the chosen frame, or all of them. */
    <T> List<T> chosen(List<T> perFrame) {
        return frame == null ? perFrame : List.of(perFrame.get(frame - 1));
    }

    private static void put(Map<String, Object> settings, String name, @Nullable Object value) {
        if (value != null) {
            settings.put(name, value);
        }
    }

    private static void check(String name, @Nullable Number value, double least, double most) {
        if (value != null) {
            Require.between(name, value.doubleValue(), least, most);
        }
    }

    private static <T> T parse(String text, String what, T[] choices, Function<T, String> spelling) {
        return Arrays.stream(choices)
                .filter(choice -> spelling.apply(choice).equalsIgnoreCase(text.strip()))
                .findFirst()
                .orElseThrow(() -> new InputException("'" + text + "' is not " + what + ". Choose from "
                        + Arrays.stream(choices).map(spelling).collect(Collectors.joining(", ")) + "."));
    }
}
