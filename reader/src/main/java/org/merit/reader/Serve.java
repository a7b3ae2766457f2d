package org.merit.reader;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;
import org.merit.core.InputException;
import org.merit.io.FileFaults;
import org.merit.io.addon.Addons;
import org.merit.reader.demo.Demo;
import org.merit.reader.store.Invitation;
import org.merit.reader.store.Store;
import org.merit.reader.web.ServerOptions;
import org.merit.reader.web.Viewer;

/** Runs the app from a terminal. */
public final class Serve {
    private Serve() {}

    /**
     * Serves a data folder until the JVM is told to stop or this thread is interrupted.
     *
     * @param out is told the address and the links
     */
    public static void run(Path data, ServerOptions options, boolean demo, PrintWriter out) {
        run(data, options, demo, out, () -> Addons.service(Viewer.class, "viewer"));
    }

    static void run(Path data, ServerOptions options, boolean demo, PrintWriter out, Supplier<Viewer> viewer) {
        CountDownLatch closed = new CountDownLatch(1);
        Path lockFile = data.resolve("serve.lock");
        try (Store store = Store.open(data);
                FileChannel lock = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            // A second server would clear away the uploads of the first.
            if (!acquired(lock)) {
                throw new InputException("another 'merit serve' is using " + data
                        + ". Open the address and port that it printed, or stop it first.");
            }
            try (ReaderApp app = ReaderApp.start(store, options, viewer.get())) {
                out.println("Merit is serving " + data + " at " + app.address());
                if (options.publicUrl() != null) {
                    out.println("The proxy must pass requests to port " + app.port() + " of "
                            + options.host().getHostAddress() + ".");
                }
                if (demo) {
                    addDemo(store, app.address(), out);
                }
                app.setUpLink()
                        .ifPresent(link ->
                                out.println("\nChoose the organiser's password here. The link works once:\n  " + link));
                awaitStop(closed, out);
            }
        } catch (IOException e) {
            throw FileFaults.writing(lockFile, e);
        } finally {
            closed.countDown();
        }
    }

    private static boolean acquired(FileChannel lock) throws IOException {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisJvm) {
            return false;
        }
    }

    private static void addDemo(Store store, String address, PrintWriter out) {
        out.println("\nPreparing the demo. Its studies can be read at these links:");
        out.flush();
        for (Invitation visitor : Demo.fill(store)) {
            out.println("  "
                    + store.studies().get(visitor.reader().studyId()).design().name());
            out.println("    " + visitor.link(address));
        }
    }

    /** On Ctrl-C it returns, and the JVM waits until all is closed. */
    private static void awaitStop(CountDownLatch closed, PrintWriter out) {
        Thread serving = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (closed.getCount() > 0) {
                serving.interrupt();
                await(closed);
            }
        }));
        out.println("\nPress Ctrl-C to stop.");
        out.flush();
        await(new CountDownLatch(1));
    }

    /** An interrupt is the signal to go on, and is cleared so that what follows can close in peace. */
    private static void await(CountDownLatch latch) {
        try {
            latch.await();
        } catch (InterruptedException stop) {
            return;
        }
    }
}
