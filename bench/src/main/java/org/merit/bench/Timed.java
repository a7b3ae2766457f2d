package org.merit.bench;

import org.merit.core.Workers;

/** Times one piece of {@link MctWork} in a fresh JVM, and prints the whole process's CPU seconds and the wall seconds. */
public final class Timed {
    private Timed() {}

    /** The arguments are {@code project}, {@code osem} or {@code tof-osem}, and the number of threads. */
    public static void main(String[] args) {
        MctWork work = new MctWork(!args[0].equals("osem"));
        Workers workers = new Workers(Integer.parseInt(args[1]));
        boolean project = args[0].equals("project");
        if (!project) {
            work.acquire();
        }
        long cpu = cpuNanos();
        long wall = System.nanoTime();
        if (project) {
            work.project(workers, (values, view) -> {});
        } else {
            work.reconstruct(workers);
        }
        System.out.println((cpuNanos() - cpu) / 1e9 + " " + (System.nanoTime() - wall) / 1e9);
    }

    static long cpuNanos() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos();
    }
}
