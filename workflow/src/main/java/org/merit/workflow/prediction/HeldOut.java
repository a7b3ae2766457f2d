package org.merit.workflow.prediction;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.Numbers;
import org.merit.core.result.Block;
import org.merit.core.result.Claim;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.learn.outcome.CrossValidation;
import org.merit.stats.outcome.LogRank;
import org.merit.stats.outcome.MethodScores;
import org.merit.stats.outcome.Outcomes;
import org.merit.workflow.comparison.Comparison;
import org.merit.workflow.comparison.ComparisonReport;
import org.merit.workflow.comparison.Finding;
import org.merit.workflow.comparison.SharedParts;
import org.merit.workflow.outcome.CompareScores;
import org.merit.workflow.outcome.Origin;
import org.merit.workflow.outcome.OutcomeOptions;
import org.merit.workflow.outcome.Thresholds;

/**
 * Reports cross-validated scores. {@link CompareScores} takes its models as frozen, so its intervals and tests are
 * {@linkplain Widening widened} here, or left out.
 */
final class HeldOut {
    private static final String WIDENED =
            "Scores are from " + CrossValidation.FOLDS + "-fold cross-validation, and variances are multiplied by "
                    + Numbers.plain(CrossValidation.VARIANCE_FACTOR)
                    + " to allow for the patients that the folds' models share.";
    private static final Origin ORIGIN = new Origin(
            "Models of the features, screened, tuned and fitted inside folds that were split by patient. " + WIDENED,
            "The models were not tested at another centre, and the best of several looks better than it is.",
            false);

    private HeldOut() {}

    /** Finds faults in the options before the fitting, by a trial on arbitrary scores. */
    static void check(Outcomes outcomes, List<String> methods, OutcomeOptions options) {
        double[] any = IntStream.range(0, outcomes.size())
                .mapToDouble(i -> (i + 0.5) / outcomes.size())
                .toArray();
        CompareScores.addTo(
                Result.builder("", ""),
                outcomes,
                methods.stream().map(name -> new MethodScores(name, any, null)).toList(),
                options,
                ORIGIN);
    }

    static void addTo(Result.Builder result, Outcomes outcomes, List<PatientScores> methods, OutcomeOptions options) {
        Result.Builder draft = Result.builder("", "");
        List<Comparison> frozen = new ArrayList<>(CompareScores.addTo(
                draft,
                outcomes,
                methods.stream().map(one -> one.with(one.scores())).toList(),
                forRanks(options),
                ORIGIN));
        Result.Builder calls = Result.builder("", "");
        if (!options.thresholds().equals(Thresholds.NONE)) {
            CompareScores.addTo(
                            calls,
                            outcomes,
                            methods.stream()
                                    .map(one -> one.with(one.decisive()))
                                    .toList(),
                            options,
                            ORIGIN)
                    .stream()
                    .filter(one -> isOfCalls(one.name()))
                    .forEach(one -> frozen.add(one.name().equals(options.figure()) ? 0 : frozen.size(), one));
        }
        List<Comparison> wide = frozen.stream().map(Widening::of).toList();
        Result report = draft.build();
        Finding.answer(wide.subList(0, 1)).forEach(result::answer);
        result.answer(report.answer().get(report.answer().size() - 1)).answer(WIDENED);
        report.settings().forEach(result::setting);
        result.setting("figure", wide.get(0).name());
        // A fitted score has no sign to check, and the Cox models of the scores are left out.
        report.warnings().stream()
                .filter(text -> !text.matches(".*(No score was flipped|Cox model|hazard ratio).*"))
                .forEach(result::warning);
        Claim claim = report.claim();
        if (claim != null) {
            result.claim(new Claim(
                    claim.level(),
                    claim.task(),
                    claim.population(),
                    claim.imaging(),
                    claim.extraction(),
                    Finding.results(wide.get(0))
                            + SharedParts.margin(wide.get(0).choice()),
                    claim.referenceStandard(),
                    claim.limits()));
        }
        addFigures(result, report, wide);
        for (Result.Section section :
                report.sections().subList(1, report.sections().size())) {
            result.section(section.title());
            section.blocks().forEach(block -> addWidened(result, block));
        }
        calls.build().all(NamedTable.class).stream()
                .filter(table -> table.name().equals("calls"))
                .forEach(table -> result.section("Calls").add(table));
    }

    private static boolean isOfCalls(@Nullable String figure) {
        return "sensitivity".equals(figure) || "specificity".equals(figure);
    }

    /** A threshold is for risks, not for places within a fold. */
    private static OutcomeOptions forRanks(OutcomeOptions options) {
        return new OutcomeOptions(
                options.horizon(),
                isOfCalls(options.figure()) ? null : options.figure(),
                options.reference(),
                Thresholds.NONE,
                options.groups(),
                options.times(),
                options.ties(),
                options.facts());
    }

    private static void addFigures(Result.Builder result, Result report, List<Comparison> wide) {
        List<Comparison> paired =
                wide.stream().filter(one -> !one.contrasts().isEmpty()).toList();
        for (NamedTable table : report.all(NamedTable.class)) {
            if (table.name().equals("figures")) {
                result.add(with(
                        table, table.caption(), ComparisonReport.figures(wide).without("df")));
            } else if (table.name().equals("differences")) {
                result.add(with(
                        table,
                        table.caption(),
                        ComparisonReport.differences(wide).without("df")));
            }
        }
        if (!paired.isEmpty()) {
            result.add(ComparisonReport.forest(paired));
        }
        ComparisonReport.addMargins(result, wide);
    }

    private static void addWidened(Result.Builder result, Block block) {
        if (!(block instanceof NamedTable table)) {
            result.add(block);
        } else if (table.name().equals("logrank")) {
            result.add(with(
                    table,
                    table.caption() + " The variance is widened like that of the figures.",
                    logRank(table.table())));
        } else if (table.name().equals("calibration")) {
            Table bare = table.table().without("lower").without("upper");
            result.add(with(
                    table,
                    "The slope is ideally 1, and lower for predictions that are too extreme. The scaled Brier score is 0 for"
                            + " predictions no better than the observed risk.",
                    bare.columns().contains("intercept_se") ? bare.without("intercept_se") : bare));
        } else if (!table.name().startsWith("cox")) {
            result.add(table);
        }
    }

    private static Table logRank(Table frozen) {
        List<String> columns = frozen.columns();
        Table.Builder table = Table.withColumns(columns.toArray(String[]::new));
        for (int row = 0; row < frozen.rows().size(); row++) {
            double chiSquare = frozen.number(row, "chi_square") / CrossValidation.VARIANCE_FACTOR;
            @Nullable Object[] cells = frozen.rows().get(row).toArray();
            cells[columns.indexOf("variance")] = frozen.number(row, "variance") * CrossValidation.VARIANCE_FACTOR;
            cells[columns.indexOf("chi_square")] = chiSquare;
            cells[columns.indexOf("p")] =
                    new LogRank(List.of(), List.of(), List.of(), chiSquare, (int) frozen.number(row, "df")).p();
            table.row(cells);
        }
        return table.build();
    }

    private static NamedTable with(NamedTable named, String caption, Table table) {
        return new NamedTable(named.name(), named.title(), caption, table, named.shown());
    }
}
