package org.merit.workflow.outcome;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Spelling;

/** The scores, fixed in advance, from which a patient is called positive: one for all methods, or each one's own. */
public record Thresholds(@Nullable Double common, Map<String, Double> own) {
    public static final Thresholds NONE = new Thresholds(null, Map.of());

    /** From texts such as {@code 0.5} and {@code suv_max=10}. */
    public static Thresholds parse(List<String> texts) {
        Double common = null;
        Map<String, Double> own = new TreeMap<>();
        for (String text : texts) {
            int sign = text.lastIndexOf('=');
            String number = text.substring(sign + 1).strip();
            if (!number.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,2})?")) {
                throw new InputException("--threshold: '" + text + "' is no number. Write it like 0.5 or METHOD=0.5.");
            }
            boolean repeated = sign < 0
                    ? common != null
                    : own.put(text.substring(0, sign).strip(), Double.valueOf(number)) != null;
            if (repeated) {
                throw new InputException("--threshold: '" + text + "' is a second threshold. Give each method one.");
            }
            if (sign < 0) {
                common = Double.valueOf(number);
            }
        }
        return new Thresholds(common, own);
    }

    boolean given() {
        return common != null || !own.isEmpty();
    }

    double of(String method) {
        Double threshold = own.containsKey(method) ? own.get(method) : common;
        if (threshold == null) {
            throw new InputException("--threshold: '" + method + "' has none. Add --threshold " + method + "=X.");
        }
        return threshold;
    }

    void requireFor(List<String> methods) {
        for (String name : own.keySet()) {
            if (!methods.contains(name)) {
                throw new InputException(
                        "--threshold: there is no method '" + name + "'. " + Spelling.suggestion(name, methods));
            }
        }
        if (given()) {
            methods.forEach(this::of);
        }
    }
}
