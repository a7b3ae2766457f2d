package org.merit.pet.projector;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.pet.scanner.SinogramLayout;

/**
 * Shares back projection among threads so that each voxel is added to in one fixed order. A view's lines are cut into
 * strips wider than two voxels. Strips two apart touch no voxel in common, so a view's even strips run together, and
 * then its odd ones.
 */
final class Strips {
    /** Work on the lines of one view from one radial bin up to, but not including, another. */
    @FunctionalInterface
    interface Work {
        void run(int view, int fromRadial, int toRadial);
    }

    /** More strips balance threads better; wider ones reuse more of the cache. */
    private static final int WANTED = 32;

    /** {@code after} is the number of tasks that must have finished first. */
    private record Task(int view, int from, int to, int after) {}

    private final SinogramLayout layout;
    private final Grid box;
    private final int[] edges;

    Strips(SinogramLayout layout, Grid box) {
        this.layout = layout;
        this.box = box;
        double voxelMm = Math.max(box.spacingMm(0), box.spacingMm(1));
        double widthMm = voxelMm * Math.max(2.1, (double) Math.max(box.nx(), box.ny()) / WANTED);
        List<Integer> cuts = new ArrayList<>(List.of(0));
        for (int radial = 1; radial < layout.radialBins(); radial++) {
            if (layout.offsetMm(radial) - layout.offsetMm(cuts.get(cuts.size() - 1)) >= widthMm) {
                cuts.add(radial);
            }
        }
        cuts.add(layout.radialBins());
        edges = cuts.stream().mapToInt(Integer::intValue).toArray();
    }

    void run(int[] views, Workers workers, Work work) {
        List<Task> tasks = new ArrayList<>();
        for (int view : views) {
            addTasks(view, 0, tasks);
            addTasks(view, 1, tasks);
        }
        AtomicInteger finished = new AtomicInteger();
        new Workers(Math.min(workers.threads(), WANTED / 2)).forEach(tasks.size(), n -> {
            Task task = tasks.get(n);
            // The wait is a fraction of one strip, less than it takes to put a thread to sleep and wake it.
            while (finished.get() < task.after()) {
                Thread.yield();
            }
            try {
                work.run(task.view(), task.from(), task.to());
            } finally {
                finished.incrementAndGet();
            }
        });
    }

    /** The longest lines come first, so that threads finish together. */
    private void addTasks(int view, int parity, List<Task> tasks) {
        int after = tasks.size();
        double centre = box.centre().x() * Math.cos(layout.angle(view)) + box.centre().y() * Math.sin(layout.angle(view));
        for (int strip = parity; strip + 1 < edges.length; strip += 2) {
            tasks.add(new Task(view, edges[strip], edges[strip + 1], after));
        }
        tasks.subList(after, tasks.size()).sort(Comparator.comparingDouble(task -> Math.abs(layout.offsetMm((task.from() + task.to()) / 2) - centre)));
    }
}
