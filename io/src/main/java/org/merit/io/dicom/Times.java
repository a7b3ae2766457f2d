package org.merit.io.dicom;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.merit.core.InputException;
import org.merit.measure.suv.Injection;

/**
 * DICOM dates and times as seconds from 1970 on the scanner's own clock, with NaN for an absent one. The computer's
 * time zone is never used.
 */
final class Times {
    private static final double DAY_S = Injection.DAY_S;

    private Times() {}

    /** The midnight that starts a date (DA), or the date of a date and time (DT). */
    static double date(Dataset header, Tag tag) {
        String text = header.text(tag);
        try {
            return text.isEmpty() ? Double.NaN : parseDate(text.indexOf('.') == 4 ? text.replace(".", "") : text);
        } catch (DateTimeException e) {
            throw malformed(header, tag);
        }
    }

    /** A time of day (TM). */
    static double clock(Dataset header, Tag tag) {
        String text = header.text(tag);
        try {
            return text.isEmpty() ? Double.NaN : parseClock(text.substring(0, zoneAt(text)));
        } catch (DateTimeException e) {
            throw malformed(header, tag);
        }
    }

    /** A date and time (DT); NaN for a date alone. Its UTC offset counts only if the scanner's is known as well. */
    static double dateTime(Dataset header, Tag tag, Dataset top) {
        String text = header.text(tag);
        int zone = zoneAt(text);
        if (zone <= 8) {
            return Double.NaN;
        }
        try {
            double time = parseDate(text) + parseClock(text.substring(8, zone));
            String local = top.text(
                    top.has(Tag.TIMEZONE_OFFSET_FROM_UTC) ? Tag.TIMEZONE_OFFSET_FROM_UTC : Tag.ACQUISITION_DATE_TIME);
            String localZone = local.substring(zoneAt(local));
            return zone == text.length() || localZone.isEmpty()
                    ? time
                    : time - offsetS(text.substring(zone)) + offsetS(localZone);
        } catch (DateTimeException e) {
            throw malformed(header, tag);
        }
    }

    /** An injection time as a user writes it: 2025-01-31 10:05:30, with a T if wanted, or 10:05. */
    static Injection parseInjection(String text) {
        Matcher parts = Pattern.compile(
                        "(?:(\\d{4}-?\\d\\d-?\\d\\d)[T ]?)?(\\d{1,2}:\\d\\d(?::\\d\\d(?:\\.\\d+)?)?|\\d{4}(?:\\d\\d)?)")
                .matcher(text.strip());
        try {
            if (!parts.matches()) {
                throw new DateTimeException(text);
            }
            String date = parts.group(1);
            String clock = parts.group(2);
            double time = parseClock(clock.indexOf(':') == 1 ? "0" + clock : clock);
            return date == null
                    ? new Injection(time, false)
                    : new Injection(parseDate(date.replace("-", "")) + time, true);
        } catch (DateTimeException e) {
            throw new InputException(
                    "'" + text + "' is not an injection time. Write it like 2025-01-31T10:05:30 or 10:05.", e);
        }
    }

    /** Such as 2025-01-31T10:05:30, to the millisecond. A time from a file with no dates is given without one. */
    static String format(double seconds) {
        long millis = Math.round(seconds * 1000);
        LocalDateTime time = LocalDateTime.ofEpochSecond(
                Math.floorDiv(millis, 1000), Math.floorMod(millis, 1000) * 1_000_000, ZoneOffset.UTC);
        String clock = time.toLocalTime().toString();
        String whole = clock.length() == 5 ? clock.concat(":00") : clock;
        return Math.abs(seconds) < DAY_S
                ? whole
                : String.join("T", time.toLocalDate().toString(), whole);
    }

    private static double parseDate(String text) {
        return DAY_S
                * LocalDate.of(digits(text, 0, 4), digits(text, 4, 6), digits(text, 6, 8))
                        .toEpochDay();
    }

    /** HH, HHMM, HHMMSS or HHMMSS.FFFFFF, with or without the colons of old files. */
    private static double parseClock(String written) {
        String text = written.replace(":", "");
        int length = text.length();
        int hours = digits(text, 0, 2);
        int minutes = length > 2 ? digits(text, 2, 4) : 0;
        int seconds = length > 4 ? digits(text, 4, 6) : 0;
        if (hours > 23 || minutes > 59 || seconds > 60 || (length > 6 && text.charAt(6) != '.')) {
            throw new DateTimeException(written);
        }
        int end = Math.min(length, 13);
        double fraction = end > 7 ? digits(text, 7, end) / Math.pow(10, end - 7) : 0;
        return 3600.0 * hours + 60.0 * minutes + seconds + fraction;
    }

    private static int digits(String text, int from, int to) {
        int value = 0;
        for (int i = from; i < to; i++) {
            int digit = i < text.length() ? text.charAt(i) - '0' : -1;
            if (digit < 0 || digit > 9) {
                throw new DateTimeException(text);
            }
            value = 10 * value + digit;
        }
        return value;
    }

    private static int zoneAt(String text) {
        int sign = Math.max(text.lastIndexOf('+'), text.lastIndexOf('-'));
        return sign < 0 ? text.length() : sign;
    }

    private static int offsetS(String zone) {
        return ZoneOffset.of(zone).getTotalSeconds();
    }

    private static InputException malformed(Dataset header, Tag tag) {
        return header.fault(tag, "is not a valid date or time. Correct it, or export the file again.");
    }
}
