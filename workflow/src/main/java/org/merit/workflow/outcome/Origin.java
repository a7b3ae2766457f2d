package org.merit.workflow.outcome;

/**
 * Where scores came from, in whole sentences for the claim.
 *
 * @param extraction how the scores were made
 * @param limits what that leaves open
 * @param independent no model saw these patients, even in other folds; only then can the claim be a clinical one
 * @param varianceFactor multiplies every variance that involves a score; above 1 for cross-validated scores
 */
public record Origin(String extraction, String limits, boolean independent, double varianceFactor) {
    /** Scores that the user brought. */
    static Origin given(String methods, boolean frozen) {
        return new Origin(
                "Finished scores from " + methods + ".",
                frozen
                        ? "The methods are stated to have been fixed before these patients were seen."
                        : "A method that was fitted, tuned or chosen on these patients looks better than it is; if none was, state that with --frozen.",
                frozen,
                1);
    }

    /** Such scores come from several models, so they have no hazard ratio, and no sign that the user could mend. */
    boolean isCrossValidated() {
        return varianceFactor > 1;
    }
}
