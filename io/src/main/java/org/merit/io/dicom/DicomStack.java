package org.merit.io.dicom;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.SuvKind;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;

/** A series in order: one or more time frames or gates on one grid. Its pixels are read on request. */
public final class DicomStack {
    private final Grid grid;
    private final List<Slice> slices;
    private final List<String> warnings = new ArrayList<>();

    /** When a frame began, counting from the first, and how long it lasted. NaN where the files do not say. */
    public record FrameTime(double startS, double durationS) {}

    DicomStack(List<Slice> unordered) {
        Stacking stacking = Stacking.of(unordered, warnings::add);
        grid = stacking.grid();
        slices = stacking.slices();
        Slice first = slices.get(0);
        int expected = (int) first.number(Tag.NUMBER_OF_SLICES);
        if (grid.nz() < expected) {
            warnings.add(first + ": the series has " + grid.nz() + " of the " + expected + " slices that "
                    + Tag.NUMBER_OF_SLICES + " gives. It was cropped, or files are missing at an end.");
        }
    }

    /** Columns, rows, and slices along the cross product of those two directions. */
    public Grid grid() {
        return grid;
    }

    /** The number of time frames or gates. */
    public int frames() {
        return slices.size() / grid.nz();
    }

    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** The unit of the stored values in DICOM's words, such as BQML, PROPCNTS or HU; null if unknown or mixed. */
    public @Nullable String units() {
        String units = slices.get(0).rescale().units();
        for (Slice slice : slices) {
            if (!slice.rescale().units().equals(units)) {
                return null;
            }
        }
        return units.isEmpty() ? null : units;
    }

    /** Each frame's time, from its earliest slice. */
    public List<FrameTime> times() {
        List<Slice> earliest =
                IntStream.range(0, frames()).mapToObj(this::earliest).toList();
        Slice first = earliest.get(0);
        ToDoubleFunction<Slice> start = startS();
        return earliest.stream()
                .map(slice -> new FrameTime(start.applyAsDouble(slice) - start.applyAsDouble(first), slice.durationS()))
                .toList();
    }

    /**
     * When each slice of a PET series was acquired, from the injection.
     *
     * @param scanStartS when the first frame began after the injection; null to go by the injection's time
     * @throws InputException if the series is not quantitative or lacks its times
     */
    public SliceTimes sliceTimes(SuvOverrides overrides, @Nullable Double scanStartS) {
        return SliceTimes.of(slices, startS(), overrides, scanStartS);
    }

    /**
     * Works out how to turn the stored values into SUV.
     *
     * @throws InputException if that is not possible, saying why and what the user can supply
     */
    public SuvScaling suv(SuvKind kind, SuvOverrides overrides) {
        return new SuvRules(slices, overrides).scaling(kind);
    }

    /** Reads all frames: as SUV with a scaling from {@link #suv}, or with null in their stored unit. */
    public List<Volume> read(@Nullable SuvScaling suv, Workers workers) {
        return read(0, frames(), suv, workers);
    }

    /** Reads only one frame, counting from 0. */
    public Volume read(int frame, @Nullable SuvScaling suv, Workers workers) {
        return read(Objects.checkIndex(frame, frames()), 1, suv, workers).get(0);
    }

    private List<Volume> read(int firstFrame, int count, @Nullable SuvScaling suv, Workers workers) {
        int start = firstFrame * grid.nz();
        Map<DicomFile, List<Integer>> byFile = new LinkedHashMap<>();
        for (int i = start; i < start + count * grid.nz(); i++) {
            byFile.computeIfAbsent(slices.get(i).file(), file -> new ArrayList<>())
                    .add(i);
        }
        List<List<Integer>> jobs = List.copyOf(byFile.values());
        List<Volume> volumes = allocate(count, suv == null ? storedUnit() : suv.unit());
        // Threads share the files if there are many, and otherwise the frames of each file.
        PixelFormat format = slices.get(start).format();
        Workers overFiles = format.frames() == 1 ? workers : Workers.ONE;
        int batches = Math.min(jobs.size(), 4 * overFiles.threads());
        overFiles.forEach(batches, batch -> {
            byte[] room = new byte[(int) Math.min(format.bytes(), 1 << 20)];
            for (int job = batch; job < jobs.size(); job += batches) {
                List<Integer> places = jobs.get(job);
                Slice any = slices.get(places.get(0));
                Pixels pixels = new Pixels(any.file(), any.format(), room);
                if (places.size() == 1) {
                    fill(volumes, start, places.get(0), pixels, suv);
                } else {
                    workers.forEach(places.size(), i -> fill(volumes, start, places.get(i), pixels, suv));
                }
            }
        });
        return volumes;
    }

    private void fill(List<Volume> volumes, int start, int place, Pixels pixels, @Nullable SuvScaling suv) {
        Slice slice = slices.get(place);
        double factor = suv == null ? 1 : suv.factor(place);
        double slope = slice.rescale().slope() * factor;
        double intercept = slice.rescale().intercept() * factor;
        if (!(Math.max(Math.abs(slope), Math.abs(intercept)) < 1e28)) {
            throw slice.file()
                    .dataset()
                    .fault(Tag.RESCALE_SLOPE, "or its intercept is absurdly large. Export the file again.");
        }
        float[] values = volumes.get((place - start) / grid.nz()).values();
        pixels.rescale(slice.frame(), slope, intercept, values, grid.index(0, 0, place % grid.nz()));
    }

    private List<Volume> allocate(int count, Unit unit) {
        long bytes = 4L * grid.voxels() * count;
        if (bytes > 0.75 * Runtime.getRuntime().maxMemory()) {
            throw new InputException(slices.get(0) + ": the series needs " + (bytes >> 20) + " MiB (" + grid.describe()
                    + (count > 1 ? ", " + count + " frames). Choose one with --frame, or give" : "). Give")
                    + " Java more memory with -Xmx.");
        }
        List<Volume> volumes = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            volumes.add(Volume.zeros(grid, unit));
        }
        return List.copyOf(volumes);
    }

    private Unit storedUnit() {
        String suvType = slices.get(0).rescale().suvType();
        return switch (Objects.requireNonNullElse(units(), "")) {
            case "BQML" -> Unit.BQ_PER_ML;
            case "HU" -> Unit.HOUNSFIELD;
            case "1CM" -> Unit.PER_CM;
            case "GML" -> SuvRules.kindOf(suvType).map(Unit::of).orElse(Unit.UNKNOWN);
            case "CM2ML" -> Unit.SUV_SURFACE_AREA;
            default -> Unit.UNKNOWN;
        };
    }

    private List<Slice> frame(int frame) {
        return slices.subList(frame * grid.nz(), (frame + 1) * grid.nz());
    }

    private Slice earliest(int frame) {
        return Collections.min(frame(frame), Comparator.comparingDouble(Slice::acquiredS));
    }

    /** Some scanners give all frames one acquisition time, and count their starts in FrameReferenceTime. */
    private ToDoubleFunction<Slice> startS() {
        boolean counted = frames() > 1
                && !(earliest(frames() - 1).acquiredS() > earliest(0).acquiredS());
        return counted ? DicomStack::countedStartS : Slice::acquiredS;
    }

    private static double countedStartS(Slice slice) {
        double referenceS = slice.number(Tag.FRAME_REFERENCE_TIME) / 1000;
        return PetTimes.countsFrameStarts(slice) ? referenceS : referenceS - slice.durationS() / 2;
    }
}
