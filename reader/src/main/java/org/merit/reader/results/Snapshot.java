package org.merit.reader.results;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.merit.reader.design.Block;
import org.merit.reader.design.Item;
import org.merit.reader.design.Task;
import org.merit.reader.store.Store;
import org.merit.reader.store.Study;
import org.merit.stats.study.Ids;

/**
 * A study and its answers at one moment, though readers may be answering.
 *
 * @param participants in the natural order of their names, without previews
 */
record Snapshot(Study study, List<Item> items, List<Participant> participants) {
    static Snapshot of(Store store, String studyId) {
        // Answers first: a study that has some no longer changes its items, and their readers exist by then.
        Map<Long, List<Read>> reads = store.turns().recorded(studyId).stream()
                .map(Read::of)
                .sorted(Comparator.comparingInt(read -> read.slot().position()))
                .collect(Collectors.groupingBy(read -> read.reader().id()));
        List<Participant> participants = store.readers().progress(studyId).stream()
                .map(one -> new Participant(one, reads.getOrDefault(one.reader().id(), List.of())))
                .sorted(Comparator.comparing(Participant::name, Ids.ORDER))
                .toList();
        return new Snapshot(store.studies().get(studyId), store.studies().items(studyId), participants);
    }

    Task task() {
        return study.design().task();
    }

    List<Item> items(Block block) {
        return items.stream().filter(item -> item.block() == block).toList();
    }

    List<String> methods() {
        return items(Block.TEST).stream()
                .map(Item::method)
                .distinct()
                .sorted(Ids.ORDER)
                .toList();
    }

    long cases(Block block) {
        return items(block).stream().map(Item::caseId).distinct().count();
    }

    List<Read> reads() {
        return participants.stream().flatMap(one -> one.reads().stream()).toList();
    }
}
