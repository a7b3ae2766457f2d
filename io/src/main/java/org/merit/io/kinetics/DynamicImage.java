package org.merit.io.kinetics;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Mask;
import org.merit.core.image.Vec3;
import org.merit.core.result.Result;
import org.merit.io.Archives;
import org.merit.io.InputFiles;
import org.merit.io.dicom.DicomSeries;
import org.merit.io.dicom.DicomStack;
import org.merit.io.dicom.SliceTimes;
import org.merit.io.dicom.SuvOverrides;
import org.merit.io.image.FoundImage;
import org.merit.io.image.ImageOptions;
import org.merit.io.image.Images;
import org.merit.io.image.LoadedImage;
import org.merit.io.image.OpenImage;
import org.merit.pet.kinetics.Frames;
import org.merit.pet.kinetics.Readings;

/**
 * A 4D image with its times, corrected for decay to the injection.
 *
 * @param slices the frames of each slice. They differ when the bed moves during a frame
 */
public record DynamicImage(LoadedImage image, ScanFacts facts, List<Frames> slices, List<Result.Input> inputs) {
    /** Times, and for each slice and frame the moment that it is corrected to. */
    private record Timing(ScanFacts facts, List<Frames> slices, List<SliceTimes.Acquired> acquired) {
        Frames of(int slice) {
            return slices.isEmpty() ? facts.frames() : slices.get(slice);
        }

        double factor(int slice, int frame) {
            return acquired.isEmpty()
                    ? Correction.factor(of(slice), frame, facts.correctedToMin())
                    : Correction.factor(
                            of(slice),
                            frame,
                            acquired.get(frame * slices.size() + slice).correctedToS() / 60);
        }
    }

    /** Times are read and checked before the voxels. */
    public static DynamicImage read(Path path, ScanOptions options, Workers workers, Consumer<String> warnings) {
        return Images.withOne(path, options.series(), workers, warnings, found -> {
            List<Result.Input> inputs = new ArrayList<>();
            Timing timing = found.dicom()
                    .map(series -> ofDicom(series, found, options, warnings))
                    .orElseGet(() -> new Timing(ofFile(found, options, inputs, warnings), List.of(), List.of()));
            int count = timing.facts().frames().count();
            timing.factor(0, count - 1);
            OpenImage open = found.open(ImageOptions.NONE, workers);
            LoadedImage image = open.stored();
            image.warnings().forEach(warnings);
            if (image.frames().size() != count) {
                throw new InputException("It has " + image.frames().size() + " frames, but there are times for " + count
                                + ". Check that the times are this image's.")
                        .in(found.title());
            }
            correct(image, timing, workers);
            inputs.addAll(0, open.inputs(workers));
            Consumer<String> warn = text -> warnings.accept(found.title() + ": " + text);
            ActivityUnit own = image.units() == null ? null : ActivityUnit.stated(image.units());
            ActivityUnit stated = ScanFacts.unit(own, timing.facts().unit(), "the sidecar's", warn);
            return new DynamicImage(
                    image,
                    timing.facts().withUnit(ScanFacts.unit(stated, options.units(), "--units", warn)),
                    IntStream.range(0, image.grid().nz()).mapToObj(timing::of).toList(),
                    inputs);
        });
    }

    /** A region's mean over its finite voxels, at the mean times of its slices. Empty if it has none. */
    public Optional<Region> region(Mask mask) {
        return region(mask.label(), voxels(mask));
    }

    /** The indices of a region's voxels. */
    public int[] voxels(Mask mask) {
        Grid grid = image.grid();
        Grid block = mask.inside().grid();
        Vec3 corner = grid.indexOf(block.origin());
        int x = (int) Math.round(corner.x());
        int y = (int) Math.round(corner.y());
        int z = (int) Math.round(corner.z());
        float[] inside = mask.inside().values();
        IntBinaryOperator row = (j, k) -> grid.index(x, y + j, z + k);
        return IntStream.range(0, inside.length)
                .filter(at -> inside[at] > 0)
                .map(at -> row.applyAsInt(at / block.nx() % block.ny(), at / block.nx() / block.ny()) + at % block.nx())
                .toArray();
    }

    /** As {@link #region(Mask)}, for voxels by their index. */
    public Optional<Region> region(String name, int[] voxels) {
        double[] means = image.frames().stream()
                .mapToDouble(frame -> mean(frame.values(), voxels))
                .toArray();
        if (Arrays.stream(means).allMatch(Double::isNaN)) {
            return Optional.empty();
        }
        return Optional.of(new Region(name, Readings.ofFrames(meanFrames(voxels), means)));
    }

    /** Whether all slices have the same times. */
    public boolean isOneBed() {
        return slices.stream().allMatch(slices.get(0)::equals);
    }

    private static double mean(float[] values, int[] voxels) {
        double sum = 0;
        int count = 0;
        for (int at : voxels) {
            if (Float.isFinite(values[at])) {
                sum += values[at];
                count++;
            }
        }
        return sum / count;
    }

    private Frames meanFrames(int[] voxels) {
        if (isOneBed()) {
            return slices.get(0);
        }
        int[] counts = new int[slices.size()];
        int area = image.grid().nx() * image.grid().ny();
        Arrays.stream(voxels).forEach(at -> counts[at / area]++);
        double[] starts = new double[slices.get(0).count()];
        double[] ends = new double[starts.length];
        for (int k = 0; k < counts.length; k++) {
            for (int n = 0; n < starts.length; n++) {
                starts[n] += slices.get(k).get(n).startMin() * counts[k] / voxels.length;
                ends[n] += slices.get(k).get(n).endMin() * counts[k] / voxels.length;
            }
        }
        return new Frames(Frames.of(starts, ends).list(), facts.frames().decayPerMin());
    }

    private static void correct(LoadedImage image, Timing timing, Workers workers) {
        int area = image.grid().nx() * image.grid().ny();
        workers.forEach(image.frames().size(), frame -> {
            float[] values = image.frames().get(frame).values();
            for (int k = 0; k < image.grid().nz(); k++) {
                double factor = timing.factor(k, frame);
                for (int at = k * area; factor != 1 && at < (k + 1) * area; at++) {
                    values[at] = (float) (values[at] * factor);
                }
            }
        });
    }

    private static ScanFacts ofFile(
            FoundImage found, ScanOptions options, List<Result.Input> inputs, Consumer<String> warnings) {
        options.refuseClock();
        Path given = options.frames();
        boolean json = given != null && CurveTable.name(given).endsWith(".json");
        Path sidecar = given != null && json ? given : Sidecar.beside(found.place());
        Frames frames = given == null || json ? null : frames(given, options, inputs);
        if (json || Files.isRegularFile(sidecar)) {
            ScanFacts facts = Sidecar.read(sidecar, frames, options, warnings);
            inputs.add(InputFiles.describe(sidecar));
            return facts;
        }
        if (frames == null) {
            throw new InputException("Its frames' times are unknown. Give --frames a table with start_min and end_min,"
                            + " or put the BIDS sidecar " + sidecar.getFileName() + " beside it.")
                    .in(found.title());
        }
        return ScanFacts.plain(frames, null, options);
    }

    /** The rows are the image's frames, so they keep their order. */
    private static Frames frames(Path path, ScanOptions options, List<Result.Input> inputs) {
        TimedTable table = new TimedTable(path, options.timeUnit(), false);
        inputs.add(InputFiles.describe(table.table().file()));
        return table.frames(IntStream.range(0, table.table().size()).toArray(), options.scanStartMin());
    }

    private static Timing ofDicom(
            DicomSeries series, FoundImage found, ScanOptions options, Consumer<String> warnings) {
        if (options.frames() != null || options.correctedTo() != null || options.halfLifeS() != null) {
            throw new InputException("DICOM gives its own frames, decay correction and half-life. Leave out --frames,"
                            + " --corrected-to and the isotope; or if its header is wrong, convert it to NIfTI first.")
                    .in(found.title());
        }
        DicomStack stack = series.stack();
        Double startS = options.scanStartMin() == null ? null : 60 * options.scanStartMin();
        SliceTimes times =
                stack.sliceTimes(new SuvOverrides(null, null, null, null, options.injectedAt(), null), startS);
        times.warnings().forEach(text -> warnings.accept(Archives.named(found.place(), text)));
        int nz = stack.grid().nz();
        List<Frames> slices = new ArrayList<>();
        for (int k = 0; k < nz; k++) {
            double[] starts = new double[stack.frames()];
            double[] ends = new double[starts.length];
            for (int n = 0; n < starts.length; n++) {
                SliceTimes.Acquired one = times.slices().get(n * nz + k);
                starts[n] = one.startS() / 60;
                ends[n] = (one.startS() + one.durationS()) / 60;
                // Some scanners round the starts to a second.
                if (n > 0 && starts[n] < ends[n - 1] && starts[n] >= ends[n - 1] - 1.001 / 60) {
                    starts[n] = ends[n - 1];
                }
            }
            try {
                slices.add(Frames.of(starts, ends).withHalfLifeS(times.halfLifeS()));
            } catch (InputException e) {
                throw new InputException(e.getMessage() + " The series may be gated, not dynamic.", e)
                        .in(found.title());
            }
        }
        Frames first = Collections.min(
                slices, Comparator.comparingDouble(frames -> frames.get(0).startMin()));
        double correctedToMin = times.slices().get(0).correctedToS() / 60;
        return new Timing(new ScanFacts(null, first, correctedToMin, true, Double.NaN), slices, times.slices());
    }
}
