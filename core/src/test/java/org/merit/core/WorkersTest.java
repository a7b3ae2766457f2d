package org.merit.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorkersTest {
    @ParameterizedTest
    @CsvSource({"1,100", "3,1000", "8,3", "2,0"})
    void eachTaskRunsOnceAndResultsKeepTheirOrder(int threads, int count) {
        AtomicInteger runs = new AtomicInteger();
        List<Integer> squares = new Workers(threads).map(count, n -> {
            runs.incrementAndGet();
            return n * n;
        });
        assertEquals(IntStream.range(0, count).mapToObj(n -> n * n).toList(), squares);
        assertEquals(count, runs.get());
    }

    @Test
    void asManyThreadsWorkAtOnceAsWereAskedFor() {
        Phaser together = new Phaser(3);
        List<Thread> threads = new Workers(3).map(12, n -> {
            together.arriveAndAwaitAdvance();
            return Thread.currentThread();
        });
        assertEquals(3, Set.copyOf(threads).size());
        assertTrue(threads.contains(Thread.currentThread()));
    }

    @Test
    void workersMayBeNested() {
        Workers workers = new Workers(2);
        AtomicInteger sum = new AtomicInteger();
        workers.forEach(10, i -> workers.forEach(10, j -> sum.addAndGet(i * j)));
        assertEquals(45 * 45, sum.get());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void aFailureReachesTheCallerAndStopsTheRest(int threads) {
        InputException fault = new InputException("fault");
        AtomicInteger started = new AtomicInteger();
        assertSame(
                fault,
                assertThrows(
                        InputException.class,
                        () -> new Workers(threads).forEach(1000, n -> {
                            started.incrementAndGet();
                            throw fault;
                        })));
        assertTrue(started.get() <= threads);
    }
}
