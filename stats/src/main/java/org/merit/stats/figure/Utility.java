package org.merit.stats.figure;

import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.merit.core.InputException;
import org.merit.core.Require;
import org.merit.core.Spelling;
import org.merit.stats.study.Ids;

/**
 * What an estimate is worth, by its error e = estimate - true value. A case without an estimate is worth 0, except
 * under {@link Kind#ONE}.
 *
 * @param width the w of the formula, in the estimate's units; for {@link Kind#QUADRATIC} in their square
 */
public record Utility(Kind kind, double width) {
    /** Every estimate is as good as any other, so that EROC is ROC. */
    public static final Utility ONE = new Utility(Kind.ONE, 1);

    private static final Pattern FORM = Pattern.compile("([a-z][a-z_ -]*+)(?:\\(([^()]*+)\\))?");
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)(e[+-]?\\d++)?");

    /** The formulas. The last two go below zero and are not clipped. */
    public enum Kind {
        ONE("1 for any estimate"),
        WITHIN("1 if |e| \u2264 %s, and otherwise 0"),
        RELATIVE_WITHIN("1 if |e| \u2264 %s \u00d7 |true value|, and otherwise 0"),
        GAUSSIAN("exp(\u2212e\u00b2 / (2 \u00d7 %s\u00b2))"),
        QUADRATIC("1 \u2212 e\u00b2 / %s"),
        ABSOLUTE("1 \u2212 |e| / %s");

        private final String formula;

        Kind(String formula) {
            this.formula = formula;
        }

        String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    public Utility {
        Require.positive("The width of the utility " + kind.label(), width);
    }

    /**
     * Reads a utility as users write it, such as {@code gaussian(1)} or {@code relative-within(0.2)}.
     *
     * @throws InputException with the mend, for any other text
     */
    public static Utility parse(String typed) {
        Matcher parts = FORM.matcher(typed.strip().toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            throw new InputException(Ids.quote(typed) + " is not a utility. Write one of: one, within(W),"
                    + " relative-within(W), gaussian(W), quadratic(W), absolute(W), with a number for W.");
        }
        String name = parts.group(1).strip();
        Kind kind = Arrays.stream(Kind.values())
                .filter(known -> EmpiricalFigure.key(known.label()).equals(EmpiricalFigure.key(name)))
                .findFirst()
                .orElseThrow(() -> new InputException("There is no utility " + Ids.quote(name) + ". "
                        + Spelling.suggestion(
                                name,
                                Arrays.stream(Kind.values()).map(Kind::label).toList())));
        String width = parts.group(2);
        if (kind == Kind.ONE) {
            if (width != null) {
                throw new InputException("The utility one takes no width: write just one.");
            }
            return ONE;
        }
        if (width == null || !NUMBER.matcher(width.strip()).matches()) {
            throw new InputException("The utility " + Ids.quote(typed) + " needs one number as its width, with a"
                    + " decimal point, such as " + kind.label() + "(0.2).");
        }
        return new Utility(kind, Double.parseDouble(width));
    }

    /** The worth of an estimate, which is NaN if there is none. */
    public double of(double estimate, double trueValue) {
        if (Double.isNaN(estimate)) {
            return kind == Kind.ONE ? 1 : 0;
        }
        double error = Math.abs(estimate - trueValue);
        return switch (kind) {
            case ONE -> 1;
            case WITHIN -> error <= width ? 1 : 0;
            case RELATIVE_WITHIN -> error <= width * Math.abs(trueValue) ? 1 : 0;
            case GAUSSIAN -> StrictMath.exp(-(error / width) * (error / width) / 2);
            case QUADRATIC -> 1 - error * error / width;
            case ABSOLUTE -> 1 - error / width;
        };
    }

    /** Whether every value lies between 0 and 1. */
    public boolean bounded() {
        return kind != Kind.QUADRATIC && kind != Kind.ABSOLUTE;
    }

    /** As {@link #parse} reads it. */
    public String label() {
        return kind == Kind.ONE ? kind.label() : kind.label() + "(" + FigureSettings.plain(width) + ")";
    }

    /** For people, in terms of the error e. */
    public String formula() {
        return kind.formula.replace("%s", FigureSettings.plain(width));
    }
}
