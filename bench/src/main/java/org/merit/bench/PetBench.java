package org.merit.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Times the PET peers and Merit, one after the other, and prints the ratios. {@code bench/pet.sh} starts it. */
public final class PetBench {
    /** Merit's figures are the median of so many runs. */
    private static final int RUNS = 3;

    private final String python;
    private final Path peers;
    private final Path scratch;

    private record Times(double cpuS, double wallS, double peakMb) {}

    private record Peer(String name, double cpuS) {}

    @FunctionalInterface
    private interface Job {
        Times run(int threads) throws IOException, InterruptedException;
    }

    private PetBench(String python, Path peers, Path scratch) {
        this.python = python;
        this.peers = peers;
        this.scratch = scratch;
    }

    /**
     * The arguments are the peers' Python, the folder of their timing scripts, an empty folder to work in, and
     * {@code sinogram} or {@code list-mode}.
     */
    public static void main(String[] args) throws IOException, InterruptedException {
        PetBench bench = new PetBench(args[0], Path.of(args[1]), Path.of(args[2]));
        if (args[3].equals("list-mode")) {
            bench.runListMode();
        } else {
            bench.run();
        }
    }

    private void runListMode() throws IOException, InterruptedException {
        JsonNode peer = peer("time_parallelproj.py", "--listmode").path("sorted");
        String[] seconds = java(ListModeWork.class);
        System.out.println("| A million sorted TOF events | parallelproj, CPU s | Merit, CPU s | Ratio |");
        System.out.println("|---|---|---|---|");
        for (int n = 0; n < seconds.length; n++) {
            String way = n % 2 == 0 ? "forward" : "back";
            double peerS = peer.path(way).path("cpu_s").asDouble();
            double meritS = Double.parseDouble(seconds[n]);
            System.out.printf(
                    Locale.ROOT,
                    "| %s, %s | %.2f | %.2f | %.1f |%n",
                    n < 2 ? "Explicit lines" : "Binned events",
                    way,
                    peerS,
                    meritS,
                    peerS / meritS);
        }
    }

    private void run() throws IOException, InterruptedException {
        List<JsonNode> plain = routes();
        List<JsonNode> tof = routes("--tof");
        Peer tofOsem = fastest(tof, "osem_full", "osem_full_nonempty_bins");
        String torso = scratch.resolve("torso").toString();
        String scan = scratch.resolve("torso.scan").toString();
        String image = scratch.resolve("image.nii.gz").toString();
        merit(1, "phantom", "torso", "-o", torso);

        System.out.println(
                "| Work | Fastest peer | Peer, CPU s | Merit, CPU s | Ratio | Wall s, 1 thread | Wall s, 2 threads | Gain | Peak MB |");
        System.out.println("|---|---|---|---|---|---|---|---|---|");
        row("TOF OSEM", tofOsem, threads -> bare("tof-osem", threads));
        row(
                "OSEM without TOF",
                fastest(plain, "osem_full", "osem_full_nonempty_bins"),
                threads -> bare("osem", threads));
        row("TOF projection", fastest(tof, "simulate_all_views"), threads -> bare("project", threads));
        row("`phantom`", null, threads -> merit(threads, "phantom", "torso", "-o", torso));
        row(
                "`simulate`",
                null,
                threads -> merit(
                        threads, "simulate", torso, "--scanner", "biograph-mct", "--true-counts", "30M", "-o", scan));
        row(
                "`reconstruct --fov-radius-mm 350`",
                tofOsem,
                threads -> merit(threads, "reconstruct", scan, "--fov-radius-mm", "350", "-o", image));
        row("`reconstruct`", null, threads -> merit(threads, "reconstruct", scan, "-o", image));
    }

    private List<JsonNode> routes(String... options) throws IOException, InterruptedException {
        List<JsonNode> results = new ArrayList<>();
        for (String route : List.of(
                "time_parallelproj.py",
                "time_stir.py --projector raytracing",
                "time_stir.py --projector parallelproj")) {
            results.add(peer(route, options));
        }
        return results;
    }

    private JsonNode peer(String route, String... options) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(route.split(" ")));
        command.set(0, peers.resolve(command.get(0)).toString());
        command.add(0, python);
        command.addAll(List.of("--scanner", "mct", "--threads", "1"));
        command.addAll(List.of(options));
        String json = lastLine(command);
        System.err.println(json);
        return new ObjectMapper().readTree(json);
    }

    private static Peer fastest(List<JsonNode> routes, String... keys) {
        return routes.stream()
                .flatMap(route -> Stream.of(keys)
                        .filter(route::has)
                        .map(key -> new Peer(
                                (route.path("peer").asText() + " "
                                                + route.path("projector").asText())
                                        .strip(),
                                route.path(key).path("cpu_s").asDouble())))
                .min(Comparator.comparingDouble(Peer::cpuS))
                .orElseThrow();
    }

    private static void row(String name, @Nullable Peer peer, Job job) throws IOException, InterruptedException {
        List<Times> one = new ArrayList<>();
        List<Times> two = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
            one.add(job.run(1));
            two.add(job.run(2));
        }
        double cpuS = median(one, Times::cpuS);
        System.out.printf(
                Locale.ROOT,
                "| %s | %s | %s | %.1f | %s | %.1f | %.1f | %.2f | %.0f |%n",
                name,
                peer == null ? "" : peer.name(),
                peer == null ? "" : Math.round(peer.cpuS()),
                cpuS,
                peer == null ? "" : Math.round(peer.cpuS() / cpuS),
                median(one, Times::wallS),
                median(two, Times::wallS),
                median(one, Times::wallS) / median(two, Times::wallS),
                median(one, Times::peakMb));
    }

    private static double median(List<Times> runs, ToDoubleFunction<Times> value) {
        return runs.stream().mapToDouble(value).sorted().toArray()[runs.size() / 2];
    }

    private Times bare(String work, int threads) throws IOException, InterruptedException {
        String[] seconds = java(Timed.class, work, String.valueOf(threads));
        return new Times(Double.parseDouble(seconds[0]), Double.parseDouble(seconds[1]), usage().peakMb());
    }

    /** The words of the last line that a class prints in a fresh JVM. */
    private String[] java(Class<?> main, String... args) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(
                java,
                "@cli/jvm.options",
                "-XX:+UseTransparentHugePages",
                "--add-modules=jdk.incubator.vector",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        command.addAll(List.of(args));
        return measured(command).split(" ", -1);
    }

    private Times merit(int threads, String... args) throws IOException, InterruptedException {
        measured(Stream.of(Stream.of("./merit"), Stream.of(args), Stream.of("--threads", String.valueOf(threads)))
                .flatMap(part -> part)
                .toList());
        return usage();
    }

    private String measured(List<String> command) throws IOException, InterruptedException {
        return lastLine(Stream.concat(
                        Stream.of(
                                "/usr/bin/time",
                                "-f",
                                "%U %S %e %M",
                                "-o",
                                scratch.resolve("usage").toString()),
                        command.stream())
                .toList());
    }

    private Times usage() throws IOException {
        double[] fields = Stream.of(
                        Files.readString(scratch.resolve("usage")).strip().split(" "))
                .mapToDouble(Double::parseDouble)
                .toArray();
        return new Times(fields[0] + fields[1], fields[2], fields[3] / 1024);
    }

    private String lastLine(List<String> command) throws IOException, InterruptedException {
        Path errors = scratch.resolve("errors");
        Process process =
                new ProcessBuilder(command).redirectError(errors.toFile()).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        if (process.waitFor() != 0) {
            throw new IOException(command + " failed: " + Files.readString(errors));
        }
        return output.substring(output.lastIndexOf('\n') + 1);
    }
}
