package org.merit.reader.organiser;

import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs jobs one at a time, so that a restore never overlaps an import and readers keep a processor. */
final class Jobs implements AutoCloseable {
    static final Workers WORKERS = new Workers(Math.max(1, Workers.all().threads() - 1));

    private static final Logger LOG = LoggerFactory.getLogger(Jobs.class);

    private final Map<String, Job> started = new ConcurrentHashMap<>();
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(task -> {
        Thread worker = new Thread(task, "merit-organiser");
        worker.setDaemon(true);
        return worker;
    });

    /** Does a job's work, and gives the address of its outcome. */
    @FunctionalInterface
    interface Work {
        String run(Progress progress) throws IOException;
    }

    /** Starts a job, whose fault the page at {@code back} will show. */
    Job start(String title, String back, Work work) {
        String id = UUID.randomUUID().toString();
        Job job = new Job(id, title, back);
        started.put(id, job);
        thread.execute(() -> run(job, work));
        return job;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The chore's failures are logged, and it never ends.
    void repeat(Duration pause, Runnable chore) {
        Runnable logged = () -> {
            try {
                chore.run();
            } catch (RuntimeException e) {
                LOG.warn("Tidying up failed", e);
            }
        };
        thread.scheduleWithFixedDelay(logged, pause.toSeconds(), pause.toSeconds(), TimeUnit.SECONDS);
    }

    Job get(String id) {
        Job job = started.get(id);
        if (job == null) {
            throw new NotFoundResponse();
        }
        return job;
    }

    private static void run(Job job, Work work) {
        try {
            job.update("Starting", 0);
            job.succeed(work.run(job));
        } catch (InputException e) {
            job.fail(String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            job.fail("The server ran out of memory. Use smaller images, or give Java more memory.");
        } catch (IOException | RuntimeException | Error e) {
            LOG.error("A job failed", e);
            job.fail("This failed for a reason that Merit did not foresee. The server's log has the details.");
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
