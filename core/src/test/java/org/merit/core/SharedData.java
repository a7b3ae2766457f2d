package org.merit.core;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;

/** Finds reference data in {@code ../shared}, beside the checkout. */
public final class SharedData {
    private SharedData() {}

    /** The root of the checkout. */
    public static Path checkout() {
        return Path.of(System.getProperty("merit.root"));
    }

    /** A file or folder below {@code ../shared}. Without it the test is skipped and says so, but fails in CI. */
    public static Path path(String relative) {
        Path path = checkout().resolveSibling("shared").resolve(relative);
        if (!Files.exists(path)) {
            String message = "../shared/" + relative + " is missing";
            if (System.getenv("CI") != null) {
                throw new AssertionError(message);
            }
            System.err.println("SKIPPED: " + message);
            Assumptions.abort(message);
        }
        return path;
    }
}
