package org.merit.pet.montecarlo;

import org.merit.pet.scan.Singles;

/**
 * The totals of one run.
 *
 * @param singles those in the energy window that dead time spared
 * @param liveFraction the share of pairs that dead time spared, as the scanner knows it from the singles that it lost
 * @param singlesRates each crystal's at the start, such that they predict the run's randoms
 */
public record Tally(
        long positrons,
        long singles,
        long trues,
        long scattered,
        long randoms,
        long delayeds,
        double liveFraction,
        Singles singlesRates) {
    public long prompts() {
        return trues + scattered + randoms;
    }
}
