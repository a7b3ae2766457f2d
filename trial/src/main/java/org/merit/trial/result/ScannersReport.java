package org.merit.trial.result;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.merit.core.Workers;
import org.merit.core.result.Block;
import org.merit.core.result.Chart;
import org.merit.core.result.Forest;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Picture;
import org.merit.core.result.Plot;
import org.merit.core.result.Result;
import org.merit.stats.Estimate;
import org.merit.stats.accuracy.Figure;
import org.merit.trial.analysis.Accuracy;
import org.merit.trial.analysis.AcrossScanners;
import org.merit.trial.analysis.AcrossScanners.Gap;
import org.merit.trial.analysis.AcrossScanners.Precision;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.analysis.Difference;
import org.merit.trial.analysis.DoseFinder;
import org.merit.trial.analysis.Stratum;
import org.merit.trial.analysis.Yardstick;
import org.merit.trial.study.Arm;
import org.merit.workflow.accuracy.FigureWords;

/** The result of a trial on several scanners: how they differ, and then each one's own. */
public final class ScannersReport {
    private static final int MOST_NAMED_GAPS = 3;

    private final AcrossScanners across;
    private final Map<String, Result> results;
    private final Analysis first;
    private final List<String> names;

    private ScannersReport(Map<String, Analysis> analyses, Map<String, Result> results) {
        this.across = new AcrossScanners(analyses);
        this.results = results;
        this.first = across.first();
        this.names = List.copyOf(analyses.keySet());
    }

    /** @param analyses by scanner, in order */
    public static Result of(Map<String, Analysis> analyses, Workers workers) {
        Map<String, Result> results = new LinkedHashMap<>();
        analyses.forEach((name, one) -> results.put(name, TrialReport.of(one.study(), one.outcome(), workers)));
        return new ScannersReport(analyses, results).build();
    }

    private Result build() {
        Result.Builder result = Result.builder("trial", first.study().name());
        List<String> findings = findings();
        Support support = new Support(first);
        findings.forEach(result::answer);
        result.answer(sameness());
        result.answer(support.brief(false));
        results.values().forEach(one -> one.inputs().forEach(result::input));
        addSettings(result);
        addWarnings(result);
        String limits = support.limits() + " The figures hold for these scanners' models, and not for other scanners."
                + " All are calibrated alike, so real sites agree less well.";
        Claims.of(first, names, String.join(" ", findings), limits).ifPresent(result::claim);
        ScannerTables tables = new ScannerTables(across, results);
        addComparison(result, tables);
        names.forEach(name -> addOwn(result, name));
        result.section("Tables for all the scanners");
        tables.stacked().forEach(result::add);
        return result.section("What these patients can and cannot support")
                .paragraph(limits)
                .build();
    }

    private List<String> findings() {
        List<String> findings = new ArrayList<>();
        if (first.study().tasks().quantifies()) {
            reproducibility().ifPresent(findings::add);
            excess().ifPresent(findings::add);
        }
        Panels.headline(first).stream()
                .filter(one -> !(one instanceof Accuracy accuracy) || accuracy.kind() != Figure.NORMALISED_RMSE)
                .forEach(one -> findings.add(levels(one) + gaps(one)));
        across.byScanner().forEach((name, analysis) -> {
            DoseFinder finder = new DoseFinder(analysis);
            if (findings.isEmpty()
                    || (!finder.ladders().isEmpty() && !analysis.lesions().isEmpty())) {
                findings.add("On " + name + ": " + own(name).answer().get(0));
            }
        });
        return findings;
    }

    private Optional<String> reproducibility() {
        Precision precision = across.precision(first.reference(), first.leading(), Stratum.ALL);
        if (!precision.betweenWcv().isDefined()) {
            return Optional.empty();
        }
        String unit = " " + first.leading().measure().unit();
        String between = "With " + first.reference().label() + ", lesion "
                + first.leading().label() + " varies by "
                + FigureWords.estimate(Figure.WCV, precision.betweenWcv(), "%") + " between " + Words.list(names);
        String rdc = " The reproducibility coefficient is " + FigureWords.estimate(Figure.RC, precision.rdc(), unit);
        return Optional.of(
                precision.wcv().isDefined()
                        ? between + ", and by " + FigureWords.estimate(Figure.WCV, precision.wcv(), "%")
                                + " between repeated scans on one of them (wCV)." + rdc
                                + ", beside a repeatability coefficient of "
                                + FigureWords.estimate(Figure.RC, precision.rc(), unit) + "."
                        : between + " (wCV)." + rdc + ".");
    }

    private Optional<String> excess() {
        Estimate excess = across.precision(first.reference(), first.leading(), Stratum.ALL)
                .excess();
        return Optional.of(excess)
                .filter(Estimate::hasInterval)
                .map(found -> "Changing the scanner alters the wCV by "
                        + Panels.change(first.accuracy(Figure.WCV, first.leading()), found)
                        + (found.p() < Difference.LEVEL ? "." : ", which these patients do not tell from none."));
    }

    private String levels(Yardstick like) {
        return "The " + Terms.figure(like)
                + (like instanceof Accuracy ? "" : " with " + first.reference().label()) + " is "
                + Words.list(names.stream()
                        .map(name -> across.on(name, like)
                                        .map(one -> Terms.level(one, first.reference()))
                                        .orElse("undefined")
                                + " on " + name)
                        .toList())
                + ".";
    }

    private List<Gap> referenceGaps(Yardstick like) {
        return across.gaps(like, Stratum.ALL).stream()
                .filter(gap ->
                        gap.arm().equals(first.reference()) && gap.estimate().hasInterval())
                .toList();
    }

    private String gaps(Yardstick like) {
        List<Gap> gaps = referenceGaps(like);
        if (gaps.size() > MOST_NAMED_GAPS) {
            return " Of its " + gaps.size() + " paired differences between scanners, these patients resolve "
                    + gaps.stream().filter(Gap::isResolved).count() + ".";
        }
        return gaps.stream()
                .map(gap -> " Paired, " + label(gap) + " is "
                        + Panels.change(like, gap.estimate()).replace(")", gap.isResolved() ? ")" : "; not resolved)")
                        + ".")
                .collect(Collectors.joining());
    }

    private static String label(Gap gap) {
        return gap.first() + " minus " + gap.second();
    }

    private String sameness() {
        return "Every scanner has the same patients and lesions, and noise of its own. "
                + (first.reference().dose().settings().containsKey("activity_mbq")
                        ? "Each gets the same activity and time, so a more sensitive one has more counts."
                        : "Each gets the same true counts, so sensitivity plays no part; give activity_mbq to let it.");
    }

    private void addSettings(Result.Builder result) {
        Map<String, Object> methods = new LinkedHashMap<>();
        results.forEach((name, one) ->
                methods.put(name, Objects.requireNonNull(one.settings().get("methods"))));
        Map<String, @Nullable Object> settings =
                new LinkedHashMap<>(own(names.get(0)).settings());
        Map<Object, Object> scan = new LinkedHashMap<>((Map<?, ?>) Objects.requireNonNull(settings.get("scan")));
        scan.put(
                "scanner",
                across.byScanner().values().stream()
                        .map(one -> one.study().protocol().scannerSource())
                        .toList());
        settings.put("scan", scan);
        if (Set.copyOf(methods.values()).size() > 1) {
            settings.put("methods_by_scanner", methods);
        }
        settings.forEach(result::setting);
    }

    private void addWarnings(Result.Builder result) {
        results.forEach((name, one) -> one.warnings()
                .forEach(text -> result.warning(
                        results.values().stream()
                                        .allMatch(other -> other.warnings().contains(text))
                                ? text
                                : "On " + name + ": " + text)));
    }

    private void addComparison(Result.Builder result, ScannerTables tables) {
        result.section("Between the scanners");
        List<Yardstick> headline = Panels.headline(first);
        if (!headline.isEmpty()) {
            result.add(new Chart(
                    "by_scanner",
                    "Each scanner's figures",
                    "With 95% intervals over patients.",
                    headline.stream().<Chart.Panel>map(this::byScanner).toList()));
            result.add(new Chart(
                    "between_scanners",
                    "Paired differences between scanners",
                    "With " + first.reference().label() + ". The table differences has every arm and figure.",
                    headline.stream().<Chart.Panel>map(this::between).toList()));
        }
        if (first.study().tasks().quantifies()) {
            result.table(
                    "reproducibility_summary",
                    first.leading().label() + ": repeatability and reproducibility, with 95% intervals",
                    "Two scans of a lesion differ by less than the RC on one scanner, and by less than the RDC on two, 95% of the time. Both are in the measure's unit.",
                    tables.reproducibilityInWords(),
                    Shown.SUMMARY);
            result.table(
                    "reproducibility",
                    "Reproducibility",
                    "Ratios are fractions.",
                    tables.reproducibility(),
                    Shown.DATA);
        }
    }

    private Plot byScanner(Yardstick like) {
        List<String> shown = SweepSample.methods(first.study());
        double scale = Panels.scale(like);
        List<Plot.Series> series = new ArrayList<>();
        for (Arm arm : first.study().arms()) {
            List<Plot.Point> points = new ArrayList<>();
            for (String name : names) {
                Estimate figure =
                        across.on(name, like).map(one -> one.figure(arm)).orElse(Estimate.undefined(""));
                points.add(new Plot.Point(
                        points.size(), scale * figure.value(), scale * figure.lower(), scale * figure.upper()));
            }
            if (shown.contains(arm.method())
                    && (arm.method().equals(first.reference().method())
                            || arm.dose().equals(first.reference().dose()))) {
                series.add(new Plot.Series(arm.label(), Plot.Style.POINTS, points));
            }
        }
        return new Plot(
                "", Plot.Axis.categories("Scanner", names), Plot.Axis.linear(Panels.axis(like, false)), series, null);
    }

    private Forest between(Yardstick like) {
        List<Forest.Row> rows = across.gaps(like, Stratum.ALL).stream()
                .filter(gap -> gap.arm().equals(first.reference()))
                .map(gap -> Panels.row(label(gap), gap.estimate(), Panels.scale(like)))
                .toList();
        return new Forest("", Panels.axis(like, true), rows, 0);
    }

    /** A scanner's own answer, charts and pictures, under names that hold its place in the list. */
    private void addOwn(Result.Builder result, String scanner) {
        String prefix = "scanner_" + (names.indexOf(scanner) + 1) + "_";
        result.section("On " + scanner);
        own(scanner).answer().forEach(result::paragraph);
        for (Block block : own(scanner).all(Block.class)) {
            if (block instanceof Chart chart) {
                result.add(new Chart(prefix + chart.name(), chart.title(), chart.caption(), chart.panels()));
            } else if (block instanceof Picture one) {
                result.add(new Picture(
                        prefix + one.name(),
                        one.title(),
                        one.caption(),
                        one.columnLabels(),
                        one.rows(),
                        one.low(),
                        one.high(),
                        one.unit()));
            } else if (block instanceof Block.Paragraph text && !text.text().equals(new Support(first).limits())) {
                result.add(block);
            }
        }
    }

    private Result own(String scanner) {
        return Objects.requireNonNull(results.get(scanner));
    }
}
