package org.merit.pet.simulation;

import org.jspecify.annotations.Nullable;
import org.merit.core.Require;
import org.merit.pet.scan.Isotope;

/** How much is injected and how long the scan takes, as a user gives it. */
public sealed interface Dose {
    /** Above this, a scan's prompts would not fit in a laptop's memory. */
    double MAX_TRUE_COUNTS = 2e9;

    Isotope isotope();

    /**
     * The true counts of the reference patient. Every patient gets the activity and time that give the reference
     * these, so a heavier one gives fewer.
     *
     * @param durationS null for 180 s, or longer if that would take more than the isotope's usual activity
     */
    record TrueCounts(double counts, @Nullable Double durationS, Isotope isotope) implements Dose {
        public TrueCounts {
            Require.between("true_counts", counts, 1, MAX_TRUE_COUNTS);
            if (durationS != null) {
                Require.between("duration_s", durationS, 0.1, 7200);
            }
        }

        /** Of fluorine-18. */
        public TrueCounts(double counts, @Nullable Double durationS) {
            this(counts, durationS, Isotope.F18);
        }
    }

    /** An injected activity, and a scan that starts so many minutes later. */
    record Activity(double activityMBq, double durationS, double uptakeMin, Isotope isotope) implements Dose {
        public Activity {
            Require.between("activity_mbq", activityMBq, 1e-6, isotope.mostMBq());
            Require.between("duration_s", durationS, 0.1, 7200);
            Require.between(
                    isotope == Isotope.F18 ? "uptake_min" : "For " + isotope.label() + ", uptake_min",
                    uptakeMin,
                    0,
                    isotope.latestUptakeMin());
        }

        /** Of fluorine-18. */
        public Activity(double activityMBq, double durationS, double uptakeMin) {
            this(activityMBq, durationS, uptakeMin, Isotope.F18);
        }
    }
}
