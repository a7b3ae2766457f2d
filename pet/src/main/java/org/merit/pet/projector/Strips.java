package org.merit.pet.projector;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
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
        Schedule schedule = new Schedule(views.length, count);
        new Workers(threads).forEach(threads, thread -> {
            int home = thread * count / threads;
            try {
                for (Task task = schedule.next(null, home); task != null; task = schedule.next(task, home)) {
                    work.run(views[task.turn()], edges[task.strip()], edges[task.strip() + 1]);
                }
            } finally {
                schedule.close();
            }
        });
    }

    private record Task(int turn, int strip) {}

    /** Gives each thread the free strip that is nearest to its last one, whose columns it has in its cache. */
    private static final class Schedule {
        private final int turns;
        private final int count;
        private final BitSet started = new BitSet();
        private final BitSet finished = new BitSet();
        private int turn;

        Schedule(int turns, int count) {
            this.turns = turns;
            this.count = count;
        }

        /** Takes back a finished task and waits for another, or gives null at the end. A view is begun at {@code home}. */
        synchronized @Nullable Task next(@Nullable Task done, int home) {
            if (done != null) {
                finished.set(done.strip());
                if (finished.cardinality() == count) {
                    started.clear();
                    finished.clear();
                    turn++;
                }
                notifyAll();
            }
            while (turn < turns) {
                int strip = nearestFree(done != null && done.turn() == turn ? done.strip() : home);
                if (strip >= 0) {
                    started.set(strip);
                    return new Task(turn, strip);
                }
                try {
                    wait();
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                    throw new IllegalStateException("Interrupted", e);
                }
            }
            return null;
        }

        /** Ends the work, so that after a failure nobody waits for ever. */
        synchronized void close() {
            turn = turns;
            notifyAll();
        }

        private int nearestFree(int near) {
            int best = -1;
            for (int strip = 0; strip < count; strip++) {
                boolean ready =
                        strip % 2 == 0 || (finished.get(strip - 1) && (strip + 1 == count || finished.get(strip + 1)));
                if (ready && !started.get(strip) && (best < 0 || Math.abs(strip - near) < Math.abs(best - near))) {
                    best = strip;
                }
            }
            return best;
        }
    }
}
