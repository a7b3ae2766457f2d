package org.merit.workflow.validation;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.pet.nema.CountRates;
import org.merit.pet.nema.Estimate;
import org.merit.pet.nema.Figure;
import org.merit.pet.nema.Measurements;

/** The tables of a validation, and the order of its report. */
final class ValidationReport {
    private final List<Findings> all;
    private final Measurements measured;
    private final List<Figure> figures;

    ValidationReport(List<Findings> all, Measurements measured) {
        this.all = all;
        this.measured = measured;
        figures = Figure.all().stream()
                .filter(figure -> all.stream().anyMatch(findings -> findings.figures.containsKey(figure)))
                .filter(figure -> measured.entries().containsKey(figure)
                        || all.stream()
                                .anyMatch(findings ->
                                        Double.isFinite(findings.get(figure).value())))
                .toList();
    }

    void addTo(Result.Builder result) {
        ValidationWords words = new ValidationWords(all, measured);
        words.answer().forEach(result::answer);
        words.warnings().forEach(result::warning);
        result.section("Figures")
                .table(
                        "figures",
                        "Measured and simulated",
                        "A calibrated figure was an input to that engine, so its agreement proves nothing. One marked partly rests on a calibrated figure."
                                + " Only an independent one tests the physics alone.",
                        figures(),
                        Shown.SUMMARY);
        new ValidationCharts(all, measured).addTo(result);
        result.section("Methods and sources");
        words.methods().forEach(result::paragraph);
        result.table("sources", "Sources of the measured figures", "", sources(), Shown.REPORT)
                .table(
                        "comparisons",
                        "Differences",
                        "Simulated less measured, in the figure's unit. Standard errors are from counting alone.",
                        comparisons(),
                        Shown.REPORT)
                .table("count_rates", "Count rates", "In the lines within 120 mm of the axis.", rates(), Shown.DATA);
    }

    private Table figures() {
        List<String> columns = new ArrayList<>(List.of("figure", "measured"));
        for (Findings findings : all) {
            String name = findings.engine.label().replace('-', '_');
            columns.addAll(List.of(name, name + "_evidence"));
        }
        Table.Builder table = Table.withColumns(columns.toArray(String[]::new));
        for (Figure figure : figures) {
            List<@Nullable Object> row = new ArrayList<>(List.of(figure.name(), measured.value(figure)));
            for (Findings findings : all) {
                double value = findings.get(figure).value();
                row.add(value);
                row.add(Double.isFinite(value) ? evidence(figure, findings).label() : null);
            }
            table.row(row.toArray());
        }
        return table.build();
    }

    private Table comparisons() {
        Table.Builder table = Table.withColumns(
                "test", "figure", "engine", "simulated", "standard_error", "measured", "difference", "evidence");
        for (Findings findings : all) {
            for (Figure figure : figures) {
                Estimate estimate = findings.get(figure);
                if (Double.isFinite(estimate.value())) {
                    table.row(
                            figure.test().label(),
                            figure.name(),
                            findings.engine.label(),
                            estimate.value(),
                            estimate.standardError(),
                            measured.value(figure),
                            estimate.value() - measured.value(figure),
                            evidence(figure, findings).label());
                }
            }
        }
        return table.build();
    }

    private Table sources() {
        Map<String, List<String>> bySource = new LinkedHashMap<>();
        for (Figure figure : figures) {
            Measurements.Entry entry = measured.entries().get(figure);
            if (entry != null) {
                bySource.computeIfAbsent(entry.source(), source -> new ArrayList<>())
                        .add(figure.name());
            }
        }
        Table.Builder table = Table.withColumns("source", "figures");
        bySource.forEach((source, names) -> table.row(source, String.join(", ", names)));
        return table.build();
    }

    private Table rates() {
        Table.Builder table = Table.withColumns(
                "engine", "activity_kbq_ml", "trues_kcps", "scatter_kcps", "randoms_kcps", "necr_kcps");
        for (Findings findings : all) {
            for (CountRates.Level level : findings.levels) {
                table.row(
                        findings.engine.label(),
                        level.kBqPerMl(),
                        level.trues(),
                        level.scatter(),
                        level.randoms(),
                        level.noiseEquivalent());
            }
        }
        return table.build();
    }

    private static Evidence evidence(Figure figure, Findings findings) {
        return Evidence.of(figure, findings.engine, findings.rig.scanner());
    }
}
