package org.merit.trial.result;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.merit.core.Workers;
import org.merit.core.result.Chart;
import org.merit.core.result.Claim;
import org.merit.core.result.Forest;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.Estimate;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.analysis.Conclusion;
import org.merit.trial.analysis.Conclusion.Status;
import org.merit.trial.analysis.Conclusions;
import org.merit.trial.analysis.Counterparts;
import org.merit.trial.analysis.DoseFinder;
import org.merit.trial.analysis.Pair;
import org.merit.trial.analysis.Stratum;
import org.merit.trial.analysis.Yardstick;
import org.merit.trial.study.Arm;
import org.merit.trial.study.Quantity;
import org.merit.trial.study.UncertainStudies;

/** The result of the study as written, led by what becomes of its conclusions as uncertain inputs vary. */
public final class UncertainReport {
    private static final int MOST_PANELS = 6;

    private static final String LIMITS =
            "Only the stated values of the uncertain inputs were tried, on the same patients;"
                    + " values between or beyond them, and other inputs, may give other conclusions.";

    private final Map<String, Analysis> runs;
    private final Analysis base;
    private final UncertainAnswer answer;

    private UncertainReport(Map<String, Analysis> runs) {
        this.runs = runs;
        Map<String, Analysis> varied = new LinkedHashMap<>(runs);
        this.base = Objects.requireNonNull(varied.remove(UncertainStudies.AS_WRITTEN));
        this.answer = new UncertainAnswer(base.reference(), Conclusions.of(base, varied), List.copyOf(varied.keySet()));
    }

    /** @param runs one for each of {@link UncertainStudies#all} */
    public static Result of(UncertainStudies studies, Map<String, Analysis> runs, Workers workers) {
        UncertainReport report = new UncertainReport(runs);
        return report.build(studies, TrialReport.of(studies.base(), report.base.outcome(), workers));
    }

    private Result build(UncertainStudies studies, Result written) {
        Result.Builder result = Result.builder(written.command(), written.title());
        List<String> sentences = answer.sentences();
        sentences.forEach(result::answer);
        result.answer("As written: " + written.answer().get(0));
        written.answer().stream().skip(1).forEach(result::answer);
        written.inputs().forEach(result::input);
        written.settings().forEach(result::setting);
        result.setting("uncertain", studies.settings());
        addWarnings(result, written.warnings());
        Claim claim = written.claim();
        if (claim != null) {
            result.claim(new Claim(
                    claim.level(),
                    claim.task(),
                    claim.population(),
                    claim.imaging(),
                    claim.extraction(),
                    claim.finding() + " " + String.join(" ", sentences),
                    claim.referenceStandard(),
                    claim.limits() + " " + LIMITS));
        }
        addSection(result);
        for (Result.Section section : written.sections()) {
            result.section(section.title());
            section.blocks().forEach(result::add);
        }
        return result.build();
    }

    /** A varied run's warning is given unless it differs from an earlier one only in its numbers. */
    private void addWarnings(Result.Builder result, List<String> written) {
        written.forEach(result::warning);
        UnaryOperator<String> gist = text -> text.replaceAll("[\\d.]+", "");
        Set<String> seen = written.stream().map(gist).collect(Collectors.toCollection(HashSet::new));
        runs.forEach((label, run) -> Warnings.of(run, new DoseFinder(run)).stream()
                .filter(text -> seen.add(gist.apply(text)))
                .forEach(text -> result.warning("With " + label + ": " + text)));
    }

    private void addSection(Result.Builder result) {
        result.section("Does the conclusion hold?")
                .paragraph(
                        "The study was run again on the same patients, with the same seeds, for each variation. Other expected counts give other noise, so a borderline finding can change by chance alone. The methods"
                                + " were not changed, and were told only of the scanner as written."
                                + (base.study().tasks().detects()
                                        ? " Observers were trained anew on each variation's images."
                                        : "")
                                + " " + LIMITS + " The sections after this one are of the study as written.");
        differences().ifPresent(result::add);
        List<Yardstick> headline = Panels.headline(base);
        if (!headline.isEmpty()) {
            result.add(new Chart(
                    "uncertain_levels",
                    "The figures of " + base.reference().label() + " under each variation",
                    "With 95% intervals over patients. The line is at the value as written.",
                    headline.stream().<Chart.Panel>map(this::levels).toList()));
        }
        Map<String, Table> figures = new LinkedHashMap<>();
        Map<String, Table> differences = new LinkedHashMap<>();
        runs.forEach((label, run) -> {
            FigureTables tables = new FigureTables(run);
            figures.put(label, tables.figures());
            differences.put(label, tables.differences());
        });
        Table outcome = Table.withColumns("conclusion", "variations")
                .row(answer.outcome(), answer.variations().size())
                .build();
        result.table(
                        "conclusions_summary",
                        "Each finding under the variations",
                        "A finding in brackets claims nothing as written, and is not counted.",
                        inWords(),
                        Shown.REPORT)
                .table("uncertain", "Whether the conclusion holds", "", outcome, Shown.DATA)
                .table(
                        "conclusions",
                        "Conclusions",
                        "One row for each finding and variation.",
                        conclusions(),
                        Shown.DATA)
                .table(
                        "uncertain_figures",
                        "Figures under each variation",
                        "Ratios are fractions.",
                        Stacked.by("variation", figures),
                        Shown.DATA)
                .table(
                        "uncertain_differences",
                        "Paired differences under each variation",
                        "First minus second.",
                        Stacked.by("variation", differences),
                        Shown.DATA);
    }

    /** The verdicts and differences, the most fragile first. */
    private Optional<Chart> differences() {
        Set<List<Object>> drawn = new HashSet<>();
        List<Chart.Panel> panels = answer.all().stream()
                .filter(one -> one.leading()
                        && (one.kind() == Conclusion.Kind.VERDICT || one.kind() == Conclusion.Kind.DIFFERENCE))
                .sorted(Comparator.comparing(Conclusion::status))
                .filter(one -> drawn.add(List.of(Objects.requireNonNull(one.yardstick()), one.subject())))
                .limit(MOST_PANELS)
                .<Chart.Panel>map(this::against)
                .toList();
        return panels.isEmpty()
                ? Optional.empty()
                : Optional.of(new Chart(
                        "uncertain_inputs",
                        "Against " + base.reference().label() + ", under each variation",
                        "Paired, with 95% intervals; the most fragile findings first. A verdict's panel shows the loss beside its margin, and any other the arm minus the reference.",
                        panels));
    }

    private Forest against(Conclusion conclusion) {
        Yardstick like = Objects.requireNonNull(conclusion.yardstick());
        Arm arm = base.study().arms().stream()
                .filter(one -> one.label().equals(conclusion.subject()))
                .findFirst()
                .orElseThrow();
        boolean verdict = conclusion.kind() == Conclusion.Kind.VERDICT;
        List<Forest.Row> rows = rows(
                like,
                one -> verdict
                        ? one.loss(new Pair(arm, base.reference()), Stratum.ALL)
                        : one.againstReference(arm).orElseThrow().estimate());
        boolean leads = like.measured().isEmpty()
                || !base.study().tasks().quantifies()
                || like.measured().get().equals(base.leading());
        return new Forest(
                arm.label() + (leads ? "" : ", " + like.measured().orElseThrow().label()),
                (verdict ? "Loss: " : "") + Panels.axis(like, true),
                rows,
                0,
                verdict ? List.of(Panels.scale(like) * like.margin().orElseThrow()) : List.of());
    }

    private Forest levels(Yardstick like) {
        List<Forest.Row> rows = rows(like, one -> one.figure(base.reference()));
        return new Forest("", Panels.axis(like, false), rows, rows.get(0).estimate());
    }

    private List<Forest.Row> rows(Yardstick like, Function<Yardstick, Estimate> estimate) {
        List<Forest.Row> rows = new ArrayList<>();
        runs.forEach((label, run) -> rows.add(Panels.row(
                label, Counterparts.of(like, run).map(estimate).orElse(Estimate.undefined("")), Panels.scale(like))));
        return rows;
    }

    private Table inWords() {
        Table.Builder table = Table.withColumns("Finding", "As written", "Outcome", "Changes");
        for (Conclusion one : answer.all()) {
            if (one.leading()) {
                String changes = one.fates().entrySet().stream()
                        .filter(fate -> !fate.getValue().found().equals(one.found()))
                        .map(fate -> fate.getKey() + ": " + fate.getValue().found())
                        .collect(Collectors.joining("; "));
                table.row(
                        answer.subject(one),
                        one.definite() ? one.found() : "(" + one.found() + ")",
                        one.definite() || one.status() != Status.HOLDS
                                ? one.status().text()
                                : "still open",
                        changes.isEmpty() ? "none" : changes);
            }
        }
        return table.build();
    }

    private Table conclusions() {
        Table.Builder table = Table.withColumns(
                "kind",
                "task",
                "measure",
                "segmentation",
                "figure",
                "subject",
                "counted",
                "as_written",
                "variation",
                "found",
                "status");
        for (Conclusion one : answer.all()) {
            Optional<Yardstick> yardstick = Optional.ofNullable(one.yardstick());
            Optional<Quantity> quantity = yardstick.flatMap(Yardstick::measured);
            one.fates()
                    .forEach((label, fate) -> table.row(
                            one.kind().name().toLowerCase(Locale.ROOT),
                            yardstick.map(Yardstick::task).orElse(null),
                            quantity.map(own -> own.measure().text()).orElse(null),
                            quantity.map(own -> own.segmenter().name()).orElse(null),
                            yardstick.map(Yardstick::name).orElse(null),
                            one.subject(),
                            one.leading() && one.definite(),
                            one.found(),
                            label,
                            fate.found(),
                            fate.status().text()));
        }
        return table.build();
    }
}
