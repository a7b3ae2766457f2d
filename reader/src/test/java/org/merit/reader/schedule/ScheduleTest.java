package org.merit.reader.schedule;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.image.Vec3;
import org.merit.reader.design.Block;
import org.merit.reader.design.Item;
import org.merit.reader.design.Plan;
import org.merit.reader.design.Shown;
import org.merit.reader.design.Slot;

class ScheduleTest {
    /** Patients with so many cases each, of alternating truth, after three for training. */
    private static List<Item> items(int methods, int alternatives, int... cases) {
        List<Item> items = new ArrayList<>();
        List<Shown> images = Collections.nCopies(alternatives, new Shown("", null, Vec3.ZERO, Vec3.ZERO));
        for (int patient = -3; patient < cases.length; patient++) {
            for (int n = 0; n < (patient < 0 ? 1 : cases[patient]); n++) {
                for (int method = 0; method < methods; method++) {
                    Block block = patient < 0 ? Block.TRAINING : Block.TEST;
                    items.add(new Item(
                            patient + "/" + n,
                            "m" + method,
                            "p" + patient,
                            block,
                            images,
                            (patient + n) % 2 == 0,
                            List.of()));
                }
            }
        }
        return items;
    }

    private static int[] alike(int patients, int cases) {
        return IntStream.range(0, patients).map(patient -> cases).toArray();
    }

    private static Schedule schedule(List<Item> items, long seed, int groups) {
        return new Schedule(items, new Plan(seed, groups, 0, 40));
    }

    private static List<Item> test(List<Item> items, long seed, int row) {
        return schedule(items, seed, 1).slots(new Seat(1, row), row + 1).stream()
                .filter(slot -> slot.session() > 0)
                .map(slot -> items.get(slot.item()))
                .toList();
    }

    /** Within each class of things, all of so many values are equally frequent, give or take one. */
    private static <T> void assertEven(
            Collection<T> things, Function<T, Object> within, Function<T, Object> value, int values) {
        for (List<T> some : things.stream().collect(groupingBy(within)).values()) {
            Map<Object, Long> counts = some.stream().collect(groupingBy(value, Collectors.counting()));
            assertEquals(Math.min(values, some.size()), counts.size());
            assertTrue(Collections.max(counts.values()) - Collections.min(counts.values()) <= 1, counts::toString);
        }
    }

    @Test
    void anyDesignIsCompleteAndBalancedForEachReaderAndAcrossReaders() {
        Random random = new Random(1);
        for (int run = 0; run < 60; run++) {
            int methods = 1 + random.nextInt(4);
            int places = 1 + random.nextInt(4);
            int[] cases = random.ints(1 + random.nextInt(20), 1, 4).toArray();
            List<Item> items = items(methods, places, cases);
            Function<Slot, Item> item = slot -> items.get(slot.item());
            Schedule schedule = schedule(items, run, 1);
            List<Slot> all = new ArrayList<>();
            for (int row = 0; row < 7; row++) {
                List<Slot> slots = schedule.slots(new Seat(1, row), row + 1);
                assertEquals(3 + methods * IntStream.of(cases).sum(), slots.size());
                assertEquals(
                        IntStream.range(0, slots.size()).boxed().toList(),
                        slots.stream().map(Slot::position).toList());
                assertThat(slots.stream().map(Slot::session).toList()).isSorted();
                assertEquals(
                        slots.size(), slots.stream().map(Slot::item).distinct().count());
                assertEquals(
                        slots.size(),
                        slots.stream()
                                .map(slot ->
                                        slot.session() + " " + item.apply(slot).caseId())
                                .distinct()
                                .count());
                assertTrue(slots.stream()
                        .allMatch(slot ->
                                (slot.session() == 0) == (item.apply(slot).block() == Block.TRAINING)
                                        && Set.copyOf(slot.order()).size() == places));
                assertEven(slots, Slot::session, slot -> item.apply(slot).method(), methods);
                assertEven(
                        slots,
                        slot -> List.of(slot.session(), item.apply(slot).diseased()),
                        slot -> item.apply(slot).method(),
                        methods);
                List<Slot> test = slots.subList(3, slots.size());
                assertEven(
                        test,
                        slot -> item.apply(slot).method(),
                        slot -> slot.order().indexOf(0),
                        places);
                all.addAll(test);
                assertEven(all, Slot::item, Slot::session, methods);
                assertEven(all, Slot::item, slot -> slot.order().indexOf(0), places);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4})
    void eachMethodFollowsEachOtherEquallyOften(int methods) {
        List<Item> items = items(methods, 1, alike(methods, 1));
        List<String> steps = new ArrayList<>();
        for (int row = 0; row < 2 * methods; row++) {
            List<Item> own = test(items, 5, row).stream()
                    .filter(item -> item.patient().equals("p0"))
                    .toList();
            IntStream.range(1, methods)
                    .forEach(n -> steps.add(own.get(n - 1).method() + own.get(n).method()));
        }
        assertEven(steps, step -> "", step -> step, methods * (methods - 1));
    }

    @Test
    void aPatientsTurnsLieAtLeastHalfAsFarApartAsEvenSpacingWouldPutThem() {
        Random random = new Random(2);
        for (int run = 0; run < 200; run++) {
            int patients = 3 + random.nextInt(40);
            int[] cases = run % 2 == 0
                    ? alike(patients, 1 + run % 3)
                    : random.ints(patients + 5, 1, 4).toArray();
            List<Item> order = test(items(3, 1, cases), run, 0);
            Map<String, Integer> last = new HashMap<>();
            for (int n = 0; n < order.size(); n++) {
                String patient = order.get(n).patient();
                double even = order.size() / 3.0 / cases[Integer.parseInt(patient.substring(1))];
                Integer before = last.put(patient, n);
                assertTrue(before == null || n - before >= Math.max(2, even / 2), "run " + run);
            }
        }
    }

    /** A reader who bets on alternation, or on whatever has lately been rarer, does no better than by chance. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void theLastFewTurnsTellNothingOfTheNext(int casesEach) {
        List<Item> items = items(2, 2, alike(120 / casesEach, casesEach));
        List<Predicate<Slot>> secrets = List.of(
                slot -> items.get(slot.item()).diseased(),
                slot -> items.get(slot.item()).method().equals("m0"),
                slot -> slot.order().get(0) == 0);
        List<List<Slot>> readers = IntStream.range(0, 150)
                .mapToObj(row -> schedule(items, row, 1).slots(new Seat(1, row), row))
                .toList();
        for (Predicate<Slot> secret : secrets) {
            List<int[]> sequences = readers.stream()
                    .map(slots -> slots.stream()
                            .mapToInt(slot -> secret.test(slot) ? 1 : 0)
                            .toArray())
                    .toList();
            for (int memory : new int[] {1, 3, 7}) {
                int right = 0;
                for (int[] sequence : sequences) {
                    for (int n = 10; n < sequence.length; n++) {
                        int bet = 2 * Arrays.stream(sequence, n - memory, n).sum() < memory ? 1 : 0;
                        right += sequence[n] == bet ? 1 : 0;
                    }
                }
                // Four standard errors, plus the 0.0097 that any shuffle of 60 and 60 gives to a memory of 7.
                assertThat(right / (150.0 * 233)).isCloseTo(0.5, within(0.021));
            }
        }
    }

    @Test
    void theOrderFollowsFromSeedAndReaderButNotFromTheOrderOfRows() {
        List<Item> items = items(2, 1, alike(20, 1));
        List<Item> shuffled = new ArrayList<>(items);
        Collections.shuffle(shuffled, new Random(3));
        assertEquals(test(items, 1, 0), test(shuffled, 1, 0));
        assertNotEquals(test(items, 1, 0), test(items, 2, 0));
        assertThat(IntStream.range(0, 30)
                        .mapToObj(row ->
                                test(items, 1, row).stream().map(Item::caseId).toList()))
                .doesNotHaveDuplicates();
    }

    @Test
    void aSplitPlotDealsWholePatientsEvenlyByTruth() {
        record Dealt(String patient, long diseased, int cases, int group) {}
        Random random = new Random(4);
        for (int run = 0; run < 30; run++) {
            int groups = 2 + random.nextInt(4);
            int[] cases = random.ints(groups + random.nextInt(30), 1, 3).toArray();
            List<Item> items = items(1, 1, cases);
            List<Dealt> dealt = new ArrayList<>();
            for (int group = 1; group <= groups; group++) {
                List<Slot> slots = schedule(items, run, groups).slots(new Seat(group, run % 3), group);
                for (List<Item> own : slots.stream()
                        .skip(3)
                        .map(slot -> items.get(slot.item()))
                        .collect(groupingBy(Item::patient))
                        .values()) {
                    dealt.add(new Dealt(
                            own.get(0).patient(),
                            own.stream().filter(Item::diseased).count(),
                            own.size(),
                            group));
                }
            }
            assertThat(dealt).extracting(Dealt::patient).doesNotHaveDuplicates().hasSize(cases.length);
            assertEven(dealt, patient -> "", Dealt::group, groups);
            assertEven(dealt, patient -> List.of(patient.diseased(), patient.cases()), Dealt::group, groups);
        }
    }
}
