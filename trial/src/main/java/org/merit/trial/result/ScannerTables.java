package org.merit.trial.result;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.Estimate;
import org.merit.stats.accuracy.Figure;
import org.merit.trial.analysis.AcrossScanners;
import org.merit.trial.analysis.AcrossScanners.Gap;
import org.merit.trial.analysis.AcrossScanners.Precision;
import org.merit.trial.analysis.Stratum;
import org.merit.trial.analysis.Yardstick;
import org.merit.trial.study.Arm;
import org.merit.trial.study.Quantity;
import org.merit.trial.study.Study;
import org.merit.workflow.accuracy.FigureWords;

/** The tables of a trial on several scanners. */
record ScannerTables(AcrossScanners across, Map<String, Result> results) {
    /** They describe the patients, whom all scanners share. */
    private static final Set<String> SHARED = Set.of("lesions", "patients", "froc_truth", "real_patients");

    /** Each table that a trial on one scanner has, for all the scanners. */
    List<NamedTable> stacked() {
        Map<String, NamedTable> firsts = new LinkedHashMap<>();
        Map<String, Map<String, Table>> byName = new HashMap<>();
        results.forEach((scanner, result) -> result.all(NamedTable.class).forEach(table -> {
            firsts.putIfAbsent(table.name(), table);
            byName.computeIfAbsent(table.name(), name -> new LinkedHashMap<>()).put(scanner, table.table());
        }));
        return firsts.values().stream()
                .map(first -> new NamedTable(
                        first.name(),
                        first.title(),
                        first.caption(),
                        stacked(first, Objects.requireNonNull(byName.get(first.name()))),
                        first.shown()))
                .toList();
    }

    private Table stacked(NamedTable first, Map<String, Table> tables) {
        String name = first.name();
        if (SHARED.contains(name) && Set.copyOf(tables.values()).size() == 1) {
            return first.table();
        }
        if (name.equals("differences")) {
            List<Table> parts = new ArrayList<>();
            tables.forEach((scanner, table) -> parts.add(
                    Stacked.labelled(Stacked.labelled(table, "second_scanner", scanner), "first_scanner", scanner)));
            parts.add(gaps());
            return Stacked.of(parts);
        }
        if (name.endsWith("_ratings") || name.equals("froc_marks")) {
            tables.replaceAll((scanner, table) -> withMethodsOn(scanner, table));
        }
        boolean inWords = Character.isUpperCase(first.table().columns().get(0).charAt(0));
        return Stacked.by(inWords ? "Scanner" : "scanner", tables);
    }

    /** So that {@code analyze} takes a method on another scanner for another method. */
    private static Table withMethodsOn(String scanner, Table ratings) {
        int method = ratings.columns().indexOf("method");
        Table.Builder table = Table.withColumns(ratings.columns().toArray(String[]::new));
        for (List<@Nullable Object> row : ratings.rows()) {
            List<@Nullable Object> cells = new ArrayList<>(row);
            cells.set(method, row.get(method) + " on " + scanner);
            table.row(cells.toArray());
        }
        return table.build();
    }

    private List<Stratum> strata() {
        return Stream.concat(Stream.of(Stratum.ALL), across.first().bands().stream())
                .toList();
    }

    /** The rows of {@code differences} that set one scanner against another. */
    private Table gaps() {
        Table.Builder table = Table.withColumns(
                "first_scanner",
                "second_scanner",
                "task",
                "measure",
                "segmentation",
                "stratum",
                "figure",
                "first",
                "first_dose",
                "first_true_counts",
                "second",
                "second_dose",
                "second_true_counts",
                "estimate",
                "se",
                "lower",
                "upper",
                "p",
                "p_adjusted",
                "patients",
                "note");
        for (Stratum stratum : strata()) {
            across.first().yardsticks().stream()
                    .filter(yardstick -> FigureTables.divides(stratum, yardstick))
                    .forEach(yardstick -> addGaps(table, yardstick, stratum));
        }
        across.first().imageFigures().forEach(figure -> addGaps(table, figure, Stratum.ALL));
        return table.build();
    }

    private void addGaps(Table.Builder table, Yardstick yardstick, Stratum stratum) {
        Quantity quantity = yardstick.measured().orElse(null);
        for (Gap gap : across.gaps(yardstick, stratum)) {
            Arm arm = gap.arm();
            if (!FigureTables.has(across.first(), arm, yardstick)) {
                continue;
            }
            Estimate estimate = gap.estimate();
            table.row(
                    gap.first(),
                    gap.second(),
                    yardstick.task(),
                    quantity == null ? null : quantity.measureText(),
                    quantity == null ? null : quantity.segmenter().name(),
                    FigureTables.stratumName(yardstick, stratum),
                    yardstick.name(),
                    arm.method(),
                    arm.dose().label(),
                    counts(gap.first(), arm),
                    arm.method(),
                    arm.dose().label(),
                    counts(gap.second(), arm),
                    estimate.value(),
                    estimate.se(),
                    estimate.lower(),
                    estimate.upper(),
                    estimate.p(),
                    gap.adjustedP(),
                    estimate.patients(),
                    estimate.note().isEmpty() ? null : estimate.note());
        }
    }

    private double counts(String scanner, Arm arm) {
        return Objects.requireNonNull(across.byScanner().get(scanner)).outcome().trueCounts(arm.dose());
    }

    Table reproducibility() {
        Table.Builder table = Table.withColumns(
                "measure",
                "segmentation",
                "stratum",
                "method",
                "dose",
                "figure",
                "estimate",
                "se",
                "lower",
                "upper",
                "patients",
                "note");
        Study study = across.first().study();
        for (Stratum stratum : strata()) {
            for (Quantity quantity : study.quantify().quantities()) {
                for (Arm arm : study.arms()) {
                    named(across.precision(arm, quantity, stratum))
                            .forEach((figure, estimate) -> table.row(
                                    quantity.measure().text(),
                                    quantity.segmenter().name(),
                                    stratum.name(),
                                    arm.method(),
                                    arm.dose().label(),
                                    figure,
                                    estimate.value(),
                                    estimate.se(),
                                    estimate.lower(),
                                    estimate.upper(),
                                    estimate.patients(),
                                    estimate.note().isEmpty() ? null : estimate.note()));
                }
            }
        }
        return table.build();
    }

    private static Map<String, Estimate> named(Precision precision) {
        Map<String, Estimate> figures = new LinkedHashMap<>();
        figures.put("rc", precision.rc());
        figures.put("rdc", precision.rdc());
        figures.put("wcv", precision.wcv());
        figures.put("wcv_between", precision.betweenWcv());
        figures.put("wcv_excess", precision.excess());
        figures.put("rdc_any_scanner", precision.rdcAnyScanner());
        return figures;
    }

    /** The leading quantity, for people. */
    Table reproducibilityInWords() {
        Table.Builder table = Table.withColumns("Arm", "wCV on one, %", "wCV between, %", "RC on one", "RDC between");
        for (Arm arm : across.first().study().arms()) {
            Precision precision = across.precision(arm, across.first().leading(), Stratum.ALL);
            table.row(
                    arm.label(),
                    FigureWords.estimate(Figure.WCV, precision.wcv(), ""),
                    FigureWords.estimate(Figure.WCV, precision.betweenWcv(), ""),
                    FigureWords.estimate(Figure.RC, precision.rc(), ""),
                    FigureWords.estimate(Figure.RC, precision.rdc(), ""));
        }
        return table.build();
    }
}
