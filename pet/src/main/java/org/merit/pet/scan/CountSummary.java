package org.merit.pet.scan;

/** The prompts that were drawn, and the expected numbers of the three kinds, over the whole sinogram. */
public record CountSummary(long prompts, double trues, double scatter, double randoms) {
    /** Scatter over trues and scatter. */
    public double scatterFraction() {
        return scatter / (trues + scatter);
    }

    /** Randoms over all expected prompts. */
    public double randomsFraction() {
        return randoms / (trues + scatter + randoms);
    }

    /** {@code T^2 / (T + S + R)}. */
    public double noiseEquivalent() {
        return trues * trues / (trues + scatter + randoms);
    }
}
