package org.merit.pet.kinetics;

import java.util.Locale;
import org.merit.core.image.Unit;

/** What a fit estimates. Patlak's slope is {@link #KI}, and Logan's is {@link #VT}. */
public enum Parameter {
    K1("K1", Unit.ML_PER_ML_PER_MIN),
    K2("k2", Unit.PER_MIN),
    K3("k3", Unit.PER_MIN),
    K4("k4", Unit.PER_MIN),
    VB("vB", Unit.ML_PER_ML),
    KI("Ki", Unit.ML_PER_ML_PER_MIN),
    VT("VT", Unit.ML_PER_ML),
    INTERCEPT("intercept", Unit.ML_PER_ML);

    private final String symbol;
    private final Unit unit;

    Parameter(String symbol, Unit unit) {
        this.symbol = symbol;
        this.unit = unit;
    }

    public static Parameter named(String name) {
        return Choices.named(name, "a kinetic parameter", values(), Parameter::text);
    }

    /** The spelling in files, tables and options. */
    public String text() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The spelling in sentences. */
    public String symbol() {
        return symbol;
    }

    public String unit(Model model) {
        return mapUnit(model).text();
    }

    Unit mapUnit(Model model) {
        return this == INTERCEPT && model == Model.LOGAN ? Unit.MINUTES : unit;
    }
}
