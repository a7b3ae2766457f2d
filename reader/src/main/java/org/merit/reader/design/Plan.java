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
    public Plan {
        Require.between("The number of groups", groups, 1, 100);
        Require.between("The washout in days", washoutDays, 0, 365);
        Require.between("The minutes before a break", breakAfterMin, 1, 600);
    }
}
