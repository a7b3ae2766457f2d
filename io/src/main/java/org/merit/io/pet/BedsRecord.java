package org.merit.io.pet;

import java.util.OptionalInt;
import org.merit.io.yaml.YamlValue;
import org.merit.pet.beds.Beds;

/** What the first {@code scan.json} of a scan of several beds holds. Each bed has a record of its own. */
final class BedsRecord {
    private static final String FORMAT = "merit-beds";
    private static final int VERSION = 1;

    private BedsRecord() {}

    static String json(int beds) {
        return "{\n  \"format\" : \"" + FORMAT + "\",\n  \"version\" : " + VERSION + ",\n  \"beds\" : " + beds
                + "\n}\n";
    }

    /** The number of beds, or none if the document is of another format. */
    static OptionalInt beds(YamlValue document) {
        Fields root = new Fields(document);
        if (!root.get("format").text().equals(FORMAT)) {
            return OptionalInt.empty();
        }
        if (root.integer("version") != VERSION) {
            throw root.get("version")
                    .error("is " + root.integer("version") + ", but this Merit reads version " + VERSION
                            + " of scans with several beds. Update Merit.");
        }
        return OptionalInt.of(root.get("beds").integer(2, Beds.MAX_COUNT));
    }
}
