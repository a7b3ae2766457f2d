package org.merit.reader.schedule;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.merit.core.InputException;
import org.merit.core.Seed;
import org.merit.reader.design.Block;
import org.merit.reader.design.Item;
import org.merit.reader.design.Plan;
import org.merit.reader.design.Slot;

/**
 * Lays out a study for its readers: each training case once, then one session for each method, with each of the
 * group's test cases once in each session and once under each method.
 */
public final class Schedule {
    private static final Comparator<Case> TRUTH = Comparator.comparing(Case::diseased);

    private final List<Item> items;
    private final Seed seed;
    private final List<Case> training;
    private final List<List<Case>> groups;

    /** @throws InputException if a case lacks a method, or a group would have no test case */
    public Schedule(List<Item> items, Plan plan) {
        this.items = List.copyOf(items);
        seed = new Seed(plan.seed());
        training = Case.of(items, Block.TRAINING);
        groups = split(Case.of(items, Block.TEST), plan.groups(), seed.derive("groups"));
    }

    /** Where the next reader goes. */
    public Seat freeSeat(Collection<Seat> taken) {
        return Seat.next(groups.size(), taken);
    }

    /**
     * One reader's sequence.
     *
     * @param reader a number that no other reader of the study has, which seeds the order
     */
    public List<Slot> slots(Seat seat, int reader) {
        List<Slot> slots = new ArrayList<>();
        Seed own = seed.derive("reader", reader);
        if (!training.isEmpty()) {
            List<Integer> shown =
                    sessions(training, 1, seat, own.derive("training")).get(0);
            add(slots, 0, shown, rightPlaces(shown, seat.row(), seed.derive("training sides")), own);
        }
        List<Case> cases = groups.get(seat.group() - 1);
        List<List<Integer>> sessions = sessions(cases, cases.get(0).items().size(), seat, own.derive("test"));
        List<Integer> all = sessions.stream().flatMap(List::stream).toList();
        Map<Integer, Integer> places = rightPlaces(all, seat.row(), seed.derive("sides", seat.group()));
        for (int session = 0; session < sessions.size(); session++) {
            add(slots, session + 1, sessions.get(session), places, own);
        }
        return List.copyOf(slots);
    }

    /** Patients stay whole, and those with the same numbers of diseased and healthy cases are spread evenly. */
    private static List<List<Case>> split(List<Case> cases, int groups, Seed seed) {
        Collection<List<Case>> patients = Case.byPatient(cases);
        if (patients.isEmpty()) {
            throw new InputException("The study has no test case. Add cases, or use fewer for training.");
        }
        if (patients.size() < groups) {
            throw new InputException("The study has " + groups + " groups but only " + patients.size()
                    + " test patients. Use fewer groups.");
        }
        Comparator<List<Case>> strata = Comparator.<List<Case>>comparingLong(
                        own -> own.stream().filter(Case::diseased).count())
                .thenComparingInt(List::size);
        Map<List<Case>, Integer> dealt = Deal.onto(groups, patients, strata, seed);
        return IntStream.range(0, groups)
                .mapToObj(group -> patients.stream()
                        .filter(own -> requireNonNull(dealt.get(own)) == group)
                        .flatMap(List::stream)
                        .toList())
                .toList();
    }

    /**
     * The items of each session. The cases are dealt over the methods, anew for each Latin square of readers, and each
     * row and session shifts that deal.
     */
    private List<List<Integer>> sessions(List<Case> cases, int count, Seat seat, Seed order) {
        int methods = cases.get(0).items().size();
        int square = seat.row() / methods;
        Map<Case, Integer> dealt = Deal.onto(
                methods, cases, TRUTH, seed.derive("methods", seat.group()).derive("square", square));
        List<List<Integer>> sessions = new ArrayList<>();
        for (List<Case> session : Orders.of(cases, count, order)) {
            int shift = seat.row() + williams(sessions.size(), methods, square);
            sessions.add(session.stream()
                    .map(read -> read.items().get((requireNonNull(dealt.get(read)) + shift) % methods))
                    .toList());
        }
        return sessions;
    }

    /**
     * The first row of a Williams square, 0, 1, n - 1, 2, n - 2, ..., in which each method follows each other equally
     * often. An odd n needs two squares for that, the second mirrored.
     */
    private static int williams(int session, int methods, int square) {
        int column = square % 2 == 0 ? session : methods - 1 - session;
        return column % 2 == 1 ? (column + 1) / 2 : (methods - column / 2) % methods;
    }

    /** Where each item's first image goes: evenly for each method, and one place on for each further row. */
    private Map<Integer, Integer> rightPlaces(List<Integer> shown, int row, Seed sides) {
        int places = items.get(shown.get(0)).images().size();
        Comparator<Integer> method =
                Comparator.comparing(index -> items.get(index).method());
        List<Integer> sorted = shown.stream()
                .sorted(method.thenComparing(index -> items.get(index).caseId()))
                .toList();
        Map<Integer, Integer> dealt = Deal.onto(places, sorted, method, sides.derive("square", row / places));
        dealt.replaceAll((item, place) -> (place + row) % places);
        return dealt;
    }

    private void add(List<Slot> slots, int session, List<Integer> shown, Map<Integer, Integer> places, Seed own) {
        UniformRandomProvider random = own.derive("alternatives", session).random();
        for (int item : shown) {
            List<Integer> order = Deal.shuffled(
                    IntStream.range(1, items.get(item).images().size()).boxed().toList(), random);
            order.add(requireNonNull(places.get(item)), 0);
            slots.add(new Slot(slots.size(), session, item, order));
        }
    }
}
