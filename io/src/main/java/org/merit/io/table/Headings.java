package org.merit.io.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Matches the headings that people write with the names that Merit asks for. */
final class Headings {
    /** How many rows may stand above the header, empty ones apart. */
    static final int MOST_TITLE_ROWS = 50;

    private static final Pattern NOT_A_LETTER = Pattern.compile("[^\\p{L}\\p{N}]+");
    private static final Map<String, List<String>> ALIASES = Map.of(
            "method",
            List.of("modality", "treatment"),
            "rating",
            List.of("score"),
            "reader",
            List.of("observer", "rater"));

    private final List<String> written;
    private final List<String> keys;

    Headings(List<String> written) {
        this.written = written;
        keys = written.stream().map(Headings::key).toList();
    }

    /** A row of a sheet, and how many of the required columns it names. */
    record Match(Cells cells, int row, long found, long width) {
        static final Comparator<Match> BY_FIT =
                Comparator.comparingLong(Match::found).thenComparingLong(Match::width);
    }

    /**
     * The first row that names most of the required columns, and has more than one heading if any such row has. If
     * none is named, the first that is over half as wide as the widest.
     */
    static Match find(Cells cells, List<String> required) {
        List<Match> rows = new ArrayList<>();
        for (int row = 0; row < Math.min(cells.rows(), MOST_TITLE_ROWS + 1); row++) {
            Headings headings = new Headings(cells.texts(row));
            Match match = new Match(
                    cells,
                    row,
                    required.size() - headings.missing(required).size(),
                    headings.named().size());
            if (match.found() > 0 && match.found() == required.size() && match.width() > 1) {
                return match;
            }
            rows.add(match);
        }
        long found = rows.stream().mapToLong(Match::found).max().orElse(0);
        List<Match> best = rows.stream().filter(row -> row.found() == found).toList();
        long widest = best.stream().mapToLong(Match::width).max().orElse(0);
        return best.stream()
                .filter(row -> 2 * row.width() > (found > 0 ? Math.min(2, widest) : widest))
                .findFirst()
                .orElse(new Match(cells, 0, 0, 0));
    }

    /** Only letters and digits count, so that "Weight (kg)" is weight_kg. */
    static String key(String heading) {
        return NOT_A_LETTER.matcher(heading.toLowerCase(Locale.ROOT)).replaceAll("");
    }

    List<String> written() {
        return written;
    }

    List<String> named() {
        return written.stream().filter(heading -> !heading.isEmpty()).toList();
    }

    List<String> missing(List<String> names) {
        return names.stream().filter(name -> places(name).isEmpty()).toList();
    }

    /** Of a name such as "case|patient", the first choice. */
    static String preferred(String name) {
        return name.indexOf('|') > 0 ? name.substring(0, name.indexOf('|')) : name;
    }

    /** The columns of the first of a name's choices that has any. */
    List<Integer> places(String name) {
        String first = preferred(name);
        List<Integer> places = placesOfOne(first);
        return places.isEmpty() && first.length() < name.length() ? places(name.substring(first.length() + 1)) : places;
    }

    /** The columns with a name; if there are none, those with an alias of it or with "id" after either. */
    private List<Integer> placesOfOne(String name) {
        String key = key(name);
        List<Integer> exact = where(column -> key.isEmpty()
                ? written.get(column).equals(name)
                : keys.get(column).equals(key));
        if (!exact.isEmpty() || key.isEmpty()) {
            return exact;
        }
        Set<String> others = Stream.concat(Stream.of(key), ALIASES.getOrDefault(key, List.of()).stream())
                .flatMap(alias -> Stream.of(alias, alias + "id"))
                .collect(Collectors.toSet());
        return where(column -> others.contains(keys.get(column)));
    }

    private List<Integer> where(IntPredicate test) {
        return IntStream.range(0, keys.size()).filter(test).boxed().toList();
    }
}
