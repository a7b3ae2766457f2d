package org.merit.learn.outcome;

/** Why a feature was screened out, in the order of the checks. */
public enum Drop {
    UNLISTED("not in the keep list"),
    MISSING("often undefined"),
    CONSTANT("constant"),
    UNREPEATABLE("low ICC"),
    VOLUME("restates volume"),
    UNHARMONISED("ComBat cannot fit it"),
    REDUNDANT("redundant");

    private final String text;

    Drop(String text) {
        this.text = text;
    }

    public String text() {
        return text;
    }
}
