package org.merit.pet.kinetics;

import java.util.Locale;

/** What a fit estimates. Patlak's slope is {@link #KI}, and Logan's is {@link #VT}. */
public enum Parameter {
    K1("K1", "ml/ml/min"),
    K2("k2", "1/min"),
    K3("k3", "1/min"),
    K4("k4", "1/min"),
    VB("vB", "ml/ml"),
    KI("Ki", "ml/ml/min"),
    VT("VT", "ml/ml"),
    INTERCEPT("intercept", "ml/ml");

    private final String symbol;
    private final String unit;

    Parameter(String symbol, String unit) {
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
        return this == INTERCEPT && model == Model.LOGAN ? "min" : unit;
    }
}
