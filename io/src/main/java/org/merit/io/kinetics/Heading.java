package org.merit.io.kinetics;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A column's heading, parted from the unit of activity at its end, as in "liver (kBq/ml)" or "plasma_bq_ml". */
record Heading(String name, @Nullable ActivityUnit unit) {
    private static final Pattern BREAK = Pattern.compile("[\\s_,(\\[]+");

    /** No unit is spelt with more characters. */
    private static final int LONGEST_UNIT = 24;

    static Heading of(String written) {
        Matcher gap = BREAK.matcher(written).region(Math.max(0, written.length() - LONGEST_UNIT), written.length());
        while (gap.find()) {
            Optional<ActivityUnit> unit = ActivityUnit.find(written.substring(gap.end()));
            if (unit.isPresent() && gap.start() > 0) {
                return new Heading(written.substring(0, gap.start()), unit.get());
            }
        }
        return new Heading(written, null);
    }

    /** The name's letters and digits, in lower case. */
    String key() {
        return name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    }
}
