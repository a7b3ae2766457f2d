package org.merit.workflow.outcome;

/**
 * What a claim needs and a table cannot show. Whatever is not stated is empty.
 *
 * @param outcome what the event is, and how it was established
 * @param frozen the methods were fixed before these patients were seen
 * @param simulated the patients or their outcomes are not real
 */
public record ClaimFacts(String population, String imaging, String outcome, boolean frozen, boolean simulated) {
    public static final ClaimFacts NONE = new ClaimFacts("", "", "", false, false);
}
