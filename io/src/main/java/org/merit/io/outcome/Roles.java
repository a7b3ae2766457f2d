package org.merit.io.outcome;

import java.util.Locale;
import java.util.regex.Pattern;
import org.merit.io.table.Column;

/** What a heading says about its column. */
final class Roles {
    private static final String ENDPOINT = "os|pfs|dfs|rfs|efs|dss|overall|survival|surv|free|disease|to|of|in|last";
    private static final String EVENTS =
            "event|death|dead|died|deceased|recurrence|relapse|progression|response|responder";
    private static final Pattern TIME =
            words("time|futime|followup|follow|duration|tte|(day|week|month|year)s?", ENDPOINT + "|up|fu|" + EVENTS);
    private static final Pattern EVENT = words(
            EVENTS + "|status|fustat|outcome|truth|target|class", ENDPOINT + "|vital|observed|true|ground|indicator");
    private static final Pattern ENDPOINT_ALONE = words("os|pfs|dfs|rfs|efs|dss|survival|surv|fu", ENDPOINT);
    private static final Pattern REVERSED =
            Pattern.compile(".*\\b(cens|censor(ed|ing)?|cnsr|alive|survived|survivor)\\b.*");
    private static final Pattern BOOKKEEPING = Pattern.compile("(.* )?(id|uid|mrn)|index|idx|row( .*)?|no|nr|number"
            + "|unnamed.*|(case|patient|subject|lesion|scan|study) ?(id|no|nr|num|number)?|label|region|replicate"
            + "|repeat|fold|split|batch|site|cent(er|re)|scanner|treatment|arm|(.* )?date( .*)?");

    private Roles() {}

    static boolean isTime(Column column) {
        return TIME.matcher(key(column)).matches() && !key(column).equals("year");
    }

    /** Whether the heading, such as "OS", could be that of times as well as of events. */
    static boolean isEndpoint(Column column) {
        return ENDPOINT_ALONE.matcher(key(column)).matches();
    }

    static boolean isEvent(Column column) {
        return EVENT.matcher(key(column)).matches();
    }

    /** Whether a yes in the column may mean that there was no event. */
    static boolean isReversed(Column column) {
        return REVERSED.matcher(key(column)).matches();
    }

    /** Whether the heading leaves it open that the column is a score. Age and stage are scores too. */
    static boolean mayBeScore(Column column) {
        return !isTime(column)
                && !isEvent(column)
                && !isEndpoint(column)
                && !isReversed(column)
                && !BOOKKEEPING.matcher(key(column)).matches();
    }

    /** Headings with a telling word, among any that go with it. */
    private static Pattern words(String telling, String others) {
        return Pattern.compile("((" + others + ") ){0,6}(" + telling + ")( (" + telling + "|" + others + ")){0,6}");
    }

    private static String key(Column column) {
        return column.heading()
                .replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]+", " ")
                .strip();
    }
}
