package org.merit.reader.results;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.measure.shape.Quantiles;

/** When the test block was read, how long cases took, and how far apart the reads of one case lay. */
final class Timing {
    private static final double MS_A_DAY = Duration.ofDays(1).toMillis();

    private Timing() {}

    /** From a read of a case to the same reader's next read of it, under another method. */
    record Gap(double days, int screensBetween) {}

    static void addTo(Result.Builder result, Selection selection) {
        result.table(
                "sessions",
                "Sessions",
                "From the first answer to the last, in UTC. Reading is the time that cases were on the screen.",
                sessions(selection),
                NamedTable.Shown.REPORT);
        addGaps(result, selection);
        Table.Builder times = Table.withColumns("method", "reader", "reads", "median_s", "mean_s", "longest_s");
        for (String method : selection.snapshot().methods()) {
            addTimes(times, method, null, selection.reads());
            selection.readers().forEach(one -> addTimes(times, method, one.name(), one.test()));
        }
        result.table(
                "reading_times",
                "Reading time a case",
                "A row without a reader is of all their reads together.",
                times.build(),
                NamedTable.Shown.REPORT);
    }

    static List<Gap> gaps(Participant reader) {
        Map<String, Read> last = new HashMap<>();
        List<Gap> gaps = new ArrayList<>();
        for (Read read : reader.test()) {
            Read before = last.put(read.item().caseId(), read);
            if (before != null) {
                gaps.add(new Gap(
                        Duration.between(before.at(), read.at()).toMillis() / MS_A_DAY,
                        read.slot().position() - before.slot().position() - 1));
            }
        }
        return gaps;
    }

    /** In rising order. */
    static double[] gapDays(Selection selection) {
        return sortedDays(selection.readers().stream().flatMap(one -> gaps(one).stream()));
    }

    /** In rising order. */
    static double[] seconds(List<Read> reads) {
        return reads.stream()
                .mapToDouble(read -> read.answer().readingMs() / 1000.0)
                .sorted()
                .toArray();
    }

    private static double[] sortedDays(Stream<Gap> gaps) {
        return gaps.mapToDouble(Gap::days).sorted().toArray();
    }

    private static Table sessions(Selection selection) {
        Table.Builder table = Table.withColumns("reader", "session", "reads", "began", "ended", "reading_minutes");
        for (Participant one : selection.readers()) {
            one.test().stream()
                    .collect(Collectors.groupingBy(read -> read.slot().session(), TreeMap::new, Collectors.toList()))
                    .forEach((session, reads) -> table.row(
                            one.name(),
                            session,
                            reads.size(),
                            Words.time(reads.get(0).at()),
                            Words.time(reads.get(reads.size() - 1).at()),
                            Arrays.stream(seconds(reads)).sum() / 60));
        }
        return table.build();
    }

    private static void addGaps(Result.Builder result, Selection selection) {
        double[] all = gapDays(selection);
        if (all.length == 0) {
            return;
        }
        Table.Builder table =
                Table.withColumns("reader", "repeats", "least_days", "median_days", "fewest_screens_between");
        for (Participant one : selection.readers()) {
            List<Gap> gaps = gaps(one);
            if (!gaps.isEmpty()) {
                double[] days = sortedDays(gaps.stream());
                table.row(
                        one.name(),
                        days.length,
                        days[0],
                        Quantiles.median(days),
                        gaps.stream().mapToInt(Gap::screensBetween).min().orElseThrow());
            }
        }
        result.table(
                "gaps",
                "Gaps between reads of one case",
                "From each read to the next under another method, as they happened.",
                table.build(),
                NamedTable.Shown.REPORT);
        if (all[0] < 1 && !selection.scripted()) {
            result.warning("A case was read again under another method after only " + Words.span(all[0])
                    + ". Readers may have remembered cases, which tends to make methods look alike.");
        }
    }

    private static void addTimes(Table.Builder table, String method, @Nullable String reader, List<Read> reads) {
        double[] seconds = seconds(reads.stream()
                .filter(read -> read.item().method().equals(method))
                .toList());
        if (seconds.length > 0) {
            table.row(
                    method,
                    reader,
                    seconds.length,
                    Quantiles.median(seconds),
                    Arrays.stream(seconds).sum() / seconds.length,
                    seconds[seconds.length - 1]);
        }
    }
}
