package org.merit.trial.result;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.merit.trial.result.MadeUp.setting;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.result.Table;
import org.merit.pet.scan.Exposure;
import org.merit.stats.Estimate;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.analysis.DoseFinder;

class DoseFinderTest {
    private static final String STUDY = """
            scan: {true_counts: [2M, 5M, 10M, 20M]}
            tasks: {detect: {}}
            compare: {margins: {auc: 0.05}}
            """;

    /** Φ(d' / √2) is 0.80 at the first and 0.75 at the second. */
    private static final double D_80 = 1.190232;

    private static final double D_75 = 0.953873;

    @TempDir
    Path folder;

    @Test
    void theLowestDoseComesWithItsActivityAndEffectiveDose() throws IOException {
        MadeUp trial = new MadeUp(folder, 200, STUDY.replace("0.05}", "0.05}, ct_dose_msv: 3"));
        trial.dPrime = (arm, mm) -> arm.dose().label().equals("2M") ? 0.3 : D_80;
        Analysis analysis = trial.analysis(1);
        Table table = MadeUp.lowestDose(analysis);
        assertThat(cells(table, 0, "dose", "activity_mbq", "stopped_at", "verdict", "limiting_task"))
                .containsExactly("5M", "50.0", "2M", "inferior", "detect");
        assertThat(table.number(0, "effective_dose_msv")).isCloseTo(0.95 + 3, within(1e-12));
        assertThat(MadeUp.answer(analysis))
                .startsWith("Lowest adequate dose: 5M true counts (50 MBq for 180 s, ")
                .contains("6.8 mSv with CT", "At 2M it is inferior in detection (AUC).")
                .doesNotContain("safe", "no radiation");
    }

    @Test
    void anotherIsotopeHasAnEffectiveDoseOnlyFromItsOwnCoefficient() throws IOException {
        String gallium = STUDY.replace("20M]", "20M], isotope: Ga-68");
        Analysis unknown = new MadeUp(folder, 20, gallium).analysis(1);
        assertThat(MadeUp.answer(unknown)).doesNotContain("mSv");
        Analysis given = new MadeUp(folder, 20, gallium.replace("0.05}", "0.05}, msv_per_mbq: 0.025")).analysis(1);
        assertThat(MadeUp.lowestDose(given).number(0, "reference_effective_dose_msv"))
                .isCloseTo(200 * 0.025, within(1e-12));
    }

    @Test
    void aFailedDoseIsNeverSkipped() throws IOException {
        MadeUp trial = new MadeUp(folder, 200, STUDY);
        trial.dPrime = (arm, mm) -> arm.dose().label().equals("10M") ? 0.3 : D_80;
        Analysis analysis = trial.analysis(2);
        assertThat(cells(MadeUp.lowestDose(analysis), 0, "dose", "stopped_at")).containsExactly("20M", "10M");
        assertThat(MadeUp.answer(analysis)).startsWith("No lower dose is shown to be adequate");
    }

    @Test
    void everyMarginMustBeMetAndAMethodMayFailAtOnce() throws IOException {
        MadeUp trial = new MadeUp(
                folder,
                200,
                STUDY.replace("{}}", "{}, quantify: {measures: suv_max}}").replace("0.05", "0.05, relative_bias: 0.05")
                        + "methods: {a: {reconstruct: {}}, b: {from: a, gaussian: {fwhm_mm: 5}}}");
        trial.bias = arm -> arm.method().equals("b") ? -0.2 : setting(arm.dose(), "true_counts") < 1e7 ? 0.2 : 0;
        Table table = MadeUp.lowestDose(trial.analysis(3));
        assertThat(cells(table, 0, "dose", "limiting_figure", "limiting_measure"))
                .containsExactly("10M", "relative_bias", "suv_max");
        assertThat(cells(table, 1, "dose", "stopped_at", "effective_dose_msv")).containsExactly("null", "20M", "null");
    }

    @Test
    void activityAndTimeAreLoweredApartAndTimeSavesNoRadiation() throws IOException {
        MadeUp trial = new MadeUp(
                folder,
                200,
                STUDY.replace(
                        "true_counts: [2M, 5M, 10M, 20M]", "activity_mbq: [100, 200], duration_s: [30, 60, 120]"));
        trial.dPrime = (arm, mm) ->
                setting(arm.dose(), "activity_mbq") * setting(arm.dose(), "duration_s") < 12_000 ? 0.3 : D_80;
        Analysis analysis = trial.analysis(4);
        Table table = MadeUp.lowestDose(analysis);
        assertThat(IntStream.range(0, table.rows().size())
                        .mapToObj(row -> String.join(": ", cells(table, row, "lowered", "dose"))))
                .containsExactly(
                        "activity_mbq: 100 MBq for 120 s",
                        "duration_s: 200 MBq for 60 s",
                        "activity_mbq: null",
                        "activity_mbq: 200 MBq for 60 s");
        assertThat(MadeUp.answer(analysis))
                .containsSubsequence(
                        "Lowest adequate dose: 100 MBq for 120 s (1.9 mSv)",
                        "Shortest adequate scan: 200 MBq for 60 s (3.8 mSv)",
                        "saves time, and no radiation");
    }

    @Test
    void countsThatOnlyShortenTheScanSaveNoRadiation() throws IOException {
        MadeUp trial = new MadeUp(folder, 200, STUDY);
        trial.exposure = dose -> new Exposure(370, 60, setting(dose, "true_counts") / 1e4, 1);
        assertThat(MadeUp.answer(trial.analysis(5))).contains("370 MBq for 200 s", "saves time, and no radiation");
    }

    @Test
    void aDoseThatLosesTheWholeMarginIsSeldomCalledAdequate() throws IOException {
        MadeUp trial = new MadeUp(folder, 20, STUDY);
        trial.dPrime = (arm, mm) -> arm.dose().label().equals("20M") ? D_80 : D_75;
        long wrong = IntStream.range(0, 600)
                .filter(seed ->
                        new DoseFinder(trial.analysis(seed)).findings().get(0).passed() > 1)
                .count();
        // 2.5% of 600 is 15, with a standard deviation of 3.8.
        assertThat(wrong).isBetween(4L, 27L);
    }

    @Test
    void theNumberOfPatientsFollowsTheUsualFormula() throws IOException {
        String study = STUDY.replace("2M, 5M, ", "").replace("0.05", "0.02");
        MadeUp pilot = new MadeUp(folder, 30, study);
        Analysis analysis = IntStream.range(0, 500)
                .mapToObj(pilot::analysis)
                .filter(one -> Math.abs(one.areas()
                                .get(0)
                                .againstReference()
                                .get(0)
                                .estimate()
                                .value())
                        < 5e-4)
                .findFirst()
                .orElseThrow();
        Estimate difference = analysis.areas().get(0).againstReference().get(0).estimate();
        double needed = MadeUp.lowestDose(analysis).number(0, "patients_needed");
        // The normal formula, (z(0.975) + z(0.8))² σ² / gap², to which t adds two or three patients.
        assertThat(needed)
                .isCloseTo(7.849 * 30 * Math.pow(difference.se() / (0.02 + difference.value()), 2) + 2.5, within(1.5));
        assertThat(MadeUp.answer(analysis))
                .startsWith("This trial is too small to tell")
                .contains("about " + (int) needed + " patients would do");
    }

    @Test
    void noNumberOfPatientsMendsAnEstimateBeyondTheMargin() throws IOException {
        MadeUp trial = new MadeUp(folder, 10, STUDY);
        trial.dPrime = (arm, mm) -> arm.dose().label().equals("20M") ? D_80 : D_75;
        Analysis analysis = IntStream.range(0, 100)
                .mapToObj(trial::analysis)
                .filter(one -> {
                    Estimate difference =
                            one.areas().get(0).againstReference().get(2).estimate();
                    return difference.value() < -0.05 && difference.upper() > -0.05;
                })
                .findFirst()
                .orElseThrow();
        assertThat(cells(MadeUp.lowestDose(analysis), 0, "verdict", "patients_needed"))
                .containsExactly("inconclusive", "null");
        assertThat(MadeUp.answer(analysis)).contains("no number of patients would do");
    }

    @Test
    void onePatientIsTooFewToTell() throws IOException {
        assertThat(MadeUp.answer(new MadeUp(folder, 1, STUDY).analysis(6)))
                .startsWith("This trial is too small to tell");
    }

    @Test
    void aShorterScanThatCannotBeToldComesWithItsPatientsToo() throws IOException {
        MadeUp trial = new MadeUp(
                folder,
                3,
                STUDY.replace("true_counts: [2M, 5M, 10M, 20M]", "activity_mbq: [100, 200], duration_s: [60, 120]"));
        trial.dPrime = (arm, mm) -> 100;
        assertThat(MadeUp.answer(trial.analysis(7)))
                .containsSubsequence("whether a shorter scan", "At 200 MBq for 60 s", "about 36 patients", "are rough");
    }

    @Test
    void methodsThatFareAlikeShareALine() throws IOException {
        MadeUp trial = new MadeUp(folder, 200, STUDY + "methods: {a: {reconstruct: {iterations: [1, 2, 3, 4, 5, 6]}}}");
        trial.dPrime = (arm, mm) -> arm.method().endsWith("6") ? 0.3 : D_80;
        assertThat(MadeUp.answer(trial.analysis(8)).lines().limit(3))
                .satisfiesExactly(
                        line -> assertThat(line).contains("2M", "with a iterations=1 and 4 more methods, against"),
                        line -> assertThat(line).startsWith("a iterations=1 and 4 more methods: adequate down to 2M"),
                        line -> assertThat(line).startsWith("a iterations=6: no dose"));
    }

    private static List<String> cells(Table table, int row, String... columns) {
        return Stream.of(columns)
                .map(column -> String.valueOf(table.get(row, column)))
                .toList();
    }
}
