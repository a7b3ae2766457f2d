package org.merit.measure.radiomics.intensity;

import org.merit.core.Numbers;
import org.merit.core.Require;

/** How intensities become grey levels 1, 2, 3 and so on. */
public sealed interface Binning {
    /** Such as "32 bins". */
    String describe();

    /** Fixed bin number: floor(bins (x - min) / (max - min)) + 1, with the maximum in the last bin. */
    record Count(int bins) implements Binning {
        public Count {
            Require.between("The number of bins", bins, 2, Levels.MAX_LEVELS);
        }

        @Override
        public String describe() {
            return bins + " bins";
        }
    }

    /**
     * Fixed bin size: floor((x - start) / width) + 1. The start is the bottom of the re-segmentation range; without one,
     * 0 for SUV and otherwise the region's minimum.
     */
    record Width(double width) implements Binning {
        public Width {
            Require.positive("The bin width", width);
        }

        @Override
        public String describe() {
            return "bins of width " + Numbers.plain(width);
        }
    }

    /** A level for each whole number, as for CT, from the same start as a {@link Width}. */
    record Whole() implements Binning {
        @Override
        public String describe() {
            return "whole units";
        }
    }
}
