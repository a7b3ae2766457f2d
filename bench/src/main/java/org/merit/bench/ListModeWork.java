package org.merit.bench;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.pet.listmode.Lines;
import org.merit.pet.listmode.ListProjector;
import org.merit.pet.listmode.TimingKernel;
import org.merit.pet.projector.Columns;
import org.merit.pet.projector.EventBins;
import org.merit.pet.projector.Footprint;
import org.merit.pet.projector.LineProjector;
import org.merit.pet.projector.Projector;
import org.merit.pet.scanner.SinogramLayout;

/**
 * The list-mode work that parallelproj is timed on: a million TOF events from {@link MctWork}'s body and flat
 * background, sorted by view, radial bin, TOF bin and plane, on lines that end at the field of view.
 */
public final class ListModeWork {
    private static final int EVENTS = 1_000_000;

    /** As many steps as parallelproj takes, whose cut at 3 runs on for a layer or two: 56 along an axis. */
    private static final double REACH_SIGMAS = 3.23;

    private static final int RUNS = 5;

    private final MctWork mct = new MctWork(true);
    private final SinogramLayout layout = mct.layout();
    private final Grid grid = mct.body().grid();
    private final Footprint field = Footprint.cylinder(grid, MctWork.FOV_MM);
    private final int planes = layout.planes();
    private final int binsPerLine = planes * MctWork.TOF.count();

    /** Each event's bin, numbered in the order of sorting. */
    private final int[] events = draw();

    private ListModeWork() {}

    /** Prints CPU seconds, forward and back: for explicit lines, and then for the binned events that OSEM projects. */
    public static void main(String[] args) {
        ListModeWork work = new ListModeWork();
        Volume image =
                work.field.indicatorOn(work.field).toVolume(work.mct.body().unit());
        Lines lines = work.lines();
        float[] ones = new float[EVENTS];
        Arrays.fill(ones, 1);
        ListProjector explicit = new ListProjector(work.grid, new TimingKernel(MctWork.TOF, REACH_SIGMAS));
        Projector binned = new Projector(work.layout, work.field, Projector.knotSteps(work.layout, work.grid));
        System.out.println(cpuS(() -> explicit.forward(image, lines, Workers.ONE))
                + " " + cpuS(() -> explicit.back(ones, lines, Workers.ONE))
                + " " + cpuS(() -> work.sweep(binned, binned.prepare(image, Workers.ONE), true))
                + " "
                + cpuS(() ->
                        work.sweep(binned, Columns.zeros(work.field), false).toVolume(image.unit())));
    }

    /** The median of several runs, for the whole process. */
    private static double cpuS(Runnable work) {
        double[] seconds = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            long before = Timed.cpuNanos();
            work.run();
            seconds[run] = (Timed.cpuNanos() - before) / 1e9;
        }
        Arrays.sort(seconds);
        return seconds[RUNS / 2];
    }

    private int[] draw() {
        float[] body = mct.body().values();
        int[] voxels = IntStream.range(0, body.length).filter(n -> body[n] > 0).toArray();
        Random random = new Random(1);
        int bins = MctWork.TOF.count();
        int[] drawn = new int[EVENTS];
        for (int n = 0; n < EVENTS; n++) {
            int voxel = voxels[random.nextInt(voxels.length)];
            Vec3 at = grid.position(voxel % grid.nx(), voxel / grid.nx() % grid.ny(), 0);
            int view = random.nextInt(layout.views());
            double incidence = Math.asin(at.dot(normal(view)) / layout.radiusMm());
            int radial = (int) Math.rint(incidence * layout.detectorsPerRing() / Math.PI) + layout.radialBins() / 2;
            double measuredMm = at.dot(direction(view)) + MctWork.TOF.sigmaMm() * random.nextGaussian();
            int bin = (int) Math.max(0, Math.min(bins - 1, MctWork.TOF.coordinate(measuredMm)));
            if (random.nextDouble() < MctWork.BACKGROUND_SHARE) {
                radial = random.nextInt(layout.radialBins());
                bin = random.nextInt(bins);
            }
            drawn[n] = (view * layout.radialBins() + radial) * binsPerLine + bin * planes + random.nextInt(planes);
        }
        Arrays.sort(drawn);
        return drawn;
    }

    private Vec3 normal(int view) {
        return new Vec3(Math.cos(layout.angle(view)), Math.sin(layout.angle(view)), 0);
    }

    private Vec3 direction(int view) {
        return new Vec3(Math.sin(layout.angle(view)), -Math.cos(layout.angle(view)), 0);
    }

    private Lines lines() {
        double[] heightsMm = layout.heightsMm();
        double[] fallsMm = layout.segments().stream()
                .flatMapToDouble(segment -> IntStream.range(0, segment.planes())
                        .mapToDouble(plane -> segment.meanRingDifference() * layout.ringPitchMm() / 2))
                .toArray();
        Lines lines = new Lines(EVENTS);
        for (int n = 0; n < EVENTS; n++) {
            int view = events[n] / binsPerLine / layout.radialBins();
            int radial = events[n] / binsPerLine % layout.radialBins();
            int plane = events[n] % planes;
            double offsetMm = layout.offsetMm(radial);
            Vec3 middle = normal(view).times(offsetMm).plus(new Vec3(0, 0, heightsMm[plane]));
            Vec3 half = direction(view)
                    .minus(new Vec3(0, 0, fallsMm[plane] / layout.halfChordMm(radial)))
                    .times(Math.sqrt(MctWork.FOV_MM * MctWork.FOV_MM - offsetMm * offsetMm));
            lines.set(
                    n,
                    middle.minus(half),
                    middle.plus(half),
                    events[n] % binsPerLine / planes - MctWork.TOF.count() / 2);
        }
        return lines;
    }

    private Columns sweep(Projector projector, Columns image, boolean forward) {
        LineProjector line = projector.line();
        EventBins bins = new EventBins();
        for (int first = 0, end = 0; first < EVENTS; first = end) {
            int index = events[first] / binsPerLine;
            while (end < EVENTS && events[end] < (index + 1) * binsPerLine) {
                end++;
            }
            bins.resize(end - first);
            for (int n = first; n < end; n++) {
                bins.set(n - first, events[n] % binsPerLine / planes, events[n] % planes);
                bins.values()[n - first] = 1;
            }
            if (line.follow(index / layout.radialBins(), index % layout.radialBins())) {
                if (forward) {
                    line.forward(image, bins);
                } else {
                    line.back(bins, image);
                }
            }
        }
        return image;
    }
}
