package org.merit.reader.store;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;

/**
 * Runs transactions on connections that stay open. Readers never wait for a writer. Writers of one process queue for
 * one connection, so they never meet SQLite's sleeping busy handler.
 */
final class Database implements AutoCloseable {
    private static final int READ_CONNECTIONS = 8;

    private final Jdbi jdbi;
    private final Handle writer;
    private final ReentrantLock writing = new ReentrantLock(true);
    private final Semaphore reading = new Semaphore(READ_CONNECTIONS, true);
    private final Queue<Handle> idle = new ConcurrentLinkedQueue<>();
    private final Queue<Write<?>> waiting = new ConcurrentLinkedQueue<>();
    private volatile boolean closed;

    Database(Path file) throws IOException {
        Schema.prepare(file);
        jdbi = Schema.connect(file);
        writer = jdbi.open();
    }

    /** Runs queries on one snapshot. */
    <T> T read(Function<Handle, T> work) {
        reading.acquireUninterruptibly();
        try {
            requireOpen();
            Handle sql = Objects.requireNonNullElseGet(idle.poll(), jdbi::open);
            try {
                return transaction(sql, "BEGIN", work);
            } finally {
                idle.add(sql);
            }
        } finally {
            reading.release();
        }
    }

    /**
     * Runs work that no other writer of any process comes between. It is on disk on return, or wholly undone. It may
     * run on another thread: whoever has the connection does all waiting work, so that one flush serves them all.
     */
    <T> T write(Function<Handle, T> work) {
        Write<T> write = new Write<>(work);
        waiting.add(write);
        writing.lock();
        try {
            if (!write.isDone()) {
                commitWaiting();
            }
        } finally {
            writing.unlock();
        }
        return write.result();
    }

    private void commitWaiting() {
        List<Write<?>> batch = new ArrayList<>();
        for (Write<?> write = waiting.poll(); write != null; write = waiting.poll()) {
            batch.add(write);
        }
        try {
            requireOpen();
            transaction(writer, "BEGIN IMMEDIATE", sql -> {
                batch.forEach(write -> write.run(sql));
                return batch;
            });
        } catch (RuntimeException | Error e) {
            batch.forEach(write -> write.fail(e));
        }
    }

    void change(Consumer<Handle> work) {
        write(sql -> {
            work.accept(sql);
            return true;
        });
    }

    static <T> T transaction(Handle sql, String begin, Function<Handle, T> work) {
        sql.execute(begin);
        try {
            T result = work.apply(sql);
            sql.execute("COMMIT");
            return result;
        } catch (RuntimeException | Error e) {
            try {
                sql.execute("ROLLBACK");
            } catch (JdbiException alreadyUndone) {
                e.addSuppressed(alreadyUndone);
            }
            throw e;
        }
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("The store is closed.");
        }
    }

    /** Waits for work in progress. */
    @Override
    public void close() {
        closed = true;
        reading.acquireUninterruptibly(READ_CONNECTIONS);
        writing.lock();
        try {
            idle.forEach(Handle::close);
            idle.clear();
            writer.close();
        } finally {
            writing.unlock();
            reading.release(READ_CONNECTIONS);
        }
    }
}
