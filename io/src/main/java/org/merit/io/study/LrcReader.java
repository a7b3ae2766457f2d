package org.merit.io.study;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.stats.study.Case;
import org.merit.stats.study.Ids;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.StudyBuilder;

/** Reads OR-DBM's .lrc files, whose cases have no ids: they are numbered from 1, normal ones first. */
final class LrcReader {
    private static final Pattern HEADER =
            Pattern.compile("(?im)^\\h*+\"[^\\r\\n]*+\\R\\s*+(?:(?:LARGE|SMALL|L|S)\\h*+)++$");
    private static final Pattern NAME = Pattern.compile("\"([^\"]*)\"");
    private static final Pattern SPACES = Pattern.compile("\\h+");
    private static final Pattern NUMBER = Pattern.compile("[+-]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]?\\d{1,3})?");
    private static final int SNIFFED_CHARS = 1 << 12;

    private final Path file;
    private final Iterator<String> lines;
    private final StudyBuilder study = new StudyBuilder(Paradigm.ROC);
    private final List<String> methods = new ArrayList<>();
    private final BitSet small = new BitSet();
    /** The first reader's numbers of normal and of diseased cases. */
    private final List<Integer> sizes = new ArrayList<>();

    private int line;

    LrcReader(Path file, String text) {
        this.file = file;
        lines = text.lines().iterator();
    }

    static boolean holds(String text) {
        return HEADER.matcher(text)
                .region(0, Math.min(text.length(), SNIFFED_CHARS))
                .find();
    }

    StudyBuilder read() {
        try {
            Set<String> readers = new HashSet<>();
            for (String reader = header(); !isMark(reader, '#'); reader = next()) {
                if (!readers.add(reader) || isMark(reader, '*')) {
                    throw new InputException("a new reader's id or the closing # belongs here, not " + Ids.quote(reader)
                            + ". Give each reader one id and two blocks.");
                }
                block(reader, false);
                block(reader, true);
            }
            if (study.caseCount() == 0) {
                throw new InputException("there are no ratings. Give a line for each case.");
            }
            while (lines.hasNext()) {
                line++;
                if (isMark(lines.next().strip(), '*')) {
                    throw new InputException("ratings go on after the closing #. Remove that #, or what follows it.");
                }
            }
            return study;
        } catch (InputException e) {
            throw e.in(file + ", row " + Math.max(1, line));
        }
    }

    /** Reads up to the first rating, and gives the first reader's id, which stands above the methods. */
    private String header() {
        String reader = "";
        String names = next();
        String directions = next();
        while (reader.isEmpty() || !names.startsWith("\"") || directions.startsWith("\"")) {
            if (isMark(directions, '*')) {
                throw new InputException(
                        "the header is not complete. It needs a title, the first reader's id, the methods in double quotes, and L or S for each.");
            }
            reader = names;
            names = directions;
            directions = next();
        }
        NAME.matcher(names).results().forEach(name -> methods.add(name.group(1).strip()));
        String[] words = SPACES.split(directions.toUpperCase(Locale.ROOT), -1);
        if (words.length != methods.size() || !Stream.of(words).allMatch(word -> word.matches("L|S|LARGE|SMALL"))) {
            throw new InputException("L or S must stand here for each of the " + methods.size()
                    + " methods: L if large ratings mean disease, S if small ones do.");
        }
        if (methods.contains("") || Set.copyOf(methods).size() < methods.size()) {
            throw new InputException("the methods above have an empty name, or the same one twice. Give each its own.");
        }
        IntStream.range(0, words.length)
                .filter(method -> words[method].startsWith("S"))
                .forEach(small::set);
        return reader;
    }

    private void block(String reader, boolean diseased) {
        int kind = diseased ? 1 : 0;
        int count = 0;
        for (String row = next(); !isMark(row, '*'); row = next()) {
            String id = String.valueOf((diseased ? sizes.get(0) : 0) + ++count);
            double[] ratings = ratings(row);
            if (sizes.size() == kind) {
                study.add(Case.of(id, id, diseased));
            }
            for (int method = 0;
                    method < ratings.length && (sizes.size() == kind || count <= sizes.get(kind));
                    method++) {
                study.rate(methods.get(method), reader, id, small.get(method) ? -ratings[method] : ratings[method]);
            }
        }
        if (sizes.size() == kind) {
            sizes.add(count);
        }
        if (count != sizes.get(kind)) {
            throw new InputException("reader " + Ids.quote(reader) + " has " + count
                    + (diseased ? " diseased" : " normal") + " cases, but the first reader has " + sizes.get(kind)
                    + ". Cases are matched by position: give every reader a line for each.");
        }
    }

    private double[] ratings(String row) {
        String[] words = SPACES.split(row, methods.size() + 1);
        double[] ratings = new double[methods.size()];
        for (int method = 0; method < ratings.length; method++) {
            ratings[method] =
                    method < words.length && NUMBER.matcher(words[method]).matches()
                            ? Double.parseDouble(words[method])
                            : Double.NaN;
            if (!Double.isFinite(ratings[method])) {
                throw new InputException(
                        Ids.quote(row) + " has no rating for method " + Ids.quote(methods.get(method))
                                + ". Give a number with a decimal point for each method, with spaces between, and end each block with *.");
            }
        }
        return ratings;
    }

    /** Whether a line is the * that ends a block, or the # that ends the file. */
    static boolean isMark(String line, char mark) {
        return !line.isEmpty() && line.charAt(0) == mark && (mark == '*' || line.length() == 1);
    }

    private String next() {
        while (lines.hasNext()) {
            line++;
            String text = lines.next().strip();
            if (!text.isEmpty()) {
                return text;
            }
        }
        throw new InputException(
                "the file ends early. Each block of ratings ends with *, and the file with #. Copy it again, or complete it.");
    }
}
