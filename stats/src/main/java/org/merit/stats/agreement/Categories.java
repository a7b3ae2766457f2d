package org.merit.stats.agreement;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.merit.core.InputException;
import org.merit.core.Spelling;
import org.merit.stats.study.Ids;

/**
 * The answers that readers can give: numbers or words. Letter case and trailing zeros do not tell two apart. They have an
 * order if a scale was declared or all are numbers.
 */
public final class Categories {
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(\\d{1,30}\\.?\\d{0,30}|\\.\\d{1,30})([eE][-+]?\\d{1,2})?");

    private final List<String> names;
    private final Map<String, Integer> indices;
    private final boolean declared;
    private final boolean numeric;

    private Categories(List<String> names, Map<String, Integer> indices, boolean declared, boolean numeric) {
        this.names = List.copyOf(names);
        this.indices = indices;
        this.declared = declared;
        this.numeric = numeric;
    }

    /** The declared scale, from its lowest category to its highest, or if that is empty the answers given. */
    public static Categories of(List<String> scale, Collection<String> answers) {
        boolean declared = !scale.isEmpty();
        List<String> given = (declared
                        ? scale.stream()
                        : answers.stream().distinct().sorted(Ids.ORDER))
                .map(String::strip)
                .toList();
        boolean numeric = given.stream().allMatch(Categories::isNumber);
        if (numeric && !declared) {
            given = given.stream()
                    .map(Categories::key)
                    .sorted(Comparator.comparing(BigDecimal::new))
                    .toList();
        }
        List<String> names = new ArrayList<>();
        Map<String, Integer> indices = new HashMap<>();
        for (String name : given) {
            if (!name.isEmpty() && indices.putIfAbsent(key(name), names.size()) == null) {
                names.add(name);
            } else if (declared) {
                throw new InputException(
                        "--scale " + (name.isEmpty() ? "has an empty category" : "lists " + Ids.quote(name) + " twice")
                                + ". List each category once, from the lowest to the highest.");
            }
        }
        return new Categories(names, indices, declared, numeric);
    }

    public static boolean isNumber(String text) {
        return NUMBER.matcher(text).matches();
    }

    public List<String> names() {
        return names;
    }

    public int size() {
        return names.size();
    }

    public boolean declared() {
        return declared;
    }

    public boolean ordered() {
        return declared || numeric;
    }

    /** @throws InputException if the answer is not on the scale */
    public int indexOf(String answer) {
        Integer index = indices.get(key(answer.strip()));
        if (index == null) {
            throw new InputException(Ids.quote(answer) + " is not on the scale. Correct it, or add it to --scale. "
                    + Spelling.suggestion(answer, names));
        }
        return index;
    }

    /** Undeclared numbers, grouped into so many bands of equal width, less the empty ones. Others stay as they are. */
    public Categories inBands(int count) {
        if (declared || !numeric || size() < 2) {
            return this;
        }
        BigDecimal least = new BigDecimal(names.get(0));
        BigDecimal range = new BigDecimal(names.get(size() - 1)).subtract(least);
        Map<Integer, List<String>> bands = new TreeMap<>();
        for (String name : names) {
            int band = new BigDecimal(name)
                    .subtract(least)
                    .multiply(BigDecimal.valueOf(count))
                    .divideToIntegralValue(range)
                    .intValue();
            bands.computeIfAbsent(Math.min(band, count - 1), key -> new ArrayList<>())
                    .add(name);
        }
        List<String> spans = new ArrayList<>();
        Map<String, Integer> spanOf = new HashMap<>();
        for (List<String> band : bands.values()) {
            band.forEach(name -> spanOf.put(name, spans.size()));
            spans.add(band.get(0) + (band.size() > 1 ? " to " + band.get(band.size() - 1) : ""));
        }
        return new Categories(spans, spanOf, true, false);
    }

    private static String key(String name) {
        return isNumber(name)
                ? new BigDecimal(name).stripTrailingZeros().toPlainString()
                : name.toLowerCase(Locale.ROOT);
    }
}
