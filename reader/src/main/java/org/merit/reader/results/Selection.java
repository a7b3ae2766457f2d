package org.merit.reader.results;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.merit.core.InputException;
import org.merit.reader.design.Block;
import org.merit.reader.design.Item;
import org.merit.stats.study.Ids;
import org.merit.workflow.comparison.Prose;

/**
 * The readers of one analysis.
 *
 * @param prefix of its tables' names
 */
record Selection(Snapshot snapshot, List<Participant> readers, String prefix) {
    /** The jackknife leaves one patient out, and needs another to be left. */
    private static final int LEAST_PATIENTS = 2;

    /** Every different selection that has readers. */
    static List<Selection> all(Snapshot snapshot) {
        Map<List<Participant>, Selection> different = new LinkedHashMap<>();
        for (Readership who : Readership.ALL) {
            different.computeIfAbsent(chosen(snapshot, who), readers -> new Selection(snapshot, readers, who.prefix()));
        }
        different.remove(List.of());
        return List.copyOf(different.values());
    }

    /** @throws InputException if there is nobody to analyse */
    static Selection of(Snapshot snapshot, Readership who) {
        List<Participant> readers = chosen(snapshot, who);
        return all(snapshot).stream()
                .filter(one -> one.readers().equals(readers))
                .findFirst()
                .orElseThrow(() -> new InputException(whyNobody(snapshot, who)));
    }

    boolean scripted() {
        return readers.get(0).scripted();
    }

    boolean interim() {
        return !readers.stream().allMatch(Participant::finished);
    }

    /** The test block's answers by reader, method and case. */
    List<Read> reads() {
        Comparator<Read> order = Comparator.<Read, String>comparing(
                        read -> read.item().method(), Ids.ORDER)
                .thenComparing(read -> read.item().caseId(), Ids.ORDER);
        return readers.stream()
                .flatMap(one -> one.test().stream().sorted(order))
                .toList();
    }

    /** Who is in and who is not, wherever that is not simply everyone. */
    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (scripted()) {
            warnings.add(
                    "The readers are scripted: a program gave these answers, so they say nothing of how people read.");
        }
        String partWay = named(one -> readers.contains(one) && !one.finished());
        if (!partWay.isEmpty()) {
            warnings.add(
                    "This is an interim result, with the answers so far of " + partWay
                            + ". Methods may be compared on different cases, and stopping on what it shows makes p-values too small.");
        }
        String waiting = named(one -> !readers.contains(one) && one.scripted() == scripted());
        if (!waiting.isEmpty()) {
            warnings.add(
                    "Left out as not finished: " + waiting + ". "
                            + (interim() || readers.equals(chosen(snapshot, new Readership(true, scripted())))
                                    ? "That is too little for a figure with a variance under every method."
                                    : "The export's interim tables, or 'merit study analyze --unfinished', include those who have read enough."));
        }
        String others = named(one -> one.scripted() != scripted());
        if (!others.isEmpty()) {
            warnings.add((scripted() ? "People are" : "Scripted readers are")
                    + " left out, since the two are never pooled: " + others + ".");
        }
        long read = reads().stream().map(one -> one.item().caseId()).distinct().count();
        long all = snapshot.cases(Block.TEST);
        if (read < all) {
            warnings.add("These readers read " + read + " of the study's " + Prose.count(all, "test case")
                    + ", and the rest are left out.");
        }
        return warnings;
    }

    private String named(Predicate<Participant> which) {
        return Prose.some(snapshot.participants().stream()
                .filter(one -> !one.reads().isEmpty())
                .filter(which)
                .map(one -> one.name()
                        + (one.finished()
                                ? ""
                                : " (" + one.reads().size() + " of "
                                        + one.progress().total() + ")"))
                .toList());
    }

    private static List<Participant> chosen(Snapshot snapshot, Readership who) {
        Map<Boolean, List<Participant>> byScripted = snapshot.participants().stream()
                .filter(one -> !one.test().isEmpty())
                .filter(one -> one.finished() || (who.unfinished() && readEnough(snapshot, one)))
                .collect(Collectors.partitioningBy(Participant::scripted));
        List<Participant> people = byScripted.getOrDefault(false, List.of());
        return who.scripted() || people.isEmpty() ? byScripted.getOrDefault(true, List.of()) : people;
    }

    /** Whether a reader has enough patients of each class that the study has, under every method. */
    private static boolean readEnough(Snapshot snapshot, Participant reader) {
        Map<List<?>, Set<String>> patients = new HashMap<>();
        for (Read read : reader.test()) {
            patients.computeIfAbsent(stratum(read.item()), key -> new HashSet<>())
                    .add(read.item().patient());
        }
        return snapshot.items(Block.TEST).stream()
                .allMatch(item -> patients.getOrDefault(stratum(item), Set.of()).size() >= LEAST_PATIENTS);
    }

    private static List<?> stratum(Item item) {
        return List.of(item.method(), item.diseased());
    }

    static String whyNobody(Snapshot snapshot, Readership who) {
        String reader = who.scripted() ? "scripted reader" : "reader";
        String start = "There is nothing to analyse yet: no " + reader + " has ";
        if (snapshot.participants().stream()
                .allMatch(one -> one.test().isEmpty() || (who.scripted() && !one.scripted()))) {
            return start + "answered a test case.";
        }
        if (chosen(snapshot, new Readership(true, who.scripted())).isEmpty()) {
            return start + "finished, or read enough under every method for an interim result.";
        }
        return start + "finished. For an interim result, use the export's interim tables or 'merit study analyze "
                + snapshot.study().id() + " --unfinished'.";
    }
}
