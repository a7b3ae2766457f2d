package org.merit.workflow.comparison;

import java.util.List;
import java.util.Locale;
import org.merit.core.Numbers;
import org.merit.stats.mrmc.Interval;

/** Numbers and lists as they stand in a sentence. */
public final class Prose {
    private static final int MOST_NAMED = 6;

    private Prose() {}

    /** Such as "1 reader" or "1,200 cases". */
    public static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    /** An id, with its noun before it if it is a bare number: "method 2", but "osem". */
    public static String named(String noun, String id) {
        return id.matches("\\d+") ? noun + " " + id : id;
    }

    /** Such as "a, b and c". */
    public static String list(List<String> items) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    /** As {@link #list}, but a long list ends in "and 14 more". */
    public static String some(List<String> items) {
        return items.size() <= MOST_NAMED
                ? list(items)
                : String.join(", ", items.subList(0, MOST_NAMED - 1)) + " and " + (items.size() - MOST_NAMED + 1)
                        + " more";
    }

    /** Three decimals, or more where those would show fewer than two digits, so that a limit near zero keeps its side. */
    public static String number(double value) {
        if (Double.isNaN(value)) {
            return "undefined";
        }
        int places = Math.abs(value) < 1e-9 ? 3 : Math.max(3, 1 - (int) Math.floor(Math.log10(Math.abs(value))));
        return Numbers.decimals(value, places).replace('-', '\u2212');
    }

    /** Such as "0.897 (95% CI 0.825 to 0.969)". */
    public static String estimate(Interval interval) {
        return estimate(interval, "");
    }

    /** As {@link #estimate(Interval)}, with more words before the closing bracket. */
    public static String estimate(Interval interval, String more) {
        if (!interval.hasLimits()) {
            return number(interval.estimate()) + (Double.isNaN(interval.estimate()) ? "" : " (no interval)");
        }
        return number(interval.estimate()) + " (95% CI " + number(interval.lower()) + " to " + number(interval.upper())
                + more + ")";
    }

    /** A figure's title as the start of a heading. Names such as wAFROC keep their case. */
    public static String heading(String title) {
        return title.matches("[a-z]{2}.*") ? Character.toUpperCase(title.charAt(0)) + title.substring(1) : title;
    }
}
