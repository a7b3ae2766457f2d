package org.merit.workflow.power;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.result.Result;
import org.merit.stats.mrmc.Generalize;
import org.merit.stats.power.ReaderVariances;
import org.merit.workflow.comparison.Prose;

/**
 * Obuchowski-Rockette components of two methods, as a paper or {@code analyze} gives them; null where not given.
 *
 * @param cases how many cases they were found with
 */
public record StatedVariances(
        @Nullable Double varTR,
        @Nullable Double var,
        @Nullable Double cov1,
        @Nullable Double cov2,
        @Nullable Double cov3,
        @Nullable Integer cases) {
    public static final StatedVariances NONE = new StatedVariances(null, null, null, null, null, null);
    static final String OPTIONS = "--var-tr, --var, --cov1, --cov2, --cov3 and --pilot-cases";

    /** A plan for one reader needs only Var and Cov1, and one for fixed readers no VarTR. */
    ReaderVariances variances(Generalize generalize, boolean oneReader, Result.Builder result) {
        return ReaderVariances.stated(
                given("var_tr", varTR, generalize != Generalize.CASES, result),
                given("var", var, true, result),
                given("cov1", cov1, true, result),
                given("cov2", cov2, !oneReader, result),
                given("cov3", cov3, !oneReader, result),
                (int) given("pilot_cases", cases, true, result));
    }

    /** Such as "Var = 0.0008 and Cov1 = 0.0003 at 114 cases". */
    String text() {
        List<String> names = List.of("VarTR", "Var", "Cov1", "Cov2", "Cov3");
        List<@Nullable Double> values = Arrays.asList(varTR, var, cov1, cov2, cov3);
        List<String> parts = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            Double value = values.get(i);
            if (value != null) {
                parts.add(names.get(i) + " = " + Numbers.plain(value));
            }
        }
        return Prose.list(parts) + " at " + Prose.count(Objects.requireNonNullElse(cases, 0), "case");
    }

    private static double given(String key, @Nullable Number value, boolean needed, Result.Builder result) {
        if (value == null && needed) {
            throw new InputException("--" + key.replace('_', '-') + " is missing. Give a pilot study's file, or all of "
                    + OPTIONS + ".");
        }
        result.setting(key, value);
        return value == null ? 0 : value.doubleValue();
    }
}
