package org.merit.workflow.observe;

import java.util.List;
import java.util.Locale;
import org.merit.core.Require;
import org.merit.core.result.Result;

/**
 * The law of the images, as the user states it: background + A x signal, with independent noise in each voxel. A is 0
 * when the signal is absent, and otherwise normal; with Poisson noise that normal is cut off at 0.
 *
 * @param backgrounds a number or an image's path; as VALUE for all methods, or METHOD=VALUE
 * @param noiseSds of Gaussian noise, given likewise
 * @param prevalence for the task Shannon information
 */
public record Likelihood(
        Noise noise,
        List<String> backgrounds,
        List<String> noiseSds,
        double amplitudeMean,
        double amplitudeSd,
        double prevalence) {
    /** The kinds of noise. */
    public enum Noise {
        GAUSSIAN,
        POISSON
    }

    public Likelihood {
        backgrounds = List.copyOf(backgrounds);
        noiseSds = List.copyOf(noiseSds);
        Require.positive("--amplitude-mean", amplitudeMean);
        Require.between("--amplitude-sd", amplitudeSd, 0, 1e30);
        ObserveSettings.refuseIf(
                !(prevalence > 0 && prevalence < 1), "--prevalence must lie between 0 and 1, such as 0.5.");
        ObserveSettings.refuseIf(backgrounds.isEmpty(), "--likelihood needs --mean-background, a number or an image.");
        ObserveSettings.refuseIf(
                noiseSds.isEmpty() == (noise == Noise.GAUSSIAN),
                "--noise-sd goes with --likelihood gaussian, and only with it.");
    }

    void describe(Result.Builder result) {
        result.setting("likelihood", noise.name().toLowerCase(Locale.ROOT))
                .setting("mean_background", backgrounds)
                .setting("noise_sd", noiseSds)
                .setting("amplitude_mean", amplitudeMean)
                .setting("amplitude_sd", amplitudeSd)
                .setting("prevalence", prevalence);
    }
}
