package org.merit.reader.source;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.merit.core.Numbers;
import org.merit.core.image.Vec3;

/** Finds what could tell readers an image's method or truth. */
final class Blinding {
    /** Reconstructions of the same scans keep the mean to a few per cent; different patients vary more. */
    private static final double MEAN_RATIO_OF_ARMS = 1.25;

    private static final double RATIO = 1.5;

    private final Consumer<String> warnings;

    Blinding(Consumer<String> warnings) {
        this.warnings = warnings;
    }

    /** The organiser's own words must not name a method. */
    void checkWords(TaskKeys task, Collection<String> methods) {
        Map<String, Optional<String>> texts = new TreeMap<>(Map.of(
                "title",
                task.title(),
                "instructions",
                task.instructions(),
                "question",
                task.question(),
                "scale",
                Optional.of(task.lowLabel().orElse("") + " " + task.highLabel().orElse(""))));
        texts.forEach((key, text) ->
                MethodWords.warning(key, text.orElse(""), methods).ifPresent(warnings));
    }

    void checkArms(List<Loaded> test) {
        List<List<Loaded>> arms =
                List.copyOf(Groups.by(test, image -> image.row().method()).values());
        for (int one = 0; one < arms.size(); one++) {
            for (int other = one + 1; other < arms.size(); other++) {
                checkArms(arms.get(one), arms.get(other));
            }
        }
    }

    /** @param peaks whether the brightest values should be alike too, which they are not if lesions are the difference */
    void checkTruths(List<Loaded> test, String positive, String negative, boolean peaks) {
        Map<String, List<Loaded>> arms = Groups.by(test, image -> image.row().method());
        arms.forEach((method, arm) -> {
            List<Loaded> first =
                    arm.stream().filter(image -> image.row().diseased()).toList();
            List<Loaded> second =
                    arm.stream().filter(image -> !image.row().diseased()).toList();
            if (first.isEmpty() || second.isEmpty()) {
                return;
            }
            String pair =
                    "The " + positive + " and the " + negative + (arms.size() > 1 ? " under '" + method + "'" : "");
            if (separates(first, second, image -> image.frame().describe())
                    || separates(first, second, image -> image.frame().spacingMm())) {
                differ(
                        pair,
                        "grid",
                        first.get(0).frame().describe(),
                        second.get(0).frame().describe(),
                        "Resample them to one grid.");
            }
            checkValues(pair, first, second, RATIO, peaks);
        });
    }

    void checkRepeats(List<Loaded> images) {
        Map<String, List<Loaded>> found = new LinkedHashMap<>();
        for (List<Loaded> same :
                Groups.by(images, image -> image.shown().image()).values()) {
            if (Groups.distinct(same, image -> image.row().block()).size() > 1) {
                found.computeIfAbsent(
                                "The same image is in both training and test, so readers are told its truth",
                                key -> new ArrayList<>())
                        .addAll(same);
            } else if (Groups.distinct(same, image -> image.row().diseased()).size() > 1) {
                found.computeIfAbsent(
                                "The same image has both truths, so readers can only guess", key -> new ArrayList<>())
                        .addAll(same);
            } else if (Groups.distinct(same, image -> image.row().patient()).size() > 1) {
                found.computeIfAbsent(
                                "Different patients have the same image, so they are not independent",
                                key -> new ArrayList<>())
                        .addAll(same);
            }
        }
        found.forEach((cause, same) -> warnings.accept(cause + ": " + Loaded.cases(same) + ". Check their paths."));
    }

    private void checkArms(List<Loaded> first, List<Loaded> second) {
        String pair = "The methods '" + first.get(0).row().method() + "' and '"
                + second.get(0).row().method() + "'";
        Function<Loaded, List<?>> key =
                image -> List.of(image.row().caseId(), image.row().diseased());
        Map<List<?>, List<Loaded>> partners = Groups.by(second, key);
        Function<Loaded, List<Loaded>> others = image -> partners.getOrDefault(key.apply(image), List.of());
        Function<Function<Loaded, ?>, List<Loaded>> unlike = fact -> first.stream()
                .filter(image -> !others.apply(image).isEmpty()
                        && others.apply(image).stream()
                                .noneMatch(other -> fact.apply(other).equals(fact.apply(image))))
                .toList();
        List<Loaded> grids = unlike.apply(Loaded::frame);
        if (!grids.isEmpty()) {
            differ(
                    pair,
                    "grid in " + Loaded.cases(grids),
                    grids.get(0).frame().describe(),
                    others.apply(grids.get(0)).get(0).frame().describe(),
                    "Resample them to one grid.");
        }
        List<Loaded> moved = first.stream()
                .filter(image -> !image.lesions().isEmpty() && !grids.contains(image))
                .filter(image -> others.apply(image).stream().anyMatch(other -> isMoved(image, other)))
                .toList();
        if (!moved.isEmpty()) {
            warnings.accept(
                    pair + " lie at different places in the patient in " + Loaded.cases(moved) + ": centred on "
                            + Axes.text(moved.get(0).shown().originMm()) + " against "
                            + Axes.text(
                                    others.apply(moved.get(0)).get(0).shown().originMm())
                            + " mm. If one has lost its origin, its lesions are not where the table says. Check their headers.");
        }
        List<Loaded> cts = unlike.apply(image -> String.valueOf(image.shown().ct()));
        if (grids.isEmpty() && !cts.isEmpty()) {
            warnings.accept(pair + " have different CTs in " + Loaded.cases(cts)
                    + ", so readers may tell them apart. Give a case one CT.");
        }
        List<Loaded> identical = first.stream()
                .filter(image -> others.apply(image).stream()
                        .anyMatch(other ->
                                other.shown().image().equals(image.shown().image())))
                .toList();
        if (!identical.isEmpty()) {
            warnings.accept(pair + " have identical images in " + Loaded.cases(identical)
                    + ". Check their paths, unless they are meant to share them.");
        }
        checkValues(pair, first, second, MEAN_RATIO_OF_ARMS, true);
    }

    /** By more than half a voxel. */
    private static boolean isMoved(Loaded one, Loaded other) {
        Vec3 shift = one.shown().originMm().minus(other.shown().originMm());
        return IntStream.range(0, 3)
                .anyMatch(axis -> Math.abs(shift.get(axis)) > 0.51 * one.frame().spacingMm(axis));
    }

    private void checkValues(String pair, List<Loaded> first, List<Loaded> second, double meanRatio, boolean peaks) {
        if (separates(first, second, Loaded::unit)) {
            differ(
                    pair,
                    "unit",
                    units(first),
                    units(second),
                    "Convert them to one unit, or set 'units:' under view if the files do not name theirs.");
        }
        Values one = Values.pooled(first.stream().map(Loaded::values).toList());
        Values other = Values.pooled(second.stream().map(Loaded::values).toList());
        double spread = Math.min(one.quantile(0.99) - one.quantile(0.01), other.quantile(0.99) - other.quantile(0.01));
        if ((apart(one.mean(), other.mean(), meanRatio) && Math.abs(one.mean() - other.mean()) > 0.02 * spread)
                || (peaks && apart(one.quantile(0.99), other.quantile(0.99), RATIO))
                || separates(
                        first,
                        second,
                        image -> image.values().quantile(0.01)
                                < -0.01 * image.values().max())) {
            differ(pair, "value range", range(one), range(other), "Check their scaling and calibration.");
        }
    }

    private void differ(String pair, String what, String one, String other, String mend) {
        warnings.accept(pair + " differ in " + what + ": " + one + " against " + other
                + ". Readers may tell them apart by that. " + mend);
    }

    /** Whether some fact's share of one group is more than a half above its share of the other. */
    private static boolean separates(List<Loaded> first, List<Loaded> second, Function<Loaded, Object> fact) {
        Map<Object, Double> excess = new HashMap<>();
        first.forEach(image -> excess.merge(fact.apply(image), 1.0 / first.size(), Double::sum));
        second.forEach(image -> excess.merge(fact.apply(image), -1.0 / second.size(), Double::sum));
        return excess.values().stream().anyMatch(share -> Math.abs(share) > 0.5 - 1e-9);
    }

    private static boolean apart(double one, double other, double ratio) {
        return Math.abs(one - other) > (ratio - 1) * Math.min(Math.abs(one), Math.abs(other));
    }

    static String units(List<Loaded> images) {
        return String.join(
                " and ", Groups.distinct(images, image -> image.unit().isEmpty() ? "none" : image.unit()));
    }

    private static String range(Values values) {
        return Numbers.rounded(values.quantile(0.01), 3) + " to " + Numbers.rounded(values.quantile(0.99), 3)
                + " (mean " + Numbers.rounded(values.mean(), 3) + ")";
    }
}
