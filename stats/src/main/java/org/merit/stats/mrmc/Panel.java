package org.merit.stats.mrmc;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Spelling;
import org.merit.core.Workers;
import org.merit.stats.figure.FigureOfMerit;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.Reading;

/** A study's table of figures, with its readings sorted into those of each method's readers and the algorithm's. */
final class Panel {
    final ReaderStudy study;
    final FigureOfMerit figure;

    /** By cell, which is a reading's place in the study's list; NaN where undefined. */
    final double[] figures;

    /** The methods that readers used. */
    final List<Group> methods = new ArrayList<>();

    final List<Group> algorithms = new ArrayList<>();
    final List<String> notes = new ArrayList<>();

    /** By cell, the cases that were read. */
    private final List<BitSet> read;

    Panel(ReaderStudy study, FigureOfMerit figure, @Nullable String algorithm, Workers workers) {
        this.study = study;
        this.figure = figure;
        read = study.readings().stream().map(Panel::casesOf).toList();
        IntPredicate automatic = algorithm == null ? cell -> false : cellsOf(algorithm);
        figures = new double[read.size()];
        workers.forEach(
                figures.length, cell -> figures[cell] = isRead(cell) ? figure.value(reading(cell)) : Double.NaN);
        int[] runs = IntStream.range(0, figures.length)
                .filter(cell -> isRead(cell) && automatic.test(cell))
                .toArray();
        if (algorithm != null && runs.length == 0) {
            throw new InputException("The algorithm '" + algorithm + "' has no ratings: leave out --algorithm.");
        }
        for (int i = 0; i < study.methods().size(); i++) {
            int[] used = cellsUnder(i).filter(automatic.negate()).toArray();
            if (used.length > 0) {
                methods.add(group(study.methods().get(i), i, false, withoutOneClass(used)));
            }
        }
        if (methods.isEmpty()) {
            throw new InputException(
                    algorithm == null
                            ? "No case was read: the study needs ratings."
                            : "There is no reader besides the algorithm '" + algorithm + "': leave out --algorithm.");
        }
        for (int cell : runs) {
            int method = cell / study.readers().size();
            boolean plain = runs.length == 1
                    && methods.stream().noneMatch(m -> m.label().equals(algorithm));
            String label =
                    plain ? algorithm : algorithm + " (" + study.methods().get(method) + ")";
            algorithms.add(group(Objects.requireNonNull(label), method, true, new int[] {cell}));
        }
    }

    Reading reading(int cell) {
        return study.readings().get(cell);
    }

    boolean isRead(int cell) {
        return !read.get(cell).isEmpty();
    }

    /** The cases read in any of these cells. */
    BitSet casesRead(int... cells) {
        BitSet union = new BitSet();
        for (int cell : cells) {
            union.or(read.get(cell));
        }
        return union;
    }

    String readerOf(int cell) {
        return study.readers().get(cell % study.readers().size());
    }

    String methodOf(int cell) {
        return study.methods().get(cell / study.readers().size());
    }

    /** Whether every reader has a figure under every method. */
    boolean complete() {
        return methods.stream()
                .allMatch(m -> Arrays.equals(m.readers(), methods.get(0).readers()));
    }

    /** The algorithm's run under this method if there is one, and otherwise all its runs. */
    List<Group> rivalsOf(Group method) {
        List<Group> own =
                algorithms.stream().filter(a -> a.method() == method.method()).toList();
        return own.isEmpty() ? algorithms : own;
    }

    static int[] cells(List<Group> groups) {
        return groups.stream()
                .flatMapToInt(group -> Arrays.stream(group.cells()))
                .toArray();
    }

    Design design() {
        int[] cells = cells(methods);
        if (complete() && Arrays.stream(cells).allMatch(cell -> read.get(cell).equals(read.get(cells[0])))) {
            return Design.FULLY_CROSSED;
        }
        int readers = study.readers().size();
        if (Arrays.stream(cells).map(cell -> cell % readers).distinct().count() == cells.length && methods.size() > 1) {
            return Design.READERS_IN_METHODS;
        }
        if (nested(cells, cell -> cell / readers)) {
            return Design.CASES_IN_METHODS;
        }
        return nested(cells, cell -> cell % readers) ? Design.CASES_IN_READERS : Design.PARTLY_CROSSED;
    }

    /** Whether there are several owners, no two of which share a case. */
    private boolean nested(int[] cells, IntUnaryOperator owner) {
        Map<Integer, BitSet> owned = new HashMap<>();
        for (int cell : cells) {
            owned.computeIfAbsent(owner.applyAsInt(cell), key -> new BitSet()).or(read.get(cell));
        }
        return owned.size() > 1
                && owned.values().stream().mapToInt(BitSet::cardinality).sum()
                        == casesRead(cells).cardinality();
    }

    private Group group(String label, int method, boolean algorithm, int[] cells) {
        int[] readers =
                Arrays.stream(cells).map(cell -> cell % study.readers().size()).toArray();
        return new Group(label, method, algorithm, cells, readers);
    }

    private IntStream cellsUnder(int method) {
        int readers = study.readers().size();
        return IntStream.range(method * readers, (method + 1) * readers).filter(this::isRead);
    }

    private IntPredicate cellsOf(String algorithm) {
        int reader = study.readers().indexOf(algorithm);
        if (reader >= 0) {
            return cell -> cell % study.readers().size() == reader;
        }
        int method = study.methods().indexOf(algorithm);
        if (method < 0) {
            List<String> names = Stream.concat(study.readers().stream(), study.methods().stream())
                    .toList();
            throw new InputException("The algorithm '" + algorithm + "' is neither a reader nor a method. "
                    + Spelling.suggestion(algorithm, names));
        }
        if (cellsUnder(method).count() != 1) {
            throw new InputException("The method '" + algorithm + "' does not have exactly one reader, so it cannot be"
                    + " the algorithm: name the algorithm's reader id, or leave out --algorithm to compare methods.");
        }
        return cell -> cell / study.readers().size() == method;
    }

    /**
     * Leaves out readings with no figure for want of a class, which is a matter of design. A figure that is undefined
     * for its ratings stays, and makes the mean undefined: leaving it out would choose readers by their results.
     */
    private int[] withoutOneClass(int[] cells) {
        int[] kept = Arrays.stream(cells)
                .filter(cell -> !Double.isNaN(figures[cell]) || hasBothClasses(cell))
                .toArray();
        for (int cell : cells) {
            if (Double.isNaN(figures[cell])) {
                boolean stays = kept.length == 0 || hasBothClasses(cell);
                notes.add("Reader " + readerOf(cell) + " has no " + figure.title() + " under " + methodOf(cell)
                        + (hasBothClasses(cell) ? "" : ", having read cases of only one class")
                        + (stays ? ", so that method has no mean." : ", and is left out of that method."));
            }
        }
        return kept.length == 0 ? cells : kept;
    }

    private boolean hasBothClasses(int cell) {
        long diseased = read.get(cell).stream().filter(study.cases()::diseased).count();
        return diseased > 0 && diseased < read.get(cell).cardinality();
    }

    private static BitSet casesOf(Reading reading) {
        BitSet cases = new BitSet(reading.cases().size());
        for (int k = 0; k < reading.cases().size(); k++) {
            cases.set(k, reading.read(k));
        }
        return cases;
    }
}
