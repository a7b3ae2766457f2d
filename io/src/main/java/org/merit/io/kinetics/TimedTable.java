package org.merit.io.kinetics;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.io.table.Tables;
import org.merit.pet.kinetics.Frames;

/** A table whose rows are frames or instants. The unit of time is never guessed. */
final class TimedTable {
    private static final Pattern TIME =
            Pattern.compile("(?:frame|sample)?(?:times?)?(start|end|duration|mid|time)(?:time|point)?(.*)");

    /** The headings by which the header row is found. */
    private static final String HEADER = Stream.of(
                    "start",
                    "frame_start",
                    "start_time",
                    "time_start",
                    "frame_times_start",
                    "mid",
                    "mid_time",
                    "time",
                    "sample_time")
            .flatMap(name -> Stream.concat(
                    Arrays.stream(TimeUnit.values())
                            .flatMap(unit -> unit.words().stream())
                            .map(word -> name + "_" + word),
                    Stream.of(name)))
            .collect(Collectors.joining("|"));

    private enum Role {
        START,
        END,
        DURATION,
        MID,
        TIME
    }

    private record Times(Column column, @Nullable TimeUnit unit) {}

    private final InputTable table;
    private final Map<Role, Times> times = new EnumMap<>(Role.class);
    private final List<Column> others = new ArrayList<>();
    private final @Nullable TimeUnit fallback;
    private @Nullable ActivityUnit unit;

    /** {@code given} is the unit of times whose headings have none. */
    TimedTable(Path path, @Nullable TimeUnit given, boolean samples) {
        table = Tables.read(path, (samples ? "time_min|" : "") + HEADER);
        for (Column column : table.columns()) {
            Heading heading = Heading.of(column.heading());
            Matcher time = TIME.matcher(heading.key());
            if (!time.matches()
                    || !(time.group(2).isEmpty() || TimeUnit.find(time.group(2)).isPresent())) {
                others.add(column);
                continue;
            }
            // PMOD writes the curves' unit after "end".
            unit = heading.unit() == null ? unit : heading.unit();
            Times found = new Times(column, TimeUnit.find(time.group(2)).orElse(null));
            times.merge(Role.valueOf(time.group(1).toUpperCase(Locale.ROOT)), found, (first, second) -> {
                throw table.fault("the columns '" + first.column().heading() + "' and '" + column.heading()
                        + "' give the same time. Remove one.");
            });
        }
        List<TimeUnit> stated = times.values().stream()
                .map(Times::unit)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        fallback = unit != null && stated.size() == 1 ? stated.get(0) : given;
    }

    InputTable table() {
        return table;
    }

    /** The columns that are not times. */
    List<Column> others() {
        return others;
    }

    /** A unit of activity that the header gives for all columns. */
    @Nullable
    ActivityUnit unit() {
        return unit;
    }

    boolean hasFrames() {
        return Stream.of(Role.START, Role.END, Role.DURATION, Role.MID)
                        .filter(times::containsKey)
                        .count()
                >= 2;
    }

    /** The rows in the order of their frames. */
    int[] order() {
        double[] starts = edges()[0];
        return IntStream.range(0, starts.length)
                .boxed()
                .sorted(Comparator.comparingDouble(row -> starts[row]))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** The frames of these rows, moved to begin at {@code firstMin} if that is given. */
    Frames frames(int[] rows, @Nullable Double firstMin) {
        if (rows.length > Frames.MOST) {
            throw table.fault("it has " + rows.length + " frames, and at most " + Frames.MOST + " are fitted.");
        }
        double[][] edges = edges();
        double shift = firstMin == null ? 0 : firstMin - edges[0][rows[0]];
        List<Frames.Frame> frames = new ArrayList<>();
        for (int row : rows) {
            try {
                frames.add(new Frames.Frame(edges[0][row] + shift, edges[1][row] + shift));
            } catch (InputException e) {
                throw table.fault(row, String.valueOf(e.getMessage()));
            }
        }
        try {
            return new Frames(frames, 0);
        } catch (InputException e) {
            throw table.fault(e.getMessage() + " A table holds one scan, with a row for each frame.");
        }
    }

    /** Each row's instant. */
    double[] instantsMin() {
        return minutes(Role.TIME)
                .or(() -> minutes(Role.MID))
                .orElseThrow(() -> table.fault("it needs the column time_min or time_s."));
    }

    private double[][] edges() {
        if (!hasFrames()) {
            throw table.fault("a frame holds a mean over time, so each row needs two of start_min, end_min,"
                    + " duration_min and mid_min, or the same with _s for seconds.");
        }
        List<Role> roles = times.keySet().stream().limit(2).toList();
        double[] first = minutes(roles.get(0)).orElseThrow();
        double[] second = minutes(roles.get(1)).orElseThrow();
        double[][] edges = new double[2][first.length];
        for (int row = 0; row < first.length; row++) {
            double a = first[row];
            double b = second[row];
            double other = roles.get(1) == Role.MID ? 2 * b - a : b;
            boolean lasts = roles.get(1) == Role.DURATION;
            edges[0][row] = switch (roles.get(0)) {
                case START -> a;
                case END -> lasts ? a - b : other;
                default -> b - a / 2;
            };
            edges[1][row] = switch (roles.get(0)) {
                case START -> lasts ? a + b : other;
                case END -> a;
                default -> b + a / 2;
            };
        }
        return edges;
    }

    private Optional<double[]> minutes(Role role) {
        return Optional.ofNullable(times.get(role)).map(found -> {
            Column column = found.column();
            TimeUnit of = found.unit() == null ? fallback : found.unit();
            if (of == null) {
                throw table.fault(
                        "the column '" + column.heading()
                                + "' does not say whether it holds seconds or minutes. End its name with _s or _min, or give --time-unit.");
            }
            double[] values = column.numbers();
            for (int row = 0; row < values.length; row++) {
                if (!Double.isFinite(values[row])) {
                    throw column.fault(row, "has no time. Fill it in, or remove the row.");
                }
                values[row] = of.toMin(values[row]);
            }
            return values;
        });
    }
}
