package org.merit.stats.mrmc;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One estimator's answers about the means of methods. */
interface Inference {
    Answer figure(Group method);

    Answer difference(Group first, Group second);

    /** Of one reader's figures, in these two cells. */
    Variance readerDifference(int reader, int first, int second);

    /** For two or more methods, with the differences of all their pairs. */
    default GlobalTest test(List<Interval> differences) {
        return GlobalTest.of(differences);
    }

    /** An interval, and what lies behind it if it is a U-statistic's. */
    record Answer(Interval interval, @Nullable UStatistic uStatistic) {
        Answer(Interval interval) {
            this(interval, null);
        }
    }
}
