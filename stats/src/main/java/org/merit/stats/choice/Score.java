package org.merit.stats.choice;

/** So many correct choices out of so many trials. */
public record Score(int correct, int trials) {
    public static final Score NONE = new Score(0, 0);

    /** NaN without trials. */
    public double proportion() {
        return (double) correct / trials;
    }

    public Score plus(Score other) {
        return new Score(correct + other.correct, trials + other.trials);
    }
}
