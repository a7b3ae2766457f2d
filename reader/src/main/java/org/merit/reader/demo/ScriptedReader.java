package org.merit.reader.demo;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.merit.core.Seed;
import org.merit.core.image.Grid;
import org.merit.io.image.ImageFiles;
import org.merit.reader.design.Answer;
import org.merit.reader.design.Item;
import org.merit.reader.design.Slot;
import org.merit.reader.design.Task;
import org.merit.reader.reading.State;
import org.merit.reader.store.Reader;
import org.merit.reader.store.Store;

/**
 * Answers any study with a stated skill, to try a design or the app. It draws its answers from the truth in the store
 * and never judges an image, so they say nothing about the methods. An answer depends only on the seed, the reader's
 * name, the case and the method.
 */
public final class ScriptedReader {
    private final Store store;
    private final Skill skill;
    private final Seed seed;
    private final Map<String, Grid> grids = new ConcurrentHashMap<>();

    /** Readers with one seed agree in part on which cases are hard, as people do. */
    public ScriptedReader(Store store, Skill skill, Seed seed) {
        this.store = store;
        this.skill = skill;
        this.seed = seed;
    }

    /** What to call one, so that the name alone says that it is no person. */
    public static String name(int number) {
        return "Scripted " + number;
    }

    /** Reads in this process. */
    public State read(Reader reader) {
        return read(reader, Seat.atDesk(store, reader));
    }

    /**
     * Reads until the study is done or closed, or a washout begins, and gives that state.
     *
     * @param reader who must have been invited as scripted, so that no answer passes for a person's
     */
    public State read(Reader reader, Seat seat) {
        if (!reader.scripted()) {
            throw new IllegalArgumentException(reader.name() + " was not invited as a scripted reader");
        }
        Task task = store.studies().get(reader.studyId()).design().task();
        State state = seat.start();
        for (State.Case current = state.current(); current != null; current = state.current()) {
            Slot slot = store.turns().byKey(reader, current.key()).orElseThrow().slot();
            Item item = store.studies().item(reader.studyId(), slot.item());
            state = seat.answer(current, answer(reader.name(), task, item, slot.order()));
        }
        return state;
    }

    Answer answer(String reader, Task task, Item item, List<Integer> order) {
        Seed shared = seed.derive("case").derive(item.caseId());
        Seed own = shared.derive("reader").derive(reader).derive(item.method());
        return new Impression(task, item, skill.separation(item.method()), shared, own).answer(order, () -> grid(item));
    }

    private Grid grid(Item item) {
        return grids.computeIfAbsent(
                item.images().get(0).image(),
                id -> ImageFiles.read(store.images().path(id)).grid());
    }
}
