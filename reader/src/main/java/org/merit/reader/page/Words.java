package org.merit.reader.page;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.merit.core.Numbers;

/** Numbers and times as the pages write them. */
public final class Words {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMM yyyy", Locale.ENGLISH);
    private static final DateTimeFormatter MINUTE = DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm z", Locale.ENGLISH);

    private Words() {}

    public static String count(long number, String noun) {
        return String.format(Locale.ENGLISH, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    public static String bytes(long bytes) {
        List<String> units = List.of("bytes", "kB", "MB", "GB", "TB");
        int power = Math.min(units.size() - 1, (int) (Math.log10((double) Math.max(1, bytes)) / 3));
        return Numbers.rounded(bytes / Math.pow(1000, power), 3) + " " + units.get(power);
    }

    public static String duration(long ms) {
        Duration time = Duration.ofMillis(ms);
        if (time.toMinutes() == 0) {
            return time.toSeconds() + " s";
        }
        return (time.toHours() == 0 ? "" : time.toHours() + " h ") + time.toMinutesPart() + " min";
    }

    /** In the server's time zone. */
    public static String day(Instant time) {
        return DAY.format(time.atZone(ZoneId.systemDefault()));
    }

    /** In the server's time zone, which it names. */
    public static String minute(Instant time) {
        return MINUTE.format(time.atZone(ZoneId.systemDefault()));
    }
}
