package org.merit.reader.store;

import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;

/** One caller's part of a shared transaction. It can be refused without undoing the others' parts. */
final class Write<T> {
    private final Function<Handle, T> work;
    private @Nullable Supplier<T> outcome;

    Write(Function<Handle, T> work) {
        this.work = work;
    }

    void run(Handle sql) {
        sql.execute("SAVEPOINT part");
        try {
            T result = work.apply(sql);
            outcome = () -> result;
        } catch (JdbiException fault) {
            // After a fault such as a full disk SQLite may have ended the transaction, so no part can go on.
            throw fault;
        } catch (RuntimeException refusal) {
            fail(refusal);
            sql.execute("ROLLBACK TO part");
        }
        sql.execute("RELEASE part");
    }

    /** Overrules a result, since that counts only once the transaction is on disk. */
    void fail(Throwable cause) {
        outcome = () -> {
            throw cause instanceof RuntimeException fault ? fault : new IllegalStateException(cause);
        };
    }

    boolean isDone() {
        return outcome != null;
    }

    T result() {
        return Objects.requireNonNull(outcome).get();
    }
}
