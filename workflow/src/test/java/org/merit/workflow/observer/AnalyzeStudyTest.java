package org.merit.workflow.observer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Chart;
import org.merit.core.result.Forest;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.report.Report;
import org.merit.stats.figure.Curve;
import org.merit.stats.figure.FigureSettings;
import org.merit.stats.study.Case;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.StudyBuilder;
import org.merit.workflow.comparison.ReferenceChoice;

class AnalyzeStudyTest {
    /** A rating, from standard normal noise; NaN where the case was not read. Odd cases are diseased. */
    private interface Rater {
        double rate(int method, int reader, int k, double noise);
    }

    private static final Rater ALIKE = (method, reader, k, noise) -> noise + 1.5 * (k % 2);

    @Test
    void aLargePIsNeverPutAsEqual() {
        Result result = run(study(2, 5, 60, ALIKE), ObserverSettings.DEFAULT);
        assertThat(result.table("differences").number(0, "p")).isGreaterThan(0.05);
        assertThat(result.answer().get(0)).startsWith("The study does not show whether m0 or m1 is better");
        assertThat(Report.summary(result).replaceAll("\\s+", " "))
                .contains("still allows", "--margin")
                .doesNotContain("equal", "no difference");
        assertThat(result.table("differences").columns()).doesNotContain("verdict");
        assertThat(result.warnings()).isEmpty();
    }

    @Test
    void aMethodTypedInTwoWaysIsWarnedOf() {
        StudyBuilder builder = new StudyBuilder(Paradigm.ROC);
        for (int k = 0; k < 20; k++) {
            builder.add(Case.of("c" + k, "c" + k, k % 2 == 1));
            builder.rate("low", "r", "c" + k, k % 7);
            builder.rate("Low", "r", "c" + k, k % 6);
        }
        assertThat(warnings(builder.build())).contains("Low", "low", "methods");
    }

    @Test
    void readersNestedInMethodsAreCountedByMethod() {
        assertThat(warnings(study(
                        2, 6, 60, (method, reader, k, noise) -> reader / 3 == method ? noise + k % 2 : Double.NaN)))
                .contains("With 3 readers a method");
        assertThat(warnings(
                        study(2, 2, 60, (method, reader, k, noise) -> reader == method ? noise + k % 2 : Double.NaN)))
                .contains("may be one between their readers");
    }

    @Test
    void theTableRoundsAsTheSentenceDoes() {
        // 273 of 400 pairs: the double nearest to 0.6825 lies just below it.
        Result result = run(
                study(1, 1, 40, (method, reader, k, noise) -> k % 2 == 0 ? k / 2 : k < 26 ? 13.5 : 12.5),
                ObserverSettings.DEFAULT);
        assertThat(Report.summary(result)).contains("0.683").doesNotContain("0.682");
    }

    @Test
    void theBetterMethodIsNamedFirst() {
        Result result = run(
                study(3, 5, 100, (method, reader, k, noise) -> noise + (method == 1 ? 2.5 : 1) * (k % 2)),
                ObserverSettings.DEFAULT);
        assertThat(result.answer().get(0))
                .startsWith("By AUC, m1 did better than m0 and m2; 1 other comparison is not resolved");
        Table pairs = result.table("differences");
        double[] sorted = IntStream.range(0, 3)
                .mapToDouble(row -> pairs.number(row, "p"))
                .sorted()
                .toArray();
        assertThat(IntStream.range(0, 3)
                        .mapToDouble(row -> pairs.number(row, "p_adjusted"))
                        .min())
                .hasValue(3 * sorted[0]);
    }

    @Test
    void equivalenceNeedsBothSides() {
        ReaderStudy study = study(3, 6, 400, (method, reader, k, noise) -> noise + (method == 2 ? 3 : 1.2) * (k % 2));
        Table pairs = run(study, ObserverSettings.DEFAULT.with(new ReferenceChoice("m0", 0.08, true)))
                .table("differences");
        assertThat(pairs.rows().stream()
                        .map(row -> row.get(1) + " " + row.get(2) + " " + row.get(10) + " " + row.get(11)))
                .containsExactly("m1 m0 non-inferior equivalent", "m2 m0 non-inferior not shown", "m1 m2 null null");
    }

    @Test
    void fewerFalseMarksAreBetter() {
        ReaderStudy study = marks((method, reader, k, noise) -> noise < method - 0.5 ? 1 : Double.NaN);
        ObserverSettings settings = ObserverSettings.DEFAULT.with(FigureChoice.of("MaxNLFAllCases"));
        assertThat(run(study, settings).answer().get(0)).contains("m0 did better than m1");
        Result judged = run(study, settings.with(new ReferenceChoice("m0", 0.1, false)));
        assertThat(judged.table("differences").get(0, "verdict")).isEqualTo("inferior");
        assertThat(((Forest) judged.all(Chart.class).get(0).panels().get(0)).margins())
                .containsExactly(0.1);
    }

    @Test
    void withoutNormalCasesTheDefaultIsWafroc1() {
        ReaderStudy study = marks((method, reader, k, noise) -> noise + 5);
        Result result = run(study, ObserverSettings.DEFAULT);
        assertThat(result.table("figures").get(0, "figure")).isEqualTo("wafroc1");
        assertThat(result.warnings()).anyMatch(text -> text.contains("rated well below false marks for every reader"));
        assertThatThrownBy(() -> run(study, ObserverSettings.DEFAULT.with(FigureChoice.of("wafroc"))))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("no normal cases");
    }

    @Test
    void aReversedScaleIsNamedAndNeverFlipped() {
        Result result = run(
                study(1, 4, 60, (method, reader, k, noise) -> noise + (reader == 2 ? -2 : 2) * (k % 2)),
                ObserverSettings.DEFAULT);
        assertThat(result.table("reader_figures").number(2, "estimate")).isLessThan(0.2);
        assertThat(result.warnings()).singleElement().asString().contains("well below 0.5 for r2 under m0");
        assertThat(result.table("differences").rows()).isEmpty();
    }

    @Test
    void commonFaultsAreWarnedOf() {
        assertThat(warnings(study(2, 5, 100, (method, reader, k, noise) -> Math.min(0.8, noise + k % 2))))
                .contains("look capped for every reader");
        assertThat(warnings(study(2, 5, 60, (method, reader, k, noise) -> noise + k % 2 > 0.5 ? 1 : 0)))
                .contains("two distinct ratings");
        assertThat(warnings(study(2, 3, 12, ALIKE))).contains("With 3 readers", "only 6 diseased cases");
        assertThat(warnings(study(
                        2, 5, 60, (method, reader, k, noise) -> reader == 0 && k == 3 ? Double.NaN : noise + k % 2)))
                .contains("missing: 2 of the 600");
        FigureChoice beyond = new FigureChoice(List.of("sensitivity"), FigureSettings.atThreshold(50), null);
        assertThat(run(study(2, 5, 60, ALIKE), ObserverSettings.DEFAULT.with(beyond))
                        .warnings())
                .anyMatch(text -> text.contains("makes no case positive"));
    }

    @Test
    void aStudyWithoutVarianceSaysThatItCannotTest(@TempDir Path folder) {
        Result result = run(
                study(2, 4, 20, (method, reader, k, noise) -> k % 2),
                ObserverSettings.DEFAULT.with(new ReferenceChoice("m0", 0.05, false)));
        assertThat(result.answer().get(0)).startsWith("The study cannot test m1 against m0");
        assertThat(result.table("differences").get(0, "verdict")).isEqualTo("inconclusive");
        Report.write(result, folder);
        assertThat(folder.resolve("report.html")).content().doesNotContain("NaN");
    }

    @Test
    void curvesOfALargeStudyAreThinnedAndKeepTheirArea() {
        Result result = run(study(1, 2, 20_000, ALIKE), ObserverSettings.DEFAULT);
        List<List<Object>> average = result.table("curves").rows().stream()
                .filter(row -> row.get(2) == null)
                .toList();
        assertThat(result.table("curves").rows()).hasSizeLessThan(3 * 250);
        Curve curve = new Curve(
                average.stream().mapToDouble(row -> (Double) row.get(3)).toArray(),
                average.stream().mapToDouble(row -> (Double) row.get(4)).toArray());
        // A chord within one of 50 x 50 cells errs by half a cell at most, and far less on a smooth curve.
        assertEquals(result.table("figures").number(0, "estimate"), curve.area(), 1e-3);
    }

    private static String warnings(ReaderStudy study) {
        return String.join("\n", run(study, ObserverSettings.DEFAULT).warnings());
    }

    private static Result run(ReaderStudy study, ObserverSettings settings) {
        return AnalyzeStudy.run(study, settings, Workers.ONE, Progress.NONE);
    }

    private static ReaderStudy study(int methods, int readers, int cases, Rater rater) {
        StudyBuilder builder = new StudyBuilder(Paradigm.ROC);
        IntStream.range(0, cases).forEach(k -> builder.add(Case.of("c" + k, "c" + k, k % 2 == 1)));
        Random random = new Random(3);
        for (int cell = 0; cell < methods * readers; cell++) {
            for (int k = 0; k < cases; k++) {
                double rating = rater.rate(cell / readers, cell % readers, k, random.nextGaussian());
                if (!Double.isNaN(rating)) {
                    builder.rate("m" + cell / readers, "r" + cell % readers, "c" + k, rating);
                }
            }
        }
        return builder.build();
    }

    /** Two methods, four readers and 60 diseased cases, whose lesions are rated around 2. The rater gives the false marks. */
    private static ReaderStudy marks(Rater rater) {
        StudyBuilder builder = new StudyBuilder(Paradigm.FROC);
        Random random = new Random(4);
        for (int k = 0; k < 60; k++) {
            builder.add(Case.of("c" + k, "c" + k, true));
            for (int cell = 0; cell < 8; cell++) {
                builder.markLesion("m" + cell / 4, "r" + cell % 4, "c" + k, "1", 2 + random.nextGaussian());
                double rating = rater.rate(cell / 4, cell % 4, k, random.nextGaussian());
                if (!Double.isNaN(rating)) {
                    builder.markFalse("m" + cell / 4, "r" + cell % 4, "c" + k, rating);
                }
            }
        }
        return builder.build();
    }
}
