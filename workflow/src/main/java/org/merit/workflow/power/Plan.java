package org.merit.workflow.power;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.stats.power.Hypothesis;
import org.merit.stats.power.PowerModel;
import org.merit.stats.study.Cases;

/**
 * One kind of study, ready to be sized and described.
 *
 * @param readers the numbers to size it for, the leading one first
 * @param leastReaders the fewest that the model allows; 0 if it holds only for the numbers given
 * @param test as in "analysed by …"
 * @param basis a sentence on where the variances came from
 */
record Plan(
        Hypothesis hypothesis,
        PowerModel model,
        List<Integer> readers,
        int leastReaders,
        Quantity quantity,
        Sampling sampling,
        String test,
        String basis) {
    /**
     * What the study estimates.
     *
     * @param against the value that it is compared with; null for a difference, which is compared with 0
     */
    record Quantity(String title, @Nullable Double against) {
        static Quantity difference(String figure, String between) {
            return new Quantity(figure + " " + between, null);
        }

        String name() {
            return against == null ? "difference in " + title : title;
        }
    }

    /**
     * What the study's size is counted in.
     *
     * @param diseasedShare NaN where it is unknown or has no meaning
     */
    record Sampling(String unit, double diseasedShare) {
        static final Sampling CASES = new Sampling("case", Double.NaN);

        /** As in a pilot, whose classes are counted only if it has both and one case a patient. */
        static Sampling of(Cases cases) {
            if (cases.clustered()) {
                return new Sampling("patient", Double.NaN);
            }
            return cases.normalCount() == 0 || cases.diseasedCount() == 0
                    ? CASES
                    : new Sampling("case", (double) cases.diseasedCount() / cases.size());
        }

        long diseased(int cases) {
            return Math.round(cases * diseasedShare);
        }
    }
}
