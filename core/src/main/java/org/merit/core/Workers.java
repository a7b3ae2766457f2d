package org.merit.core;

import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs numbered tasks on a fixed number of threads, the caller's among them. Callers split work the same way
 * whatever that number is, so that results never depend on it.
 */
public record Workers(int threads) {
    /** Runs everything on the calling thread. */
    public static final Workers ONE = new Workers(1);

    private static final ExecutorService HELPERS = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "merit-worker");
        thread.setDaemon(true);
        return thread;
    });

    public Workers {
        Require.between("The number of threads", threads, 1, 1024);
    }

    /** One thread for each processor. */
    public static Workers all() {
        return new Workers(Runtime.getRuntime().availableProcessors());
    }

    /**
     * Runs tasks 0 to {@code count - 1}, starting them in that order, and waits for them. After a failure no more
     * are started, and the first failure is thrown.
     */
    public void forEach(int count, IntConsumer task) {
        AtomicInteger next = new AtomicInteger();
        AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        int running = Math.max(1, Math.min(threads, count));
        CountDownLatch done = new CountDownLatch(running);
        Runnable loop = () -> {
            try {
                for (int i = next.getAndIncrement(); i < count && failure.get() == null; i = next.getAndIncrement()) {
                    task.accept(i);
                }
            } catch (RuntimeException | Error e) {
                failure.compareAndSet(null, e);
            } finally {
                done.countDown();
            }
        };
        for (int i = 1; i < running; i++) {
            HELPERS.execute(loop);
        }
        loop.run();
        try {
            done.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            failure.compareAndSet(null, new IllegalStateException("Interrupted", e));
        }
        Throwable thrown = failure.get();
        if (thrown instanceof Error error) {
            throw error;
        }
        if (thrown instanceof RuntimeException exception) {
            throw exception;
        }
    }

    /** The results of tasks 0 to {@code count - 1}, in that order. */
    public <T> List<T> map(int count, IntFunction<T> task) {
        AtomicReferenceArray<T> results = new AtomicReferenceArray<>(count);
        forEach(count, i -> results.set(i, task.apply(i)));
        return IntStream.range(0, count).mapToObj(results::get).toList();
    }
}
