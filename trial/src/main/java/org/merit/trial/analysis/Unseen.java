package org.merit.trial.analysis;

/**
 * What a sample cannot rule out: with a chance of 2.5%, none of n draws comes from a share 1 − 0.025^(1/n) of the
 * population.
 *
 * @param draws patients or lesions
 * @param cost how far the figure would fall if the whole population were lost
 */
record Unseen(long draws, double cost) {
    private static final double ONE_SIDED = Difference.LEVEL / 2;

    /** How far the figure would fall if that share were lost. */
    double loss() {
        return cost * (1 - StrictMath.pow(ONE_SIDED, 1.0 / draws));
    }

    /** The fewest draws for which the loss is less than this. */
    double drawsFor(double loss) {
        return loss >= cost ? 1 : Math.floor(StrictMath.log(ONE_SIDED) / StrictMath.log1p(-loss / cost)) + 1;
    }
}
