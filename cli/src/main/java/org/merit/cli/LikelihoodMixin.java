package org.merit.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.workflow.observe.Likelihood;
import picocli.CommandLine.Option;

/** The options that state the law of the images for the ideal observer. */
final class LikelihoodMixin {
    @Option(
            names = "--likelihood",
            paramLabel = "NOISE",
            order = 300,
            description =
                    "For ideal, in place of training: gaussian (white) or poisson. Adds the task Shannon information.")
    @Nullable
    String noise;

    @Option(
            names = "--mean-background",
            paramLabel = "X|IMAGE",
            order = 301,
            description = "The mean without a signal. Or METHOD=..., repeated.")
    List<String> backgrounds = new ArrayList<>();

    @Option(
            names = "--noise-sd",
            paramLabel = "X",
            order = 302,
            description = "The SD of gaussian noise. Or METHOD=X, repeated.")
    List<String> noiseSds = new ArrayList<>();

    @Option(
            names = "--amplitude-mean",
            paramLabel = "X",
            order = 303,
            description = "The mean factor on the signal (default: 1).")
    @Nullable
    Double mean;

    @Option(
            names = "--amplitude-sd",
            paramLabel = "X",
            order = 304,
            description = "The SD of that factor (default: 0).")
    @Nullable
    Double sd;

    @Option(
            names = "--prevalence",
            paramLabel = "X",
            order = 305,
            description = "The signal's prior probability, for the information (default: 0.5).")
    @Nullable
    Double prevalence;

    @Nullable
    Likelihood stated() {
        Likelihood.Noise kind = ObserverCommand.named("--likelihood", noise, Likelihood.Noise.values());
        if (kind != null) {
            return new Likelihood(
                    kind,
                    backgrounds,
                    noiseSds,
                    Objects.requireNonNullElse(mean, 1.0),
                    Objects.requireNonNullElse(sd, 0.0),
                    Objects.requireNonNullElse(prevalence, 0.5));
        }
        if (!backgrounds.isEmpty() || !noiseSds.isEmpty() || mean != null || sd != null || prevalence != null) {
            throw new InputException(
                    "The background, noise, amplitude and prevalence belong to a likelihood. Add --likelihood gaussian or poisson.");
        }
        return null;
    }
}
