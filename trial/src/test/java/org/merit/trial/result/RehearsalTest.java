package org.merit.trial.result;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.Vec3;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.measure.Segmenter;
import org.merit.measure.Uptake;
import org.merit.pet.scan.CountSummary;
import org.merit.trial.analysis.Rehearsal;
import org.merit.trial.method.Recipe;
import org.merit.trial.run.Outcome;
import org.merit.trial.run.PatientOutcome;
import org.merit.trial.run.Truth;
import org.merit.trial.study.Study;

/** Trials without scans, whose measurements come from the linear model. */
class RehearsalTest {
    private static final String METHODS =
            "methods: {a: {reconstruct: {}}, b: {from: a, gaussian: {fwhm_mm: 3}}, c: {from: a, gaussian: {fwhm_mm: 6}}}\n";
    private static final String QUICK = "compare: {rank_without_truth: {resamples: 40}}\n";

    @TempDir
    Path folder;

    /** What a method or a segmenter reads. The lesion has one unit normal that all may share, and each has its own. */
    private interface Reader {
        double read(String name, double truth, double shared, double own);
    }

    @Test
    void independentErrorsGiveTheGeneratingOrderBothWays() throws IOException {
        Map<String, Double> sd = Map.of("a", 0.9, "b", 0.15, "c", 0.5);
        Result result = run(
                METHODS + QUICK,
                150,
                (name, truth, shared, own) ->
                        7 + (name.equals("c") ? 0.5 : 1) * (truth + sd.getOrDefault(name, 0.0) * own));
        Table ranking = result.table("nogold_ranking");
        assertThat(column(ranking, "name")).containsExactly("b", "c", "a");
        assertThat(column(ranking, "rank")).containsExactly(1, 2, 3);
        assertThat(result.table("nogold_verdicts").get(0, "order_right")).isEqualTo(true);
        assertThat(result.table("nogold_verdicts").get(0, "patients")).isEqualTo(150);
        // The truth's SD is 4 √(4/45). A ratio of SDs from 300 lesions has a standard error near 7%.
        Table figures = result.table("nogold_figures");
        assertThat(figures.get(3, "figure")).isEqualTo("nsr_true");
        assertThat(figures.number(3, "estimate") / (0.5 / (4 * Math.sqrt(4.0 / 45))))
                .isCloseTo(1, within(0.2));
        assertThat(result.table("nogold_noise").number(0, "true_correlation")).isCloseTo(0, within(0.18));
    }

    @Test
    void segmentersThatShareAnErrorAreShownToDoSo() throws IOException {
        String study =
                "tasks: {quantify: {measures: tlg, segmentation: [true-outline, threshold-40, threshold-50, gradient]}}\n";
        Result result = run(
                study + QUICK,
                50,
                (name, truth, shared, own) ->
                        truth * Math.exp(name.equals("gradient") ? 0.1 * own : 0.3 * shared + 0.1 * own));
        Table verdicts = result.table("nogold_verdicts");
        assertThat(verdicts.rows()).hasSize(1);
        assertThat(verdicts.get(0, "log")).isEqualTo(true);
        assertThat(verdicts.get(0, "true_best")).isEqualTo("gradient");
        assertThat(verdicts.get(0, "best_right")).isEqualTo("gradient".equals(verdicts.get(0, "best")));
        assertThat(column(result.table("nogold_ranking"), "name")).doesNotContain("true-outline");
        // 0.3² / (0.3² + 0.1²), with a standard error of 0.02.
        assertThat(result.table("nogold_noise").number(0, "true_correlation")).isCloseTo(0.9, within(0.06));
    }

    @Test
    void whatCannotBeRankedIsExplained() throws IOException {
        assertThat(note(run(METHODS, 14, (name, truth, shared, own) -> truth + own)))
                .contains("30 lesions", "has 28");
        assertThat(note(run(METHODS, 20, (name, truth, shared, own) -> truth + shared)))
                .isNotBlank()
                .doesNotContain("fault");
        assertThat(note(run(METHODS, 20, (name, truth, shared, own) -> name.equals("c") ? Double.NaN : truth)))
                .contains("has 0");
    }

    @Test
    void methodsThatAlmostFollowFromEachOtherAreNotRanked() throws IOException {
        String eight = IntStream.rangeClosed(1, 7)
                .mapToObj(k -> ", s" + k + ": {from: a, gaussian: {fwhm_mm: " + k + "}}")
                .collect(Collectors.joining("", "methods: {a: {reconstruct: {}}", "}\n"));
        // Just too far apart to be refused as collinear, which a resample's fewer distinct lesions are.
        assertThat(note(run(eight + QUICK, 15, (name, truth, shared, own) -> truth + shared + 2e-4 * own)))
                .contains("Most resamples could not be fitted");
    }

    @Test
    void itCanBeTurnedOffAndIsAbsentWithTwoThingsToRank() throws IOException {
        for (String study : List.of(METHODS + "compare: {rank_without_truth: false}", "")) {
            assertThat(study(study, 20).compare().withoutTruth().across()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    {across: segmenters} | 3 or more segmenters besides true-outline
                    {methods: [a, b]}    | from 3 to 8 methods
                    {methods: [a, b, x]} | is not known
                    maybe                | true or false
                    """)
    void whatTheStudyLacksIsRefusedBeforeAnyScan(String setting, String message) {
        assertThatThrownBy(() -> study(METHODS + "compare: {rank_without_truth: " + setting + "}", 20))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    private static String note(Result result) {
        assertThat(result.table("nogold_ranking").rows()).isEmpty();
        return String.valueOf(result.table("nogold_verdicts").get(0, "note"));
    }

    private static List<@Nullable Object> column(Table table, String name) {
        return IntStream.range(0, table.rows().size())
                .<@Nullable Object>mapToObj(row -> table.get(row, name))
                .toList();
    }

    private Study study(String yaml, int patients) throws IOException {
        return new MadeUp(folder, patients, yaml).study;
    }

    /** Each patient has two lesions, whose true values are 1 + 4u² for a uniform u. */
    private Result run(String yaml, int patients, Reader reader) throws IOException {
        Study study = study(yaml, patients);
        Random random = new Random(11);
        Vec3 origin = new Vec3(0, 0, 0);
        List<PatientOutcome> all = new ArrayList<>();
        for (int number = 1; number <= patients; number++) {
            List<Truth.KnownLesion> lesions = new ArrayList<>();
            Map<PatientOutcome.Reading, List<Uptake>> uptakes = new HashMap<>();
            for (int lesion = 1; lesion <= 2; lesion++) {
                double truth = 1 + 4 * Math.pow(random.nextDouble(), 2);
                double shared = random.nextGaussian();
                lesions.add(new Truth.KnownLesion(lesion, "lung", origin, 10, uptake(truth)));
                for (Recipe method : study.methods()) {
                    for (Segmenter segmenter : study.tasks().segmenters()) {
                        String name = study.methods().size() > 1 ? method.name() : segmenter.name();
                        uptakes.computeIfAbsent(
                                        new PatientOutcome.Reading(method.name(), segmenter), key -> new ArrayList<>())
                                .add(uptake(reader.read(name, truth, shared, random.nextGaussian())));
                    }
                }
            }
            PatientOutcome.ScanOutcome scan = new PatientOutcome.ScanOutcome(
                    study.compare().reference().dose(),
                    1,
                    new CountSummary(1, 1, 0, 0),
                    uptakes,
                    Map.of(),
                    Map.of(),
                    Map.of());
            all.add(new PatientOutcome(number, new Truth(70, origin, lesions), List.of(scan), null, Map.of()));
        }
        Result.Builder result = Result.builder("trial", "Made up");
        RehearsalReport.addTo(
                result, study, Rehearsal.of(study, new Outcome(Map.of(), all, List.of(), List.of()), Workers.ONE));
        return result.build();
    }

    private static Uptake uptake(double suv) {
        return new Uptake(suv, suv, suv, 1, false);
    }
}
