package org.merit.measure.suv;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The moment that a scan "corrected to its start" is corrected to, and the rule that found it. */
public record ScanStart(double timeS, Rule rule) {
    private static final double LATE_SERIES_S = 1;
    private static final double AGREEMENT_S = 30;

    /** The evidence, best first. */
    public enum Rule {
        SERIES_TIME,
        PRIVATE_SCAN_TIME,
        FRAME_REFERENCE_TIME,
        EARLIEST_ACQUISITION_TIME
    }

    /**
     * When one slice was acquired.
     *
     * @param middleS from the start of the scan to the slice's mean activity; NaN if the scanner does not count so
     */
    public record Acquisition(double startS, double durationS, double middleS) {}

    /** Applies the first rule that holds; null if there is no time to go by. */
    public static @Nullable ScanStart find(double seriesS, double privateS, List<Acquisition> slices, Decay decay) {
        double earliest = Double.NaN;
        for (Acquisition slice : slices) {
            if (Double.isNaN(earliest) || slice.startS() < earliest) {
                earliest = slice.startS();
            }
        }
        if (!Double.isNaN(seriesS) && !(seriesS > earliest + LATE_SERIES_S)) {
            return new ScanStart(seriesS, Rule.SERIES_TIME);
        }
        if (fitsDate(privateS, earliest)) {
            return new ScanStart(privateS, Rule.PRIVATE_SCAN_TIME);
        }
        double worked = workedBack(slices, decay);
        if (worked < earliest + AGREEMENT_S / 10) {
            return new ScanStart(worked, Rule.FRAME_REFERENCE_TIME);
        }
        return Double.isNaN(earliest) ? null : new ScanStart(earliest, Rule.EARLIEST_ACQUISITION_TIME);
    }

    /** Whether a time is on the day of the acquisition, or in the hours before it across midnight. */
    public static boolean fitsDate(double timeS, double acquiredS) {
        return Math.floor(timeS / Injection.DAY_S) == Math.floor(acquiredS / Injection.DAY_S)
                || (timeS < acquiredS && acquiredS - timeS < Injection.DAY_S / 4);
    }

    /** The start that all slices point back to; NaN if they do not agree, as their times then mean something else. */
    private static double workedBack(List<Acquisition> slices, Decay decay) {
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;
        for (Acquisition slice : slices) {
            double start = slice.middleS() > 0 && slice.durationS() > 0
                    ? slice.startS() + decay.meanTimeS(slice.durationS()) - slice.middleS()
                    : Double.NaN;
            least = Math.min(least, start);
            most = Math.max(most, start);
        }
        return most - least <= AGREEMENT_S ? (least + most) / 2 : Double.NaN;
    }
}
