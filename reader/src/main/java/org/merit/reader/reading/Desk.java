package org.merit.reader.reading;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.image.Vec3;
import org.merit.reader.design.Answer;
import org.merit.reader.design.Block;
import org.merit.reader.design.Item;
import org.merit.reader.design.Shown;
import org.merit.reader.design.Task;
import org.merit.reader.store.Reader;
import org.merit.reader.store.Standing;
import org.merit.reader.store.Store;
import org.merit.reader.store.Terms;
import org.merit.reader.store.Turn;

/** Where a reader sits: it shows their next case and takes their answer. It keeps nothing, and suits any thread. */
public final class Desk {
    private final Store store;

    public Desk(Store store) {
        this.store = store;
    }

    public State state(Reader reader) {
        return state(reader, store.studies().terms(reader.studyId()), reader.started());
    }

    /** Notes that the instructions were read. */
    public State start(Reader reader) {
        store.readers().start(reader);
        return state(reader, store.studies().terms(reader.studyId()), true);
    }

    /**
     * Stores an answer before it returns. The same answer may be given again, and is stored once.
     *
     * @throws Refusal if it does not fit the task, or the case is not the current one
     */
    public Receipt answer(Reader reader, String key, Answer answer) {
        Turn turn = store.turns().byKey(reader, key).orElseThrow(Desk::outOfTurn);
        Terms study = store.studies().terms(reader.studyId());
        if (!turn.answered() && !isOpen(study, reader)) {
            throw new Refusal(Refusal.Reason.OUT_OF_STEP, "The study is closed, so this answer was not saved.");
        }
        Task task = study.design().task();
        Item item = item(reader, turn);
        AnswerCheck.check(task, answer, positionMm -> isInside(item.images().get(0), positionMm));
        return switch (store.turns().save(reader, key, answer)) {
            case STORED, REPEATED ->
                new Receipt(
                        item.block() == Block.TRAINING ? Feedback.of(task, item, turn.slot(), answer) : null,
                        state(reader, study, true));
            case CONFLICT ->
                throw new Refusal(Refusal.Reason.OUT_OF_STEP, "This case was already answered, and that answer stays.");
            case OUT_OF_TURN -> throw outOfTurn();
        };
    }

    /**
     * The file of an image, or of its CT, if the reader may see it now: of the current case, the next, or a training
     * case just answered.
     *
     * @param place on the screen, from 0 at the left
     */
    public Optional<Path> image(Reader reader, String key, int place, boolean ct) {
        return store.turns()
                .byKey(reader, key)
                .filter(turn -> place >= 0 && place < turn.slot().order().size() && isInView(reader, turn))
                .map(turn -> item(reader, turn).images().get(turn.slot().order().get(place)))
                .map(shown -> ct ? shown.ct() : shown.image())
                .map(store.images()::path);
    }

    private boolean isInView(Reader reader, Turn turn) {
        if (!isOpen(store.studies().terms(reader.studyId()), reader)) {
            return false;
        }
        Standing standing = store.turns().standing(reader);
        if (turn.answered()) {
            return turn.slot().session() == 0 && turn.slot().position() == standing.answered() - 1;
        }
        return standing.resumeAt() == null && (turn.equals(standing.current()) || turn.equals(standing.next()));
    }

    private State state(Reader reader, Terms study, boolean started) {
        Standing standing = store.turns().standing(reader);
        Turn current = standing.current();
        Instant resumeAt = standing.resumeAt();
        State.Status status;
        if (current == null) {
            status = State.Status.DONE;
        } else if (!isOpen(study, reader)) {
            status = State.Status.CLOSED;
        } else if (resumeAt != null) {
            status = State.Status.WASHOUT;
        } else {
            status = started || standing.answered() > 0 ? State.Status.READING : State.Status.INSTRUCTIONS;
        }
        int session = current == null ? standing.sessions() : current.slot().session();
        boolean shown = status == State.Status.READING || status == State.Status.INSTRUCTIONS;
        return new State(
                State.Brief.of(study.design(), reader.preview()),
                status,
                status == State.Status.WASHOUT ? String.valueOf(resumeAt) : null,
                new State.Progress(
                        session == 0 ? Block.TRAINING : Block.TEST,
                        session,
                        standing.sessions(),
                        standing.numberInSession(),
                        standing.ofSession(),
                        standing.answered(),
                        standing.total()),
                shown ? screen(reader, current) : null,
                shown ? screen(reader, standing.next()) : null);
    }

    private State.@Nullable Case screen(Reader reader, @Nullable Turn turn) {
        if (turn == null) {
            return null;
        }
        Item item = item(reader, turn);
        List<State.Image> images = new ArrayList<>();
        for (int index : turn.slot().order()) {
            Shown shown = item.images().get(index);
            String url = "/api/read/cases/" + turn.key() + "/images/" + images.size();
            images.add(new State.Image(url, shown.ct() == null ? null : url + "/ct", shown.focusMm()));
        }
        return new State.Case(turn.key(), images);
    }

    private Item item(Reader reader, Turn turn) {
        return store.studies().item(reader.studyId(), turn.slot().item());
    }

    private boolean isInside(Shown shown, Vec3 positionMm) {
        return Stream.of(shown.image(), shown.ct())
                .filter(Objects::nonNull)
                .anyMatch(id -> Extent.of(store.images().path(id)).holds(positionMm, AnswerCheck.MARGIN_MM));
    }

    private static boolean isOpen(Terms study, Reader reader) {
        return study.open() || reader.preview();
    }

    private static Refusal outOfTurn() {
        return new Refusal(Refusal.Reason.OUT_OF_STEP, "This is not the current case, so the answer was not saved.");
    }
}
