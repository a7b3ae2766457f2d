package org.merit.io.kinetics;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.merit.core.InputException;

/** The unit of a table's times. */
public enum TimeUnit {
    MINUTES(60, "min mins minute minutes"),
    SECONDS(1, "s sec secs second seconds"),
    MILLISECONDS(0.001, "ms msec milliseconds"),
    HOURS(3600, "h hr hour hours");

    private final double lengthS;
    private final String words;

    TimeUnit(double lengthS, String words) {
        this.lengthS = lengthS;
        this.words = words;
    }

    public static TimeUnit named(String word) {
        return find(word.strip().toLowerCase(Locale.ROOT))
                .orElseThrow(() -> new InputException("'" + word + "' is not a unit of time. Choose s, min or h."));
    }

    static Optional<TimeUnit> find(String word) {
        return Arrays.stream(values())
                .filter(unit -> unit.words().contains(word))
                .findFirst();
    }

    List<String> words() {
        return List.of(words.split(" ", -1));
    }

    double toMin(double time) {
        return this == MINUTES ? time : time * lengthS / 60;
    }
}
