package org.merit.workflow.observe;

import java.util.List;
import java.util.Optional;
import org.merit.core.InputException;
import org.merit.core.Spelling;
import org.merit.stats.study.Ids;

/** An option that is given once for all methods as VALUE, or for single ones as METHOD=VALUE. */
record PerMethod(String option, List<String> given) {
    String of(String method) {
        List<String> own = given.stream()
                .filter(text -> text.startsWith(method + "="))
                .map(text -> text.substring(method.length() + 1))
                .toList();
        List<String> values = own.isEmpty()
                ? given.stream().filter(text -> !text.contains("=")).toList()
                : own;
        if (values.size() != 1) {
            throw new InputException(
                    option + " has " + (values.isEmpty() ? "no value" : "several values") + " for method "
                            + Ids.quote(method) + ". Give one for all methods, or one for each as METHOD=VALUE.");
        }
        return values.get(0);
    }

    double number(String method) {
        String text = of(method);
        return parsed(text)
                .orElseThrow(() -> new InputException(option + " must be a number, but is " + Ids.quote(text) + "."));
    }

    /** Refuses a value for a method that is not there, which would otherwise go unused. */
    PerMethod checked(List<String> methods) {
        for (String text : given) {
            if (text.contains("=") && methods.stream().noneMatch(method -> text.startsWith(method + "="))) {
                String name = text.substring(0, text.indexOf('='));
                throw new InputException(option + ": the table has no method " + Ids.quote(name) + ". "
                        + Spelling.suggestion(name, methods));
            }
        }
        return this;
    }

    static Optional<Double> parsed(String text) {
        return Optional.of(text)
                .filter(typed -> typed.matches("[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d\\d?)?"))
                .map(Double::valueOf);
    }
}
