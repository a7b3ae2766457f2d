package org.merit.pet.kinetics;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;

/** Runs a fit over the voxels of a series, a block at a time, reading the frames where they lie. */
final class Mapper {
    private static final int BLOCK = 1 << 14;

    private final List<CurveFitter> fitters;
    private final int blockSize;
    private final Model model;
    private final Grid grid;
    private final float[][] frames;
    private final boolean @Nullable [] where;
    private final Parameter[] parameters;
    private final float[][] maps;
    private final float[] slopeSe;
    private final float[] flags;

    /** With a fitter for each slice, a block is a slice. */
    Mapper(List<CurveFitter> fitters, List<Volume> series, boolean @Nullable [] where) {
        CurveFitter fitter = fitters.get(0);
        if (series.size() != fitter.frames().count()) {
            throw new IllegalArgumentException(
                    series.size() + " images do not fill " + fitter.frames().count() + " frames");
        }
        this.fitters = fitters;
        this.where = where;
        model = fitter.model();
        grid = series.get(0).grid();
        if (fitters.size() != 1 && fitters.size() != grid.nz()) {
            throw new IllegalArgumentException(fitters.size() + " fitters for " + grid.nz() + " slices");
        }
        blockSize = fitters.size() == 1 ? BLOCK : grid.nx() * grid.ny();
        frames = series.stream().map(Volume::values).toArray(float[][]::new);
        parameters = model.parameters().toArray(Parameter[]::new);
        maps = new float[parameters.length][grid.voxels()];
        slopeSe = new float[model.isGraphical() ? grid.voxels() : 0];
        flags = new float[grid.voxels()];
    }

    Maps run(Workers workers, Progress progress) {
        int blocks = (grid.voxels() - 1) / blockSize + 1;
        double[] mean = model.isGraphical() ? new double[0] : meanCurve(blocks, workers);
        Map<CurveFitter, Basis> bases = new ConcurrentHashMap<>();
        AtomicInteger done = new AtomicInteger();
        List<Integer> counts = workers.map(blocks, block -> {
            CurveFitter fitter = fitters.get(fitters.size() == 1 ? 0 : block);
            int count = model.isGraphical()
                    ? lines(block, fitter.graphical())
                    : compartments(
                            block,
                            fitter.search(bases.computeIfAbsent(fitter, one -> one.weighted(one.weights(mean)))));
            progress.update("Fitting " + model.text(), (double) done.incrementAndGet() / blocks);
            return count;
        });
        Map<Parameter, Volume> values = new EnumMap<>(Parameter.class);
        for (int n = 0; n < parameters.length; n++) {
            values.put(parameters[n], new Volume(grid, parameters[n].mapUnit(model), maps[n]));
        }
        return new Maps(
                values,
                model.isGraphical() ? new Volume(grid, model.main().mapUnit(model), slopeSe) : null,
                new Volume(grid, Unit.LABEL, flags),
                counts.stream().mapToLong(Integer::longValue).sum());
    }

    private int lines(int block, Graphical plot) {
        int from = model == Model.PATLAK ? plot.first() : 0;
        double[] x = new double[frames.length];
        double[] y = new double[frames.length];
        return each(block, from, (at, curve) -> {
            plot.points(curve, from, x, y);
            Graphical.Line line = plot.line(x, y);
            maps[0][at] = (float) line.slope();
            maps[1][at] = (float) line.intercept();
            slopeSe[at] = (float) line.slopeSe();
            flags[at] = Double.isFinite(line.slope()) ? 0 : Maps.UNDEFINED;
        });
    }

    private int compartments(int block, Search search) {
        return each(block, 0, (at, curve) -> {
            Rates rates = search.fit(curve, false);
            boolean bound = search.tooFast();
            for (int n = 0; n < parameters.length; n++) {
                double value = rates.value(parameters[n]);
                maps[n][at] = Double.isFinite(value) ? (float) value : Float.NaN;
                bound |= parameters[n].compareTo(Parameter.VB) < 0 && Uncertainty.isAtLimit(rates, parameters[n]);
            }
            int flag = (bound ? Maps.AT_BOUND : 0)
                    | (Double.isFinite(rates.value(model.main())) ? 0 : Maps.UNDEFINED)
                    | (search.converged() ? 0 : Maps.NOT_CONVERGED);
            flags[at] = flag;
        });
    }

    private double[] meanCurve(int blocks, Workers workers) {
        double[] mean = new double[frames.length];
        long count = 0;
        List<double[]> sums = workers.map(blocks, block -> {
            double[] sum = new double[frames.length + 1];
            each(block, 0, (at, curve) -> {
                for (int n = 0; n < curve.length; n++) {
                    sum[n] += curve[n];
                }
                sum[curve.length]++;
            });
            return sum;
        });
        for (double[] sum : sums) {
            Arrays.setAll(mean, n -> mean[n] + sum[n]);
            count += (long) sum[frames.length];
        }
        for (int n = 0; n < mean.length; n++) {
            mean[n] /= (double) Math.max(1, count);
        }
        return mean;
    }

    private interface Visitor {
        void visit(int at, double[] curve);
    }

    /** Visits a block's wanted voxels, with their frames from {@code from} on, and counts them. */
    private int each(int block, int from, Visitor visitor) {
        double[] curve = new double[frames.length];
        int count = 0;
        for (int at = block * blockSize; at < Math.min(flags.length, (block + 1) * blockSize); at++) {
            double size = where == null || where[at] ? gather(at, from, curve) : 0;
            if (!Double.isFinite(size)) {
                flags[at] = Maps.UNDEFINED;
                for (float[] map : maps) {
                    map[at] = Float.NaN;
                }
            } else if (size > 0) {
                visitor.visit(at, curve);
            }
            count += size == 0 ? 0 : 1;
        }
        return count;
    }

    private double gather(int at, int from, double[] curve) {
        double size = 0;
        for (int n = from; n < curve.length; n++) {
            curve[n] = frames[n][at];
            size += Math.abs(curve[n]);
        }
        return size;
    }
}
