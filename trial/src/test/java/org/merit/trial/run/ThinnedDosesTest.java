package org.merit.trial.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Volume;
import org.merit.pet.scan.CountSummary;
import org.merit.stats.accuracy.Figure;
import org.merit.trial.Trial;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.analysis.Stratum;
import org.merit.trial.method.Method;
import org.merit.trial.study.Arm;
import org.merit.trial.study.DoseLevel;
import org.merit.trial.study.OwnMethods;
import org.merit.trial.study.Study;

class ThinnedDosesTest {
    private static final String STUDY = """
            population:
              phantom: cylinder
              patients: 3
              training: 2
              voxel_mm: 6
              lesions: {per_patient: 6, diameter_mm: [16, 22], contrast: 3, irregularity: 0, heterogeneity: 0, axial_reach_mm: 45}
            scan:
              scanner: scanner.yaml
              true_counts: [60k, 500k]
              duration_s: 5
              realizations: 2
              thinned: {true_counts: [60k, 250k], realizations: 3, training_realizations: 2}
            tasks: {detect: {}, quantify: {measures: [suv_mean], segmentation: true-outline}}
            methods:
              osem: {reconstruct: {iterations: 2, subsets: 4}}
              smooth: {from: osem, gaussian: {fwhm_mm: [8, 16]}, doses: [0.06M, 250k thinned]}
            compare: {margins: {relative_bias: 0.5}}
            """;

    /** Shared, so that the tests share a cache. */
    @TempDir
    static Path folder;

    private final TinyTrial tiny = new TinyTrial(folder);

    @Test
    void thinningKeepsTheRandomsFractionAndLessActivityLowersIt() {
        List<DoseLevel> doses = tiny.read(STUDY).protocol().doses();
        assertThat(doses).map(DoseLevel::label).containsExactly("60k thinned", "250k thinned", "60k", "500k");
        Outcome outcome = tiny.outcome(STUDY);
        for (PatientOutcome patient : outcome.patients()) {
            assertThat(doses).map(dose -> patient.scans(dose).size()).containsExactly(3, 3, 2, 1);
            CountSummary thinned = patient.scan(doses.get(0), 1).counts();
            CountSummary low = patient.scan(doses.get(2), 1).counts();
            CountSummary full = patient.scan(doses.get(3), 1).counts();
            assertThat(thinned.trues()).isCloseTo(low.trues(), withinPercentage(0.01));
            assertThat(thinned.randomsFraction()).isCloseTo(full.randomsFraction(), withinPercentage(1e-6));
            assertThat(low.randoms()).isCloseTo(0.12 * thinned.randoms(), withinPercentage(1));
            assertThat((double) thinned.prompts())
                    .isCloseTo(0.12 * full.prompts(), within(4 * Math.sqrt(0.12 * full.prompts())));
        }
        assertThat(outcome.exposure(doses.get(0)).activityMBq())
                .isCloseTo(0.12 * outcome.exposure(doses.get(3)).activityMBq(), withinPercentage(1e-6));
    }

    @Test
    void precisionAllowsForSharedCounts() {
        Study study = tiny.read(STUDY);
        Analysis analysis = new Analysis(study, tiny.outcome(STUDY));
        // Three halves: every other count goes to two of the three, so a pair shares a third.
        for (int i = 0; i < 2; i++) {
            Arm arm = study.arms().get(i);
            assertThat(analysis.outcome().overlap(arm.dose())).isCloseTo(i / 3.0, within(1e-9));
            double seen = Figure.VARIANCE
                    .estimate(analysis.repeats(arm, analysis.leading(), Stratum.ALL))
                    .value();
            assertThat(analysis.figure(Figure.VARIANCE, arm).value())
                    .isCloseTo(seen / (1 - i / 3.0), withinPercentage(1e-6));
        }
        assertThat(analysis.figure(Figure.WCV, analysis.reference()).isDefined())
                .isFalse();
    }

    @Test
    void aLimitedMethodHasOnlyItsArmsAndAnExtendedTrialEqualsAFreshOne() {
        Trial trial = tiny.cached(STUDY);
        assertThat(tiny.read(STUDY).arms()).hasSize(4 + 2 * 3);
        assertThat(trial.result().table("lowest_dose").rows())
                .anyMatch(row -> row.containsAll(List.of("smooth fwhm_mm=8", "thinned", "60k thinned", 60e3)));
        assertThat(tiny.cached(STUDY).work().get(0)).isEqualTo("Computed: none.");
        String more = STUDY.replace("realizations: 3", "realizations: 4").replace("patients: 3", "patients: 2");
        Trial extended = tiny.cached(more);
        assertThat(extended.work().get(0)).contains("16 images by osem");
        assertThat(extended.result().table("figures").rows())
                .isEqualTo(Trial.run(tiny.read(more), null, 0, Workers.ONE, Progress.NONE)
                        .result()
                        .table("figures")
                        .rows());
    }

    @Test
    void theReportSaysWhatUnequalRealisationsMean() {
        assertThat(tiny.cached(STUDY).result().toString())
                .contains("fewer realisations repeats them", "For 500k, set scan.thinned.parent_realizations to 2.");
    }

    @Test
    void netTruesAreEachPatientsOwn() {
        String study = STUDY.replace("{true_counts: [60k, 250k]", "{net_trues: [60k, 250k]")
                .replace("detect: {}, ", "")
                .replace("patients: 3", "patients: 1");
        CountSummary counts =
                tiny.outcome(study).patients().get(0).scans().get(0).counts();
        assertThat(counts.prompts() - counts.randoms())
                .isCloseTo(60e3, within(4 * Math.sqrt((double) counts.prompts())));
        assertThatThrownBy(() -> tiny.outcome(study.replace("250k", "5M")))
                .hasMessageContaining("5M thinned needs more counts than");
    }

    @Test
    void impossibleDosesAreRefused() {
        assertThatThrownBy(() -> tiny.read(STUDY.replace("[60k, 250k]", "[500k]")))
                .hasMessageContaining("must be fewer than the 500k");
        assertThatThrownBy(() -> tiny.read(STUDY.replace("0.06M", "70k")))
                .hasMessageContaining("'70k' is not among the doses here");
        assertThatThrownBy(() -> tiny.read(STUDY.replace("subsets: 4}", "subsets: 4}, doses: thinned")))
                .hasMessageContaining("has no method for the dose 60k");
    }

    @Test
    void aHalvedImageHasKnownFiguresAndTheReferenceMayComeLater() {
        Study plain = tiny.read(STUDY.replace("detect: {}, ", "").replace("patients: 3", "patients: 2"));
        Study study = OwnMethods.add(plain, "half", "osem", new Half());
        Trial trial = Trial.run(study, folder.resolve("cache"), 1, Workers.ONE, Progress.NONE);
        Map.of("nmse", 0.25, "nmse_median", 0.25, "cnr", 0.0, "lesion_bias", -0.5)
                .forEach((figure, expected) -> {
                    assertThat(TinyTrial.figure(trial, "estimate", figure + "_vs_reference", "half", "500k"))
                            .as(figure)
                            .isCloseTo(expected, within(1e-6));
                    assertThat(TinyTrial.figure(trial, "estimate", figure + "_vs_reference", "osem", "500k"))
                            .isZero();
                });
        assertThat(TinyTrial.figure(trial, "estimate", "lesion_bias_vs_reference", "osem", "250k thinned"))
                .isCloseTo(0, within(0.05));
        String later = STUDY.replace("detect: {}, ", "")
                .replace("compare: {", "compare: {reference: {method: smooth fwhm_mm=16, dose: 60k thinned}, ");
        Trial other = tiny.cached(later);
        assertThat(TinyTrial.figure(other, "estimate", "nmse_vs_reference", "smooth fwhm_mm=16", "60k thinned"))
                .isZero();
        assertThat(TinyTrial.figure(other, "lower", "lesion_bias_vs_reference", "osem", "500k"))
                .isPositive();
    }

    private record Half() implements Method.FromImage {
        @Override
        public Map<String, Object> settings() {
            return Map.of("half", true);
        }

        @Override
        public String description() {
            return "half";
        }

        @Override
        public Volume apply(Volume image) {
            Volume half = Volume.zeros(image.grid(), image.unit());
            for (int i = 0; i < half.values().length; i++) {
                half.values()[i] = image.values()[i] / 2;
            }
            return half;
        }
    }
}
