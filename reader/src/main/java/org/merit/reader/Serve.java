package org.merit.reader;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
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
        Thread serving = Thread.currentThread();
        CountDownLatch closed = new CountDownLatch(1);
        try (Store store = Store.open(data);
                ReaderApp app = ReaderApp.start(store, options, Addons.service(Viewer.class, "viewer"))) {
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
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                serving.interrupt();
                await(closed);
            }));
            out.println("\nPress Ctrl-C to stop.");
            out.flush();
            await(new CountDownLatch(1));
        } finally {
            closed.countDown();
        }
    }

    private static void addDemo(Store store, String address, PrintWriter out) {
        out.println("\nPreparing the demo. Its studies can be read at these links:");
        out.flush();
        for (Invitation visitor : Demo.fill(store)) {
            out.println("  "
                    + store.studies().get(visitor.reader().studyId()).design().name() + "\n    "
                    + visitor.link(address));
        }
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
