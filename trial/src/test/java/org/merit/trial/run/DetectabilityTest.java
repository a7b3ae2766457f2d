package org.merit.trial.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.trial.Trial;

/** Detectability must follow the physics, through the whole road from patients to figures. */
class DetectabilityTest {
    /** One cache serves all, so that scans are shared. */
    @TempDir
    static Path folder;

    private static final String RICH = TinyTrial.STUDY
                    .replace("100k", "[100k, 1M]")
                    .replace("{detect: {}}", "{detect: {}, localize: {}, detect_and_quantify: {utility: one}}")
            + "  plain: {reconstruct: {iterations: 2, subsets: 4, tof: false}}\n";

    private static double auc(Trial trial, String method, String dose, String stratum) {
        return TinyTrial.figure(trial, "estimate", "detect", "auc", method, dose, stratum);
    }

    @Test
    void itRisesWithCountsSizeAndTimeOfFlight() {
        Trial trial = new TinyTrial(folder).cached(RICH);
        double low = auc(trial, "osem", "100k", "all");
        assertThat(low).isGreaterThan(0.6).isLessThan(auc(trial, "osem", "1M", "all"));
        assertThat(low).isGreaterThan(auc(trial, "plain", "100k", "all"));
        assertThat(auc(trial, "osem", "100k", "15 to 25 mm")).isGreaterThan(auc(trial, "osem", "100k", "10 to 15 mm"));
        assertThat(TinyTrial.figure(trial, "estimate", "wafroc", "osem", "1M", "all"))
                .isGreaterThan(TinyTrial.figure(trial, "estimate", "wafroc", "osem", "100k", "all"));
        assertThat(TinyTrial.figure(trial, "estimate", "nmse", "osem", "1M"))
                .isLessThan(TinyTrial.figure(trial, "estimate", "nmse", "osem", "100k"));
        // When every estimate is worth 1, EROC is ROC.
        assertThat(TinyTrial.figure(trial, "estimate", "eroc_area", "osem", "100k", "all"))
                .isCloseTo(low, within(1e-12));
    }

    @Test
    void itRisesWithContrast() {
        TinyTrial tiny = new TinyTrial(folder);
        assertThat(auc(tiny.cached(TinyTrial.STUDY.replace("contrast: 2", "contrast: 3")), "osem", "100k", "all"))
                .isGreaterThan(auc(tiny.cached(TinyTrial.STUDY), "osem", "100k", "all"));
    }

    @Test
    void withNoSignalItIsChance() {
        Trial trial = new TinyTrial(folder).cached(TinyTrial.STUDY.replace("contrast: 2", "contrast: 1"));
        // Under the null hypothesis, the Mann-Whitney area of n and n cases has variance (2n + 1) / (12 n^2).
        int n = 6 * 12;
        assertThat(auc(trial, "osem", "100k", "all"))
                .isCloseTo(0.5, within(3 * Math.sqrt((2 * n + 1) / (12.0 * n * n))));
    }
}
