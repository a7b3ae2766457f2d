package org.merit.pet.reconstruction;

import org.merit.core.Require;

/**
 * The penalty of Nuyts et al. (2002): {@code beta} times the sum, over each pair of neighbours among the 26, of
 * {@code w (a - b)^2 / (a + b + gamma |a - b|)}. The weight {@code w} is the x voxel size over the pair's distance.
 *
 * @param beta the strength against the log-likelihood, for an image in the reconstruction's own unit
 * @param gamma how much edges are spared
 */
public record RelativeDifferencePrior(double beta, double gamma) {
    public static final double DEFAULT_GAMMA = 2;

    public RelativeDifferencePrior {
        Require.between("beta", beta, 0, 1e9);
        Require.between("gamma", gamma, 0, 100);
    }
}
