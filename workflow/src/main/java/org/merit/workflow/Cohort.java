package org.merit.workflow;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.io.InputFiles;
import org.merit.io.image.ImageOptions;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.io.table.Tables;

/** A table of cases, and one function run on each. A bad case is named, and loses no other. */
public final class Cohort {
    /** Room for a whole-body image, its masks and working copies. */
    private static final long BYTES_PER_CASE = 750L << 20;

    private static final int MOST_WARNED = 10;

    private static final Pattern NEAR_MISS = Pattern.compile("(?i)weight(g|lbs?)?|height(m|in)?|dose(mci|k?bq)?");

    private final InputTable table;
    private final CaseRows rows;

    private Cohort(InputTable table, CaseRows rows) {
        this.table = table;
        this.rows = rows;
    }

    /**
     * One row.
     *
     * @param options the command's, with those that the row gives in their place
     * @param passed the cells of {@link #passedColumns()}, as text
     */
    public record Case(String id, Path image, @Nullable Path mask, ImageOptions options, Map<String, String> passed) {
        /** The heading under which one of the passed columns stands beside a result's own, which are in lower case. */
        public String headingAmong(String heading, List<String> own) {
            String name = heading;
            if (own.contains(heading.toLowerCase(Locale.ROOT))) {
                do {
                    name = "given_" + name;
                } while (passed.containsKey(name));
            }
            return name;
        }
    }

    /** A case, and what the function gave. */
    public record Done<T>(Case subject, T value) {}

    /** A case that gave nothing; {@code row} is its number in the user's editor. */
    public record Failure(String id, int row, String reason) {}

    /** What became of the cases, in the table's order. */
    public record Outcome<T>(Result.Input input, List<Done<T>> done, List<Failure> failed, List<String> warnings) {
        /** Adds the table of cases as an input, warnings for the first failures, and the table {@code failed_cases}. */
        public void addTo(Result.Builder result) {
            result.input(input);
            warnings.forEach(result::warning);
            Table.Builder failures = Table.withColumns("case", "row", "reason");
            for (Failure failure : failed) {
                failures.row(failure.id(), failure.row(), failure.reason());
            }
            for (Failure failure : failed.subList(0, Math.min(failed.size(), MOST_WARNED))) {
                result.warning((failure.id().isEmpty() ? "Row " + failure.row() : "Case " + failure.id())
                        + " is left out: " + failure.reason());
            }
            if (failed.size() > MOST_WARNED) {
                result.warning(
                        "The table failed_cases gives the reasons for all " + failed.size() + " cases left out.");
            }
            result.table(
                    "failed_cases",
                    "Cases left out",
                    "Each case that gave no result, and why.",
                    failures.build(),
                    failed.isEmpty() ? NamedTable.Shown.DATA : NamedTable.Shown.REPORT);
        }
    }

    /** Reads the columns {@code case}, {@code image} and {@code mask}. Paths are relative to the table. */
    public static Cohort read(Path file, ImageOptions defaults, boolean needsMask) {
        InputTable table = needsMask ? Tables.read(file, "case", "image", "mask") : Tables.read(file, "case", "image");
        return new Cohort(table, new CaseRows(table, defaults, needsMask).distinct());
    }

    /** For a table in which a case may have several rows, with or without masks. */
    public static Cohort withRepeats(InputTable table, ImageOptions defaults) {
        return new Cohort(table, new CaseRows(table, defaults, false));
    }

    /** As {@link #withRepeats(InputTable, ImageOptions)}, where the ids and images have other headings. */
    public static Cohort withRepeats(InputTable table, ImageOptions defaults, String idColumn, String imageColumn) {
        return new Cohort(table, new CaseRows(table, defaults, false, idColumn, imageColumn));
    }

    /** One row, counting from 0, for work that cannot do without it. */
    public Case at(int row) {
        return rows.at(row);
    }

    /** A row's count level, from a column such as {@code true_counts}, or null if it gives none. */
    public @Nullable Double trueCounts(int row) {
        return rows.trueCounts(row);
    }

    /** For a table whose cases are the files in a column of any name, with or without masks. */
    public static Cohort of(InputTable table, String fileColumn) {
        return new Cohort(table, new CaseRows(table, ImageOptions.NONE, false, "case", fileColumn).distinct());
    }

    /** The file that a cell names. */
    public Path path(Column column, int row) {
        return rows.path(column, row);
    }

    /** The work on one case, for callers that know more about its row, which counts from 0. */
    @FunctionalInterface
    public interface RowWork<T> {
        T apply(Case subject, int row, Workers workers);
    }

    public int size() {
        return table.size();
    }

    /** The headings of all columns but case, image and mask. */
    public List<String> passedColumns() {
        return rows.passedColumns();
    }

    /** The cases whose rows can be read, for checks before the work. {@link #run} reports the others. */
    public List<Case> cases() {
        return IntStream.range(0, size())
                .mapToObj(row -> attempt(row, Workers.ONE, (subject, at, unused) -> subject)
                        .done())
                .filter(Objects::nonNull)
                .map(Done::subject)
                .toList();
    }

    /**
     * Runs as many cases at once as the memory holds, and those that ran out of it again, alone. What the function
     * returns is kept for all cases, so it should hold no whole image.
     *
     * @param work takes a case and the threads that it may use
     * @throws InputException if no case gave a result
     */
    public <T> Outcome<T> run(Workers workers, Progress progress, BiFunction<Case, Workers, T> work) {
        return run(workers, progress, (subject, row, threads) -> work.apply(subject, threads));
    }

    /** As {@link #run(Workers, Progress, BiFunction)}, with each case's row. */
    public <T> Outcome<T> run(Workers workers, Progress progress, RowWork<T> work) {
        long room = Math.max(1, Runtime.getRuntime().maxMemory() / BYTES_PER_CASE);
        int together = (int) Math.min(room, Math.min(size(), workers.threads()));
        Workers each = new Workers(workers.threads() / together);
        AtomicInteger finished = new AtomicInteger();
        List<Attempt<T>> attempts = new Workers(together).map(size(), row -> {
            Attempt<T> attempt = attempt(row, each, work);
            progress.update("Cases", finished.incrementAndGet() / (double) size());
            return attempt;
        });
        List<Done<T>> done = new ArrayList<>();
        List<Failure> failed = new ArrayList<>();
        for (int row = 0; row < size(); row++) {
            Attempt<T> attempt =
                    attempts.get(row).crowded() && together > 1 ? attempt(row, workers, work) : attempts.get(row);
            if (attempt.done() != null) {
                done.add(attempt.done());
            } else {
                failed.add(new Failure(rows.id(row), table.line(row), attempt.reason()));
            }
        }
        if (done.isEmpty()) {
            throw table.fault("no case gave a result. The first is '"
                    + failed.get(0).id() + "': " + failed.get(0).reason());
        }
        return new Outcome<>(InputFiles.describe(table.file()), done, failed, unitlessColumns());
    }

    /** A weight, height or dose whose heading does not give the expected unit is never applied, which may surprise. */
    private List<String> unitlessColumns() {
        return passedColumns().stream()
                .filter(heading ->
                        NEAR_MISS.matcher(heading.replaceAll("[^A-Za-z]", "")).matches())
                .map(
                        heading -> "The column '" + heading
                                + "' was passed through and not used for SUV. To use it, give it as weight_kg, height_cm or dose_mbq.")
                .toList();
    }

    private record Attempt<T>(@Nullable Done<T> done, String reason, boolean crowded) {}

    private <T> Attempt<T> attempt(int row, Workers workers, RowWork<T> work) {
        try {
            Case subject = rows.at(row);
            return new Attempt<>(new Done<>(subject, work.apply(subject, row, workers)), "", false);
        } catch (InputException e) {
            return new Attempt<>(null, String.valueOf(e.getMessage()), false);
        } catch (OutOfMemoryError e) {
            return new Attempt<>(null, "it needs more memory. Give more with MERIT_JAVA_OPTS=-Xmx8g.", true);
        } catch (RuntimeException e) {
            return new Attempt<>(null, "it met a fault in Merit (" + e + "). Please report it.", false);
        }
    }
}
