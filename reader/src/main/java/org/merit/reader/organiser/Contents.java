package org.merit.reader.organiser;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.reader.page.Words;

/**
 * What an upload holds, and where its tables are.
 *
 * @param tables the tables and study files, by their paths from the top of the upload, with /
 * @param cutShort folders and zips of which only a part has arrived
 */
record Contents(int files, long bytes, List<String> tables, List<String> cutShort) {
    static final String TABLE = "\\.(csv|tsv|xlsx|xls)";

    /** The files whose path ends in this pattern and that lie nearest the top, in any letter case. */
    List<String> nearest(String ending) {
        Pattern wanted = Pattern.compile("(?is)(.*/)?" + ending);
        List<String> found =
                tables.stream().filter(wanted.asMatchPredicate()).sorted().toList();
        long top = found.stream().mapToLong(Contents::depth).min().orElse(0);
        return found.stream().filter(name -> depth(name) == top).toList();
    }

    /** The one such file, if there is any. */
    Optional<String> one(String ending) {
        List<String> found = nearest(ending);
        if (found.size() > 1) {
            throw new InputException("The upload holds both " + found.get(0) + " and " + found.get(1)
                    + ". Remove the files, and add them again with only one of these.");
        }
        return found.stream().findFirst();
    }

    Optional<String> namesake(String name) {
        List<String> found = nearest(Pattern.quote(name));
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    /** Such as "12 files, 3.4 MB, with cases.csv". */
    String summary() {
        if (files == 0) {
            return "No files yet.";
        }
        List<String> known = Stream.of("cases" + TABLE, "lesions" + TABLE, "[^/]+\\.ya?ml")
                .flatMap(ending -> nearest(ending).stream().limit(2))
                .toList();
        return Words.count(files, "file") + " on the server, " + Words.bytes(bytes)
                + (known.isEmpty() ? "." : ", with " + String.join(", ", known) + ".")
                + (cutShort.isEmpty() ? "" : " Not yet complete: " + String.join(", ", cutShort) + ".");
    }

    private static long depth(String name) {
        return name.chars().filter(c -> c == '/').count();
    }
}
