package org.merit.reader.store;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.merit.reader.design.Answer;

/** Answers a study directly through the store. */
final class Readings {
    private Readings() {}

    static Answer rating(int rating) {
        return new Answer(null, rating, List.of(), null, "", 1000);
    }

    static String currentKey(Store store, Reader reader) {
        return Objects.requireNonNull(store.turns().standing(reader).current()).key();
    }

    static Saved answer(Store store, Reader reader) {
        return store.turns().save(reader, currentKey(store, reader), rating(3));
    }

    static void answer(Store store, Reader reader, int turns) {
        for (int n = 0; n < turns; n++) {
            assertEquals(Saved.STORED, answer(store, reader));
        }
    }

    /** Runs tasks at once, and passes on their faults. */
    static <T> List<T> together(List<Callable<T>> tasks) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(tasks.size());
        try {
            List<T> results = new ArrayList<>();
            for (Future<T> result : pool.invokeAll(tasks)) {
                results.add(result.get());
            }
            return results;
        } finally {
            pool.shutdown();
        }
    }
}
