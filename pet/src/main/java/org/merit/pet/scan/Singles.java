package org.merit.pet.scan;

import java.util.List;
import java.util.stream.Stream;
import org.merit.core.Require;
import org.merit.pet.scanner.PairSums;
import org.merit.pet.scanner.Scanner;

/**
 * The singles that a scanner counts, from which it knows its randoms. A crystal's rate at the start of the scan, per
 * second, is its detector's factor times its ring's.
 */
public record Singles(List<Double> ofDetector, List<Double> ofRing) {
    public Singles {
        ofDetector = List.copyOf(ofDetector);
        ofRing = List.copyOf(ofRing);
        Stream.concat(ofDetector.stream(), ofRing.stream())
                .forEach(rate -> Require.between("A singles rate", rate, 0, 1e15));
    }

    /** The expected randoms in each bin, over all its TOF bins: {@code 2 tau S_A S_B}, integrated over the scan. */
    public PairSums randoms(Scanner scanner, Exposure exposure) {
        double factor = scanner.coincidenceWindowNs() * 1e-9 * exposure.effectiveS(2);
        return PairSums.of(scanner.layout(), ofDetector::get, ofRing::get, segment -> factor);
    }
}
