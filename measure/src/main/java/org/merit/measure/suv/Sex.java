package org.merit.measure.suv;

import org.jspecify.annotations.Nullable;

/** The sex that a formula for lean or ideal mass is chosen by. */
public enum Sex {
    MALE("M", 1),
    FEMALE("F", 0),
    /** Takes the mean of the male and female formulas. */
    OTHER("O", 0.5);

    private final String letter;
    private final double maleShare;

    Sex(String letter, double maleShare) {
        this.letter = letter;
        this.maleShare = maleShare;
    }

    /** From its letter or its word in any case; null for other text. */
    public static @Nullable Sex of(String text) {
        for (Sex sex : values()) {
            if (sex.letter.equalsIgnoreCase(text.strip()) || sex.name().equalsIgnoreCase(text.strip())) {
                return sex;
            }
        }
        return null;
    }

    public String letter() {
        return letter;
    }

    double choose(double male, double female) {
        return maleShare * male + (1 - maleShare) * female;
    }
}
