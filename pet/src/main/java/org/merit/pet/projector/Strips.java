package org.merit.pet.projector;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.pet.scanner.SinogramLayout;

/**
 * Shares back projection among threads so that each voxel is added to in one fixed order. A view's lines are cut into
 * strips wider than two voxels. Strips two apart touch no voxel in common, so even strips run freely, an odd one
 * waits for its two neighbours, and a view waits for the one before.
 */
final class Strips {
    /** Work on the lines of one view from one radial bin up to, but not including, another. */
    @FunctionalInterface
    interface Work {
        void run(int view, int fromRadial, int toRadial);
    }

    /** More strips balance threads better; wider ones reuse more of the cache. */
    private static final int WANTED = 32;

    private static final int SPINS = 4000;

    private final int[] edges;

    Strips(SinogramLayout layout, Grid box) {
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
        int count = edges.length - 1;
        int threads = Math.min(workers.threads(), WANTED / 2);
        // An odd strip follows its neighbours as closely as the threads allow, while their columns are still cached.
        int[] order = IntStream.range(0, count)
                .boxed()
                .sorted(Comparator.comparingInt(strip -> strip + strip % 2 * 2 * threads))
                .mapToInt(Integer::intValue)
                .toArray();
        AtomicInteger finished = new AtomicInteger();
        AtomicIntegerArray viewsDone = new AtomicIntegerArray(count);
        new Workers(threads).forEach(views.length * count, task -> {
            int turn = task / count;
            int strip = order[task % count];
            int reach = strip % 2;
            for (int tries = 0;
                    finished.get() < turn * count
                            || viewsDone.get(strip - reach) < turn + reach
                            || (strip + 1 < count && viewsDone.get(strip + reach) < turn + reach);
                    tries++) {
                pause(tries);
            }
            try {
                work.run(views[turn], edges[strip], edges[strip + 1]);
            } finally {
                viewsDone.incrementAndGet(strip);
                finished.incrementAndGet();
            }
        });
    }

    /** Most waits are shorter than a sleep. A long one means that the machine is busy, and the core is better given up. */
    private static void pause(int tries) {
        if (tries < SPINS) {
            Thread.onSpinWait();
        } else {
            LockSupport.parkNanos(20_000);
        }
    }
}
