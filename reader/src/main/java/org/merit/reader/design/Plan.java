package org.merit.reader.design;

import org.merit.core.Require;

/**
 * Who reads what, and when.
 *
 * @param groups 1 for a crossed design; in a split plot, how many groups the readers and the patients are dealt into
 * @param washoutDays the least time from the end of one session to the start of the next
 * @param breakAfterMin reading time after which a break is suggested
 */
public record Plan(long seed, int groups, double washoutDays, int breakAfterMin) {
    public static final int MOST_GROUPS = 100;
    public static final int MOST_WASHOUT_DAYS = 365;
    public static final int MOST_MIN_TO_A_BREAK = 600;

    public Plan {
        Require.between("The number of groups", groups, 1, MOST_GROUPS);
        Require.between("The washout in days", washoutDays, 0, MOST_WASHOUT_DAYS);
        Require.between("The minutes before a break", breakAfterMin, 1, MOST_MIN_TO_A_BREAK);
    }
}
