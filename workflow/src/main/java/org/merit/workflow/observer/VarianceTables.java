package org.merit.workflow.observer;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.mrmc.Components;
import org.merit.stats.mrmc.Estimator;
import org.merit.stats.mrmc.GlobalTest;
import org.merit.stats.mrmc.MrmcResult;
import org.merit.stats.mrmc.UStatistic;
import org.merit.stats.study.Cases;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.Reading;

/** The study's size, the test over all methods, and the parts of the variances, for those who check or plan a study. */
final class VarianceTables {
    private final Table.Builder components = Table.withColumns("figure", "model", "term", "value");
    private final Table.Builder variances =
            Table.withColumns("figure", "first", "second", "variance", "biased_variance", "df");
    private final Table.Builder moments = Table.withColumns("figure", "method", "moment", "value", "coefficient");

    private VarianceTables() {}

    static void addTo(Result.Builder result, ReaderStudy study, List<Analysis> analyses) {
        Cases cases = study.cases();
        MrmcResult leading = analyses.get(0).result();
        result.paragraph(leading.reason());
        result.table(
                "study",
                "The study",
                "",
                Table.withColumns(
                                "design",
                                "methods",
                                "readers",
                                "patients",
                                "normal_cases",
                                "diseased_cases",
                                "lesions",
                                "reads")
                        .row(
                                leading.design().title(),
                                study.methods().size(),
                                study.readers().size(),
                                cases.patientCount(),
                                cases.normalCount(),
                                cases.diseasedCount(),
                                cases.lesionCount(),
                                study.readings().stream()
                                        .mapToLong(Reading::readCount)
                                        .sum())
                        .build(),
                NamedTable.Shown.REPORT);
        Table.Builder tests = Table.withColumns("figure", "estimator", "test", "statistic", "df1", "df2", "p");
        VarianceTables parts = new VarianceTables();
        for (Analysis one : analyses) {
            GlobalTest test = one.result().test();
            if (test.kind() != GlobalTest.Kind.NONE) {
                tests.row(
                        one.figure().name(),
                        one.result().estimator().title(),
                        test.kind() == GlobalTest.Kind.F ? "F" : Analysis.typed(test.kind()),
                        test.statistic(),
                        test.df1(),
                        test.df2(),
                        test.p());
            }
            parts.addComponents(one.figure().name(), one.result());
            parts.addUStatistics(one.figure().name(), one.result());
        }
        add(
                result,
                "global_test",
                "Test over all methods",
                "A small p says that some methods differ. A large one does not say that they are alike.",
                tests);
        add(
                result,
                "components",
                "Mean squares and variance components",
                "T is the method, R the reader and C the case. Cov1 is for one reader under two methods, Cov2 for two readers under one method, and Cov3 for two of each. An estimate may be negative.",
                parts.components);
        add(
                result,
                "u_variances",
                "U-statistic variances",
                "Of a method's AUC, or of a difference. The degrees of freedom are as they were before rounding.",
                parts.variances);
        add(
                result,
                "u_moments",
                "U-statistic moments",
                "The variance is the sum of the values times their coefficients.",
                parts.moments);
    }

    private static void add(Result.Builder result, String name, String title, String caption, Table.Builder rows) {
        Table table = rows.build();
        if (!table.rows().isEmpty()) {
            result.table(name, title, caption, table, NamedTable.Shown.REPORT);
        }
    }

    private void addComponents(String figure, MrmcResult result) {
        Components parts = result.components();
        if (parts != null && result.estimator() == Estimator.DBM) {
            parts.dbmMeanSquares().forEach((source, value) -> addTerm(figure, "DBM", "MS(" + source + ")", value));
            parts.dbmComponents().forEach((term, value) -> addTerm(figure, "DBM", term, value));
        } else if (parts != null && !result.estimator().isUStatistic()) {
            addTerms(figure, "OR", parts);
        }
        for (MrmcResult.Difference pair : result.differences()) {
            Components against = pair.againstAlgorithm();
            if (against != null) {
                addTerms(figure, "OR, " + pair.first() + " minus " + pair.second(), against);
            }
        }
    }

    private void addTerms(String figure, String model, Components parts) {
        String[] terms = {"MS(T)", "MS(R)", "MS(TR)", "VarR", "VarTR", "Var", "Cov1", "Cov2", "Cov3"};
        double[] values = {
            parts.msT(),
            parts.msR(),
            parts.msTR(),
            parts.varR(),
            parts.varTR(),
            parts.var(),
            parts.cov1(),
            parts.cov2(),
            parts.cov3()
        };
        for (int i = 0; i < terms.length; i++) {
            addTerm(figure, model, terms[i], values[i]);
        }
    }

    private void addTerm(String figure, String model, String term, double value) {
        if (!Double.isNaN(value)) {
            components.row(figure, model, term, value);
        }
    }

    private void addUStatistics(String figure, MrmcResult result) {
        result.figures().forEach(own -> addUStatistic(figure, own.method(), null, own.uStatistic()));
        result.differences().forEach(pair -> addUStatistic(figure, pair.first(), pair.second(), pair.uStatistic()));
    }

    private void addUStatistic(String figure, String first, @Nullable String second, @Nullable UStatistic parts) {
        if (parts != null) {
            variances.row(figure, first, second, parts.variance(), parts.biasedVariance(), parts.df());
            for (int i = 0; i < parts.moments().size(); i++) {
                moments.row(
                        figure,
                        first,
                        i + 1,
                        parts.moments().get(i),
                        parts.coefficients().get(i));
            }
        }
    }
}
