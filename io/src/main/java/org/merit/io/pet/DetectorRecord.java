package org.merit.io.pet;

import com.fasterxml.jackson.databind.node.ObjectNode;
import org.merit.pet.scanner.Normalisation;
import org.merit.pet.scanner.Scanner;

/** The keys that the Monte Carlo engine adds to a stored scanner. Each is written only when it is needed. */
final class DetectorRecord {
    private static final String DEAD_TIME = "dead_time_ns";
    private static final String NORMALISATION = "normalisation";

    private DetectorRecord() {}

    static void put(ObjectNode node, Scanner scanner) {
        if (scanner.deadTimeNs() != Scanner.USUAL_DEAD_TIME_NS) {
            node.put(DEAD_TIME, scanner.deadTimeNs());
        }
        Normalisation measured = scanner.normalisation();
        if (measured != null) {
            ObjectNode factors = node.putObject(NORMALISATION)
                    .put("pair_mm2", measured.pairMm2())
                    .put("live_fraction", measured.liveFraction());
            Fields.put(factors, "of_place", measured.ofPlace());
            Fields.put(factors, "of_ring", measured.ofRing());
            Fields.put(factors, "of_segment", measured.ofSegment());
            Fields.put(factors, "of_radial", measured.ofRadial());
        }
    }

    /** The scanner with whichever of these keys its node has. */
    static Scanner read(Fields node, Scanner plain) {
        Scanner scanner =
                node.value().entries().containsKey(DEAD_TIME) ? plain.withDeadTimeNs(node.number(DEAD_TIME)) : plain;
        if (!node.value().entries().containsKey(NORMALISATION)) {
            return scanner;
        }
        Fields factors = node.in(NORMALISATION);
        return scanner.normalised(new Normalisation(
                factors.numbers("of_place"),
                factors.numbers("of_ring"),
                factors.numbers("of_segment"),
                factors.numbers("of_radial"),
                factors.number("pair_mm2"),
                factors.number("live_fraction")));
    }
}
