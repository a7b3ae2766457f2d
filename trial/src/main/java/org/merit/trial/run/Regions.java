package org.merit.trial.run;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.core.image.Grid;
import org.merit.core.image.Resampling;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.measure.Site;
import org.merit.measure.TrueOutline;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.Tissue;
import org.merit.trial.run.Truth.KnownLesion;

/** The voxels of one patient that the image figures read. They are found once, so that an image costs a few passes over the body. */
final class Regions {
    private static final List<Tissue> ORGANS = List.of(Tissue.LUNG, Tissue.LIVER, Tissue.MUSCLE);

    /** A lesion's background lies this far beyond its radius, and no region comes nearer than the first to any lesion. */
    private static final double CLEAR_MM = 8;

    private static final double BACKGROUND_MM = 24;
    private static final int FEWEST_VOXELS = 10;

    private final List<Site> sites;
    private final int[] body;
    private final List<int[]> organs;
    private final List<int[]> backgrounds;
    private final Values truth;

    /**
     * Finds the regions.
     *
     * @param activity from {@link Nmse#truth}
     * @param tissues from {@link #tissues}, on the same grid
     */
    Regions(Volume activity, Volume tissues, List<KnownLesion> lesions, List<Site> sites) {
        this.sites = sites;
        Grid grid = activity.grid();
        float[] labels = tissues.values();
        body = IntStream.range(0, grid.voxels())
                .filter(i -> activity.values()[i] > 0)
                .toArray();
        BitSet near = new BitSet();
        lesions.forEach(lesion -> around(grid, lesion, CLEAR_MM).forEach(near::set));
        organs = ORGANS.stream()
                .map(organ -> Arrays.stream(body)
                        .filter(i -> labels[i] == organ.label() && !near.get(i))
                        .toArray())
                .toList();
        backgrounds = lesions.stream()
                .map(lesion -> background(
                        around(grid, lesion, BACKGROUND_MM)
                                .filter(i -> labels[i] > 0 && !near.get(i))
                                .toArray(),
                        labels,
                        lesion.organ()))
                .toList();
        truth = values(
                activity,
                lesions.stream()
                        .mapToDouble(lesion -> lesion.uptake().suvMean())
                        .toArray());
    }

    /** The label of each voxel that one tissue fills, and zero elsewhere. In such a voxel the labels have no variance. */
    static Volume tissues(Patient patient, Grid grid) {
        Volume squares = Volume.zeros(patient.labels().grid(), Unit.FRACTION);
        Volume plain = Volume.zeros(patient.labels().grid(), Unit.FRACTION);
        float[] labels = patient.labels().values();
        int other = Tissue.values().length;
        for (int i = 0; i < labels.length; i++) {
            plain.values()[i] = Math.min(labels[i], other);
            squares.values()[i] = plain.values()[i] * plain.values()[i];
        }
        Volume means = Resampling.byOverlap(plain, grid);
        float[] meanSquares = Resampling.byOverlap(squares, grid).values();
        float[] values = means.values();
        for (int i = 0; i < values.length; i++) {
            int label = Math.round(values[i]);
            double spread = meanSquares[i] - 2.0 * label * values[i] + label * label;
            values[i] = spread < 0.01 && label < other ? label : 0;
        }
        return means;
    }

    Values truth() {
        return truth;
    }

    Values of(Volume image) {
        return values(
                image,
                sites.stream()
                        .mapToDouble(site -> Measuring.isCovered(site)
                                ? site.measure(image, new TrueOutline()).suvMean()
                                : Double.NaN)
                        .toArray());
    }

    private Values values(Volume image, double[] lesionSuv) {
        float[] all = image.values();
        float[] inBody = new float[body.length];
        for (int i = 0; i < body.length; i++) {
            inBody[i] = all[body[i]];
        }
        double cnr = finiteMean(IntStream.range(0, lesionSuv.length).mapToDouble(n -> {
            int[] voxels = backgrounds.get(n);
            double mean = mean(all, voxels);
            double squares = Arrays.stream(voxels)
                    .mapToDouble(i -> (all[i] - mean) * (all[i] - mean))
                    .sum();
            return (lesionSuv[n] - mean) / Math.sqrt(squares / (voxels.length - 1));
        }));
        return new Values(
                image.grid(),
                inBody,
                lesionSuv,
                cnr,
                organs.stream().mapToDouble(voxels -> mean(all, voxels)).toArray());
    }

    /** What is kept of one image. */
    static final class Values {
        private final Grid grid;
        private final float[] body;
        private final double[] lesionSuv;
        private final double cnr;
        private final double[] organSuv;
        private double medianSquare = Double.NaN;

        Values(Grid grid, float[] body, double[] lesionSuv, double cnr, double[] organSuv) {
            this.grid = grid;
            this.body = body;
            this.lesionSuv = lesionSuv;
            this.cnr = cnr;
            this.organSuv = organSuv;
        }

        /**
         * A figure of this image x against another r, or NaN if it has none. NMSE is sum (x - r)^2 / sum r^2, and its
         * median form is median (x - r)^2 / median r^2. A bias is a region's mean in x over that in r, less 1. CNR is
         * (lesion's mean - background's mean) / background's SD. Lesions are averaged.
         */
        double figure(ImageFigure figure, Values base) {
            boolean sameVoxels = grid.matches(base.grid);
            double value = switch (figure.kind()) {
                case NMSE -> sameVoxels ? nmse(base.body) : Double.NaN;
                case NMSE_MEDIAN -> sameVoxels ? medianSquaredDifference(base.body) / base.medianSquare() : Double.NaN;
                case CNR -> !figure.againstReference() ? cnr : base.cnr > 0 ? cnr / base.cnr - 1 : Double.NaN;
                case LESION_BIAS ->
                    finiteMean(IntStream.range(0, lesionSuv.length)
                            .mapToDouble(n -> lesionSuv[n] / base.lesionSuv[n] - 1));
                case LUNG_BIAS -> bias(Tissue.LUNG, base);
                case LIVER_BIAS -> bias(Tissue.LIVER, base);
                case MUSCLE_BIAS -> bias(Tissue.MUSCLE, base);
            };
            return Double.isFinite(value) ? value : Double.NaN;
        }

        private double bias(Tissue organ, Values base) {
            double expected = base.organSuv[ORGANS.indexOf(organ)];
            return expected > Float.MIN_NORMAL ? organSuv[ORGANS.indexOf(organ)] / expected - 1 : Double.NaN;
        }

        private double nmse(float[] base) {
            double errors = 0;
            double squares = 0;
            for (int i = 0; i < body.length; i++) {
                double value = base[i];
                errors += (body[i] - value) * (body[i] - value);
                squares += value * value;
            }
            return errors / squares;
        }

        private double medianSquare() {
            if (Double.isNaN(medianSquare)) {
                medianSquare = medianSquaredDifference(new float[body.length]);
            }
            return medianSquare;
        }

        /** The lower median, without a sort: floats from zero up are in the order of their bits, which two counts narrow down. */
        private double medianSquaredDifference(float[] base) {
            if (body.length == 0) {
                return Double.NaN;
            }
            int rank = (body.length - 1) / 2;
            int found = 0;
            for (int shift = 16; shift >= 0; shift -= 16) {
                int[] counts = new int[1 << 16];
                for (int i = 0; i < body.length; i++) {
                    int bits = Float.floatToRawIntBits(Math.abs(body[i] - base[i])) >>> shift;
                    if (bits >>> 16 == found) {
                        counts[bits & 0xffff]++;
                    }
                }
                int digit = 0;
                while (rank >= counts[digit]) {
                    rank -= counts[digit++];
                }
                found = (found << 16) | digit;
            }
            double median = Float.intBitsToFloat(found);
            return median * median;
        }
    }

    /** Those of a shell's voxels that hold the lesion's own organ, or else the commonest tissue. */
    private static int[] background(int[] shell, float[] labels, String organ) {
        int[] counts = new int[Tissue.values().length];
        Arrays.stream(shell).forEach(i -> counts[(int) labels[i]]++);
        int host = Stream.of(Tissue.values())
                .max(Comparator.comparing((Tissue tissue) -> tissue.name().equalsIgnoreCase(organ.replace('-', '_')))
                        .thenComparingInt(tissue -> counts[tissue.label()]))
                .orElseThrow()
                .label();
        return Arrays.stream(shell).filter(i -> labels[i] == host).toArray();
    }

    /** The voxels whose centres are within a margin of the sphere of a lesion's volume. */
    private static IntStream around(Grid grid, KnownLesion lesion, double marginMm) {
        double radiusMm = lesion.diameterMm() / 2 + marginMm;
        Vec3 centre = grid.indexOf(lesion.centre());
        IntFunction<IntStream> along = axis ->
                IntStream.rangeClosed((int) Math.max(0, centre.get(axis) - radiusMm / grid.spacingMm(axis)), (int)
                        Math.min(grid.size(axis) - 1, centre.get(axis) + radiusMm / grid.spacingMm(axis)));
        return along.apply(2)
                .flatMap(k -> along.apply(1)
                        .flatMap(j -> along.apply(0)
                                .filter(i -> grid.position(i, j, k)
                                                .minus(lesion.centre())
                                                .length()
                                        <= radiusMm)
                                .map(i -> grid.index(i, j, k))));
    }

    private static double mean(float[] values, int[] voxels) {
        double sum = 0;
        for (int voxel : voxels) {
            sum += values[voxel];
        }
        return voxels.length < FEWEST_VOXELS ? Double.NaN : sum / voxels.length;
    }

    private static double finiteMean(DoubleStream values) {
        return values.filter(Double::isFinite).average().orElse(Double.NaN);
    }
}
