package org.merit.trial.analysis;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.merit.trial.study.Arm;
import org.merit.trial.study.Study;

/** Two arms whose difference is the first minus the second. */
public record Pair(Arm first, Arm second) {
    /**
     * Every arm against the reference, then the methods at each dose and the doses of each method. The reference's
     * method or dose comes second, and otherwise the earlier method or the higher dose does.
     */
    public static List<Pair> of(Study study) {
        return of(study.arms(), study.compare().reference());
    }

    /** The same for any arms, each method's doses rising. */
    public static List<Pair> of(List<Arm> arms, Arm reference) {
        Set<Pair> pairs = new LinkedHashSet<>();
        arms.stream().filter(arm -> !arm.equals(reference)).forEach(arm -> pairs.add(new Pair(arm, reference)));
        for (int i = 0; i < arms.size(); i++) {
            Arm earlier = arms.get(i);
            for (Arm later : arms.subList(i + 1, arms.size())) {
                if (earlier.dose().equals(later.dose())) {
                    pairs.add(
                            later.method().equals(reference.method())
                                    ? new Pair(earlier, later)
                                    : new Pair(later, earlier));
                } else if (earlier.method().equals(later.method())) {
                    pairs.add(
                            earlier.dose().equals(reference.dose())
                                    ? new Pair(later, earlier)
                                    : new Pair(earlier, later));
                }
            }
        }
        return List.copyOf(pairs);
    }

    @SuppressWarnings("ArgumentSelectionDefectChecker") // the swap is the point
    Pair reversed() {
        return new Pair(second, first);
    }
}
