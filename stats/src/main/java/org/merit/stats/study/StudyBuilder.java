package org.merit.stats.study;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.image.Vec3;

/**
 * Gathers a study in any order, checks each step and sorts everything by {@link Ids#ORDER}, so that the same ratings
 * always give the same study. A case must be added before it is rated. Rating or marking a case says that it was read,
 * and cases that nobody read are left out. A fault is an {@link InputException} from the call that caused it, to which
 * a caller can add the row. Use a builder on one thread, and add nothing after building.
 */
public final class StudyBuilder {
    /** The most methods x readers x cases, read or not. */
    public static final long MOST_CELLS = 50_000_000;
    /** The most methods x readers. */
    public static final int MOST_READINGS = 10_000;

    private final Paradigm paradigm;
    private final CaseList cases = new CaseList();
    private final Map<String, Map<String, Marks>> byMethod = new HashMap<>();
    private final Set<String> readers = new HashSet<>();
    private final Map<String, List<Vec3>> centres = new HashMap<>();
    private boolean built;

    public StudyBuilder(Paradigm paradigm) {
        this.paradigm = paradigm;
    }

    /** Adds a case, or repeats one. Weights that are all 0 become equal, and a sum from 0.99 to 1.01 is scaled to 1. */
    public StudyBuilder add(Case one) {
        if (paradigm != Paradigm.FROC && one.lesions().size() > 1) {
            throw new InputException(
                    "case " + Ids.quote(one.id()) + " has " + one.lesions().size() + " lesions, but a " + paradigm
                            + " study allows one. Keep one, or analyze the study as FROC.");
        }
        cases.add(one);
        requireRoom();
        return this;
    }

    /** Adds a case with the centre of each of its lesions, in their order. */
    public StudyBuilder add(Case one, List<Vec3> centresMm) {
        if (centresMm.size() != one.lesions().size()) {
            throw new IllegalArgumentException("There must be a centre for each lesion");
        }
        add(one);
        int k = cases.number(one.id());
        Vec3[] sorted = new Vec3[centresMm.size()];
        for (int l = 0; l < sorted.length; l++) {
            sorted[cases.lesion(k, one.lesions().get(l).id())] = finite(centresMm.get(l));
        }
        centres.put(one.id(), List.of(sorted));
        return this;
    }

    /** A case's one ROC rating. */
    public StudyBuilder rate(String method, String reader, String caseId, double rating) {
        return rate(method, reader, caseId, rating, true);
    }

    /** A case's one LROC rating, and whether its lesion, if it has one, was found. */
    public StudyBuilder rate(String method, String reader, String caseId, double rating, boolean localized) {
        int k = cases.number(caseId);
        add(method, reader, k, localized && cases.get(k).diseased() ? 0 : Acceptance.NO_LESION, 0, rating);
        return this;
    }

    /** A mark that hit no lesion. */
    public StudyBuilder markFalse(String method, String reader, String caseId, double rating) {
        return rate(method, reader, caseId, rating, false);
    }

    /** A lesion's one mark. */
    public StudyBuilder markLesion(String method, String reader, String caseId, String lesionId, double rating) {
        int k = cases.number(caseId);
        int lesion = cases.lesion(k, lesionId);
        if (paradigm == Paradigm.FROC && !marks(method, reader).firstRating(cases.firstLesion(k) + lesion)) {
            throw twice(method, reader, "lesion " + Ids.quote(lesionId) + " of case " + Ids.quote(caseId));
        }
        add(method, reader, k, lesion, 0, rating);
        return this;
    }

    /** A mark to be scored by {@link PositionedStudy}. Its case's lesions must have centres. */
    public StudyBuilder markAt(String method, String reader, String caseId, Vec3 positionMm, double rating) {
        int k = cases.number(caseId);
        List<Vec3> lesions = centres.getOrDefault(caseId, List.of());
        if (lesions.size() != cases.get(k).lesions().size()) {
            throw new InputException("the lesions of case " + Ids.quote(caseId) + " have no positions. Give them.");
        }
        int nearest = Acceptance.nearest(lesions, finite(positionMm));
        double leastMm = nearest == Acceptance.NO_LESION
                ? Double.POSITIVE_INFINITY
                : lesions.get(nearest).minus(positionMm).length();
        add(method, reader, k, nearest, leastMm, rating);
        return this;
    }

    /** Says that a case was read, with or without marks. Outside FROC, that is its one rating: unmarked. */
    public StudyBuilder read(String method, String reader, String caseId) {
        return markFalse(method, reader, caseId, Reading.UNMARKED);
    }

    /** FROC: says that every reader named so far read every case under every method named so far. */
    public StudyBuilder readAll() {
        for (String method : byMethod.keySet()) {
            readers.forEach(reader -> marks(method, reader).read().set(0, cases.size()));
        }
        return this;
    }

    /** Whether a case has been rated, marked or said to be read. */
    public boolean wasRead(String method, String reader, String caseId) {
        int k = cases.number(caseId);
        Marks marks = byMethod.getOrDefault(method, Map.of()).get(reader);
        return marks != null && marks.read().get(k);
    }

    /** How many cases were added, read or not. */
    public int caseCount() {
        return cases.size();
    }

    /** The study, if no mark is a position. */
    public ReaderStudy build() {
        if (!centres.isEmpty()) {
            throw new IllegalStateException("A study with positions needs a radius: use positioned()");
        }
        return positioned().scored(1);
    }

    /** The study, with its positions still to be scored. */
    public PositionedStudy positioned() {
        List<String> methods = byMethod.keySet().stream().sorted(Ids.ORDER).toList();
        List<String> names = readers.stream().sorted(Ids.ORDER).toList();
        List<Marks> all = new ArrayList<>();
        BitSet read = new BitSet();
        for (String method : methods) {
            for (String reader : names) {
                Marks marks = Objects.requireNonNull(byMethod.get(method)).getOrDefault(reader, new Marks());
                read.or(marks.read());
                all.add(marks);
            }
        }
        if (read.isEmpty()) {
            throw new InputException("the study has no ratings. Give at least one.");
        }
        List<Case> sorted = new ArrayList<>();
        read.stream().forEach(k -> sorted.add(cases.get(k)));
        sorted.sort(Comparator.comparing(Case::id, Ids.ORDER));
        int[] places = new int[cases.size()];
        for (int place = 0; place < sorted.size(); place++) {
            places[cases.number(sorted.get(place).id())] = place;
        }
        built = true;
        return new PositionedStudy(paradigm, methods, names, new Cases(sorted), places, all);
    }

    private void add(String method, String reader, int k, int lesion, double distanceMm, double rating) {
        if (!(rating < Double.POSITIVE_INFINITY)) {
            throw new InputException(
                    "the rating of case " + Ids.quote(cases.get(k).id()) + " is " + rating + ". Give a number.");
        }
        Marks marks = marks(method, reader);
        if (paradigm != Paradigm.FROC && marks.read().get(k)) {
            throw twice(method, reader, "case " + Ids.quote(cases.get(k).id()));
        }
        marks.read().set(k);
        if (rating != Reading.UNMARKED) {
            marks.add(k, lesion, distanceMm, rating);
        }
    }

    private Marks marks(String method, String reader) {
        if (built) {
            throw new IllegalStateException("The study has been built");
        }
        Map<String, Marks> byReader = byMethod.computeIfAbsent(method, key -> new HashMap<>());
        Marks marks = byReader.get(reader);
        if (marks == null) {
            marks = new Marks();
            byReader.put(reader, marks);
            readers.add(reader);
            requireRoom();
        }
        return marks;
    }

    private void requireRoom() {
        long readings = (long) byMethod.size() * readers.size();
        if (readings > MOST_READINGS || readings * cases.size() > MOST_CELLS) {
            throw new InputException("the study has reached " + byMethod.size() + " methods x " + readers.size()
                    + " readers x " + cases.size() + " cases. The limits are " + MOST_READINGS
                    + " methods x readers, and "
                    + Numbers.count((double) MOST_CELLS) + " for all three. Check that the columns are not mixed up.");
        }
    }

    private static InputException twice(String method, String reader, String what) {
        return new InputException("duplicate rating: reader " + Ids.quote(reader) + " rated " + what
                + " twice under method " + Ids.quote(method)
                + ". Keep one of the two, or tell them apart by reader, method, case or region.");
    }

    private static Vec3 finite(Vec3 positionMm) {
        if (!Double.isFinite(positionMm.length())) {
            throw new InputException("a position is not finite. Give it in millimetres.");
        }
        return positionMm;
    }
}
