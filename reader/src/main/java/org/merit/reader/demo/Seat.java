package org.merit.reader.demo;

import org.merit.reader.design.Answer;
import org.merit.reader.reading.Desk;
import org.merit.reader.reading.State;
import org.merit.reader.store.Reader;
import org.merit.reader.store.Store;

/** One reader's way to their cases. */
public interface Seat {
    /** Passes the instructions, or resumes. */
    State start();

    /** Answers the current case. */
    State answer(State.Case current, Answer answer);

    /** In this process, with every check that a browser's answers meet. */
    static Seat atDesk(Store store, Reader reader) {
        Desk desk = new Desk(store);
        return new Seat() {
            @Override
            public State start() {
                return desk.start(reader);
            }

            @Override
            public State answer(State.Case current, Answer answer) {
                return desk.answer(reader, current.key(), answer).state();
            }
        };
    }
}
