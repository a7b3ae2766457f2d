package org.merit.stats.nogold.verdict;

import java.util.List;

/** What would help the data to carry a ranking. Methods and cases are numbered as in the readings. */
public sealed interface Remedy {
    /** More patients: roughly this many in all if the lead is real, or 0 when the data give no estimate. */
    record MorePatients(int patients) implements Remedy {}

    /** More resamples: at least this many. */
    record MoreResamples(int resamples) implements Remedy {}

    /** A further method whose errors have another source, such as another scan or a manual reading. */
    record AnotherMethod() implements Remedy {}

    /** Analyse logarithms, or, if these are logarithms, a stronger transform. */
    record Logarithms() implements Remedy {}

    /** Noise shrinks with the value: if these are logarithms, analyse the plain values. */
    record PlainValues() implements Remedy {}

    /** Straighten one of these methods with a calibration curve, or leave it out. */
    record Straighten(List<Integer> methods) implements Remedy {}

    /** Look for failures of the method, starting with this case. */
    record InspectCase(int method, int worstCase) implements Remedy {}

    /** Mend the bounds, widen the priors, or do without the outside knowledge. */
    record ReviseKnowledge() implements Remedy {}

    /** A cohort whose true values are skewed, flat or in two groups. */
    record WiderCohort() implements Remedy {}

    /** Cases of known truth, or slopes from a phantom, which fix what the shape of the truth cannot. */
    record KnownTruth() implements Remedy {}
}
