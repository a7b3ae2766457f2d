package org.merit.pet.kinetics;

/** The tracer in plasma, which enters the tissue, and in whole blood, which fills the tissue's vessels. */
public record Blood(InputFunction plasma, InputFunction whole) {
    /** Whole blood that is the same as plasma. */
    public static Blood of(InputFunction plasma) {
        return new Blood(plasma, plasma);
    }

    public Blood delayed(double min) {
        return new Blood(plasma.delayed(min), whole.delayed(min));
    }
}
