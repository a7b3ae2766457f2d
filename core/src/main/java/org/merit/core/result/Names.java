package org.merit.core.result;

import java.util.regex.Pattern;

/** Keeps the names of tables and charts fit to be file names on any system. */
final class Names {
    private static final Pattern SAFE = Pattern.compile("[a-z0-9][a-z0-9_-]{0,99}");

    private Names() {}

    static void check(String name) {
        if (!SAFE.matcher(name).matches()) {
            throw new IllegalArgumentException("A name holds only a-z, 0-9, _ and -, but this is '" + name + "'");
        }
    }
}
