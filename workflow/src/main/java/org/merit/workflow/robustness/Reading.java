package org.merit.workflow.robustness;

/**
 * The features of one region of one row.
 *
 * @param copy which perturbed copy it is, or empty
 * @param units the image's; empty in a feature table
 * @param values NaN where undefined
 */
@SuppressWarnings("ArrayRecordComponent")
record Reading(Protocol protocol, Design.Row row, String label, String copy, String units, double[] values) {
    Reading labelled(String other) {
        return new Reading(protocol, row, other, copy, units, values);
    }
}
