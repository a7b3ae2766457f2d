package org.merit.measure.observer;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Spelling;

/** Settings as users type them. */
final class Words {
    private final Map<String, String> given;

    Words(Map<String, String> given, List<String> keys) {
        this.given = given;
        for (String key : given.keySet()) {
            if (!keys.contains(key)) {
                throw new InputException("An observer has no setting '" + key + "'. " + Spelling.suggestion(key, keys));
            }
        }
    }

    static String of(Object value) {
        if (value instanceof Enum<?> choice) {
            return choice.name()
                    .replace("TWO_D", "2d")
                    .replace("THREE_D", "3d")
                    .toLowerCase(Locale.ROOT)
                    .replace('_', '-');
        }
        return value instanceof Double number && Double.isFinite(number)
                ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                : value.toString();
    }

    <E extends Enum<E>> E choice(String key, E fallback) {
        String typed = given.getOrDefault(key, of(fallback));
        String word = typed.strip().toLowerCase(Locale.ROOT).replace('_', '-').replace("channelised", "channelized");
        E[] choices = fallback.getDeclaringClass().getEnumConstants();
        List<String> names = Arrays.stream(choices).map(Words::of).toList();
        if (!names.contains(word)) {
            throw new InputException(key + " cannot be '" + typed + "'. " + Spelling.suggestion(word, names));
        }
        return choices[names.indexOf(word)];
    }

    double number(String key, double fallback) {
        String typed = given.get(key);
        try {
            return typed == null ? fallback : new BigDecimal(typed.strip()).doubleValue();
        } catch (NumberFormatException e) {
            throw new InputException(key + " must be a number, but is '" + typed + "'.", e);
        }
    }

    int whole(String key, int fallback) {
        double number = number(key, fallback);
        if (number != Math.rint(number)) {
            throw new InputException(key + " must be a whole number, but is " + Numbers.plain(number) + ".");
        }
        return (int) number;
    }
}
