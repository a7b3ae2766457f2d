package org.merit.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.Plane;
import org.merit.reader.design.Block;
import org.merit.reader.design.Design;
import org.merit.reader.design.Display;
import org.merit.reader.design.Draft;
import org.merit.reader.design.Item;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Plan;
import org.merit.reader.design.Scale;
import org.merit.reader.design.Shown;
import org.merit.reader.design.Task;
import org.merit.reader.source.DisplayImages;
import org.merit.reader.store.Store;

/** Many readers at once, on loopback, against {@code merit serve} in a process of its own. */
public final class ReaderBench {
    static final Grid GRID = Grid.centred(200, 200, 109, new Vec3(4.07, 4.07, 2.027), Vec3.ZERO);

    private static final int VOLUMES = 12;
    private static final int CASES = 220;
    private static final List<Run> RUNS = List.of(
            new Run("1 reader, no pauses, just started", 1, 40, 0, 0),
            new Run("100 readers, 2 to 8 s a case", 100, 3, 2000, 8000),
            new Run("100 readers, no pauses", 100, 3, 0, 0));

    private record Run(String name, int readers, int cases, int shortestPauseMs, int longestPauseMs) {}

    private ReaderBench() {}

    /** The arguments are an empty data folder, and then the command that runs Merit. It fails on any error. */
    public static void main(String[] args) throws IOException, InterruptedException {
        System.setProperty("http.maxConnections", "400");
        List<String> command = new ArrayList<>(List.of(args).subList(1, args.length));
        command.addAll(List.of("serve", "--data", args[0], "--port", "0"));
        int errors = 0;
        try (Store store = Store.open(Path.of(args[0]))) {
            Draft draft = draft(store);
            Process server = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            try {
                String line = Objects.requireNonNull(server.inputReader().readLine(), "The server did not start");
                System.out.println("Milliseconds: median / 95th percentile, without a browser's drawing, on "
                        + Runtime.getRuntime().availableProcessors() + " cores shared with the readers.\n");
                System.out.println(
                        "| Run | Answers | Errors | Save an answer | Have the next case | Fetch a case not loaded ahead | CPU a case: server, readers |");
                System.out.println("|---|---|---|---|---|---|---|");
                for (Run run : RUNS) {
                    errors += measure(run, store, draft, server, line.substring(line.lastIndexOf("http://")));
                }
            } finally {
                server.destroy();
                server.waitFor();
            }
        }
        System.exit(errors == 0 ? 0 : 1);
    }

    /** An error is a reader whose request failed, or an answer that the store lacks or has in excess. */
    private static int measure(Run run, Store store, Draft draft, Process server, String address)
            throws InterruptedException {
        String study = store.studies().create(draft).id();
        ReaderClient.Times times = new ReaderClient.Times();
        ExecutorService threads = Executors.newCachedThreadPool();
        List<Callable<Boolean>> readers = new ArrayList<>();
        for (int n = 0; n < run.readers(); n++) {
            ReaderClient client = new ReaderClient(
                    address,
                    store.readers().invite(study, "Scripted " + n, true).token(),
                    times);
            SplittableRandom random = new SplittableRandom(n);
            readers.add(() -> {
                client.read(
                        run.cases(), () -> random.nextInt(run.shortestPauseMs(), run.longestPauseMs() + 1), threads);
                return true;
            });
        }
        int errors = 0;
        long serverNanos = -cpuNanos(server);
        long ownNanos = -Timed.cpuNanos();
        for (Future<Boolean> reader : threads.invokeAll(readers)) {
            try {
                reader.get();
            } catch (ExecutionException e) {
                System.err.println(e.getCause());
                errors++;
            }
        }
        serverNanos += cpuNanos(server);
        ownNanos += Timed.cpuNanos();
        threads.shutdown();
        double fetched = run.readers() * (run.cases() + 1.0);
        errors += Math.abs(store.turns().recorded(study).size() - times.saving().size());
        System.out.printf(
                "| %s | %d | %d | %s | %s | %s | %.0f, %.0f |%n",
                run.name(),
                times.saving().size(),
                errors,
                percentiles(times.saving()),
                percentiles(times.showing()),
                percentiles(times.fetching()),
                serverNanos / 1e6 / fetched,
                ownNanos / 1e6 / fetched);
        return errors;
    }

    private static long cpuNanos(Process process) {
        return process.info().totalCpuDuration().orElseThrow().toNanos();
    }

    /** By nearest rank. */
    private static String percentiles(Collection<Double> ms) {
        List<Double> sorted = ms.stream().sorted().toList();
        return DoubleStream.of(0.5, 0.95)
                .mapToObj(part -> sorted.isEmpty()
                        ? "-"
                        : String.valueOf(Math.round(sorted.get((int) Math.ceil(part * sorted.size()) - 1))))
                .collect(Collectors.joining(" / "));
    }

    /** A FROC study whose cases share a few volumes of noise: the server never looks at voxels. */
    private static Draft draft(Store store) {
        Display display = new Display(
                Display.Mode.VOLUME, Plane.AXIAL, 0, 6, "SUV", false, Display.ColourMap.GREY, false, true, false);
        SplittableRandom random = new SplittableRandom(1);
        List<Shown> volumes = new ArrayList<>();
        for (int n = 0; n < VOLUMES; n++) {
            Volume volume = Volume.zeros(GRID, Unit.SUV);
            for (int voxel = 0; voxel < GRID.voxels(); voxel++) {
                volume.values()[voxel] = random.nextFloat();
            }
            volumes.add(DisplayImages.store(volume, null, null, display, store.images()));
        }
        List<Item> items = IntStream.range(0, CASES)
                .mapToObj(n -> new Item(
                        "c" + n, "osem", "p" + n, Block.TEST, List.of(volumes.get(n % VOLUMES)), false, List.of()))
                .toList();
        Task task = new Task(Kind.FROC, "Mark each lesion.", new Scale(1, 5, "", ""), 1, false, 10, null, false);
        return new Draft(new Design("Load", "Load", "", task, display, new Plan(1, 1, 0, 40)), items, List.of());
    }
}
