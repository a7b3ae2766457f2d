package org.merit.workflow.lesion;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.workflow.Cohort;

/**
 * Runs one image or a cohort in the same way, and reports on it.
 *
 * @param cohort null for one image, whose fault ends the command
 * @param cases those whose rows could be read
 */
record Batch(Subjects subjects, @Nullable Cohort cohort, List<Cohort.Case> cases) {
    private static final int MOST_NAMED = 5;

    /** What is kept of a case, and what the work gave. */
    record Examined<T>(Findings findings, T value) {}

    /** Measures in each case, and adds the inputs, warnings, tables and pictures to a result. */
    void run(Result.Builder result, Workers workers, Progress progress, Consumer<Examination> work) {
        List<Examined<Boolean>> all = examine(result, workers, progress, examination -> {
            examination.readBackground();
            work.accept(examination);
            examination.warnOfLimits();
            return true;
        });
        LesionReport.add(result, all.stream().map(Examined::findings).toList(), subjects.pictures());
    }

    /** Does some work on each case, and adds the inputs, warnings and failures to a result. */
    <T> List<Examined<T>> examine(
            Result.Builder result, Workers workers, Progress progress, Function<Examination, T> work) {
        Set<String> pictured = cases.stream()
                .limit(subjects.pictures() ? Subjects.MOST_PICTURES : 0)
                .map(Cohort.Case::id)
                .collect(Collectors.toSet());
        BiFunction<Cohort.Case, Workers, Examined<T>> examine = (subject, threads) -> {
            int pictures = pictured.contains(subject.id()) ? Subjects.MOST_PICTURES / pictured.size() : 0;
            Examination examination = new Examination(subject, subjects, pictures, threads);
            T value = work.apply(examination);
            return new Examined<>(examination.findings(), value);
        };
        result.setting("labels", subjects.maskOptions().labels())
                .setting("resample_mask", subjects.maskOptions().resample())
                .setting("mask_threshold", subjects.maskOptions().threshold());
        if (cohort == null) {
            Examined<T> only = examine.apply(cases.get(0), workers);
            only.findings().warnings().forEach(result::warning);
            only.findings().inputs().forEach(result::input);
            return List.of(only);
        }
        Cohort.Outcome<Examined<T>> outcome = cohort.run(workers, progress, examine);
        List<Examined<T>> all = outcome.done().stream().map(Cohort.Done::value).toList();
        if (!outcome.failed().isEmpty()) {
            result.answer(outcome.failed().size() + " of " + cohort.size() + " cases gave no result: "
                    + some(outcome.failed().stream().map(Cohort.Failure::id).toList()) + ".");
        }
        outcome.addTo(result);
        Map<String, List<String>> warned = new LinkedHashMap<>();
        for (Examined<T> one : all) {
            Findings findings = one.findings();
            findings.inputs().forEach(result::input);
            findings.warnings()
                    .forEach(text -> warned.computeIfAbsent(text, unused -> new ArrayList<>())
                            .add(findings.subject().id()));
        }
        warned.forEach((text, ids) -> result.warning((ids.size() == 1 ? "Case " : "Cases ") + some(ids) + ": " + text));
        return all;
    }

    private static String some(List<String> ids) {
        return ids.size() <= MOST_NAMED
                ? String.join(", ", ids)
                : String.join(", ", ids.subList(0, MOST_NAMED)) + " and " + (ids.size() - MOST_NAMED) + " more";
    }
}
