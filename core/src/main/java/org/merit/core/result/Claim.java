package org.merit.core.result;

import java.util.List;

/**
 * What a study supports, with the five parts that the RELAINCE guidelines ask for (Jha et al., J Nucl Med 2022;
 * 63:1288) and the evidence behind them. No part may be missing. Each is plain text, shown under its own heading.
 *
 * @param task the clinical task: detection, quantification or both
 * @param population the patients for whom the claim holds
 * @param imaging scanner, tracer, acquisition and reconstruction
 * @param extraction the observers or estimators that drew the task's information from the images
 * @param finding the figure of merit with its confidence interval, and the comparator if there is one
 * @param referenceStandard where the truth came from, and how good it is
 * @param limits what the study cannot support, such as the realism and variability of a simulation
 */
public record Claim(
        Level level,
        String task,
        String population,
        String imaging,
        String extraction,
        String finding,
        String referenceStandard,
        String limits) {
    public Claim {
        for (String part : List.of(task, population, imaging, extraction, finding, referenceStandard, limits)) {
            if (part.isBlank()) {
                throw new IllegalArgumentException("A claim needs its task, population, imaging process, extraction,"
                        + " finding, reference standard and limits");
            }
        }
    }

    /** The guidelines' classes of evaluation. A simulation supports at most a technical claim. */
    public enum Level {
        PROOF_OF_CONCEPT("proof of concept"),
        TECHNICAL("technical, task-specific"),
        CLINICAL("clinical"),
        POST_DEPLOYMENT("post-deployment");

        private final String text;

        Level(String text) {
            this.text = text;
        }

        public String text() {
            return text;
        }
    }
}
