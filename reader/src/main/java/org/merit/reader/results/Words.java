package org.merit.reader.results;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.merit.core.Numbers;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Task;

/** How a study's terms and times are written for people. */
final class Words {
    private static final DateTimeFormatter MINUTE =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT).withZone(ZoneOffset.UTC);

    private Words() {}

    static String of(Enum<?> term) {
        return term.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** In UTC. */
    static @Nullable String time(@Nullable Instant at) {
        return at == null ? null : MINUTE.format(at);
    }

    static String paradigm(Task task) {
        if (task.kind() == Kind.AFC) {
            return task.alternatives() + "-AFC";
        }
        return task.kind() + (task.measurement() == null ? "" : " with a measurement");
    }

    /** In the largest unit of which there are at least two. */
    static String span(double days) {
        double minutes = days * 24 * 60;
        if (minutes < 2) {
            return Numbers.rounded(minutes * 60, 2) + " s";
        }
        if (days < 2) {
            return minutes < 120
                    ? Numbers.rounded(minutes, 3) + " minutes"
                    : Numbers.rounded(minutes / 60, 3) + " hours";
        }
        return Numbers.rounded(days, 3) + " days";
    }
}
