package org.merit.pet.kinetics;

import java.util.List;
import java.util.Locale;

/** What is fitted to a curve. */
public enum Model {
    PATLAK("patlak"),
    LOGAN("logan"),
    ONE_TISSUE("one-tissue"),
    IRREVERSIBLE("two-tissue-irreversible"),
    REVERSIBLE("two-tissue-reversible");

    private final String text;

    Model(String text) {
        this.text = text;
    }

    /** Also takes "two-tissue" for the general model, which is the reversible one, and "1tcm" and "2tcm". */
    public static Model named(String name) {
        return switch (name.strip().toLowerCase(Locale.ROOT)) {
            case "1tcm" -> ONE_TISSUE;
            case "2tcm", "two-tissue" -> REVERSIBLE;
            default -> Choices.named(name, "a kinetic model", values(), Model::text);
        };
    }

    /** The spelling in files, tables and options. */
    public String text() {
        return text;
    }

    public boolean isGraphical() {
        return this == PATLAK || this == LOGAN;
    }

    /** All that it estimates. */
    public List<Parameter> parameters() {
        return switch (this) {
            case PATLAK -> List.of(Parameter.KI, Parameter.INTERCEPT);
            case LOGAN -> List.of(Parameter.VT, Parameter.INTERCEPT);
            case ONE_TISSUE -> List.of(Parameter.K1, Parameter.K2, Parameter.VB, Parameter.VT);
            case IRREVERSIBLE -> List.of(Parameter.K1, Parameter.K2, Parameter.K3, Parameter.VB, Parameter.KI);
            case REVERSIBLE ->
                List.of(
                        Parameter.K1,
                        Parameter.K2,
                        Parameter.K3,
                        Parameter.K4,
                        Parameter.VB,
                        Parameter.KI,
                        Parameter.VT);
        };
    }

    /** The stable summary that it is usually fitted for: Ki or VT. */
    public Parameter main() {
        return this == PATLAK || this == IRREVERSIBLE ? Parameter.KI : Parameter.VT;
    }
}
