package org.merit.io.dicom;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;

/**
 * The times of a dynamic PET series, in seconds from the injection.
 *
 * @param slices all the slices of the first frame, then those of the second, and so on
 */
public record SliceTimes(List<Acquired> slices, double halfLifeS, List<String> warnings) {
    /**
     * One slice.
     *
     * @param correctedToS the moment that its values are corrected to for decay; NaN if they are not
     */
    public record Acquired(double startS, double durationS, double correctedToS) {}

    static SliceTimes of(
            List<Slice> slices, ToDoubleFunction<Slice> startS, SuvOverrides given, @Nullable Double scanStartS) {
        SuvHeader header = new SuvRules(slices, given).quantitative();
        for (Slice slice : slices) {
            if (!(slice.durationS() > 0 && Double.isFinite(startS.applyAsDouble(slice) + slice.acquiredS()))) {
                throw new InputException(
                        slice + ": " + Tag.ACQUISITION_TIME + " or " + Tag.ACTUAL_FRAME_DURATION
                                + " is missing, so the frames' times are unknown. Convert the series to NIfTI, and give --frames.");
            }
        }
        Slice first = Collections.min(slices, Comparator.comparingDouble(startS));
        PetTimes times = new PetTimes(slices, header, given.injectedAt());
        double injectionS = scanStartS == null ? times.injectionS(first.acquiredS()) : first.acquiredS() - scanStartS;
        // An SUV has the decay in it already.
        boolean suv = List.of("GML", "CM2ML").contains(first.rescale().units());
        double[] correctedToS = suv ? new double[0] : times.correctedToS(injectionS);
        double firstS = first.acquiredS() - injectionS;
        List<Acquired> acquired = new ArrayList<>();
        for (Slice slice : slices) {
            acquired.add(new Acquired(
                    firstS + (startS.applyAsDouble(slice) - startS.applyAsDouble(first)),
                    slice.durationS(),
                    suv ? 0 : correctedToS[acquired.size()] - injectionS));
        }
        return new SliceTimes(List.copyOf(acquired), header.decay().halfLifeS(), header.warnings());
    }
}
