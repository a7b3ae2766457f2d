package org.merit.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.report.text.PlainText;
import org.merit.trial.Trial;
import org.merit.trial.Trials;
import org.merit.trial.study.TrialRequest;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code trial} command. */
@Command(
        name = "trial",
        description = "Run a virtual PET trial: what do methods and doses do to lesion measurements?",
        footer = {
            "%nExample:",
            "  merit trial examples/low-dose-lung.yaml --out out",
            "%nRun it again with the same --out to resume it, or after adding a method, a dose or patients:",
            "only what is missing is computed. docs/trials.md describes the study file."
        })
final class TrialCommand extends ResultCommand {
    @Parameters(paramLabel = "STUDY.yaml", description = "The study file.")
    @Nullable
    Path study;

    @Option(names = "--patients", paramLabel = "N", description = "The number of patients, in place of the study's.")
    @Nullable
    Integer patients;

    @Option(
            names = "--keep-images-gb",
            paramLabel = "GB",
            description =
                    "Room in DIR/cache for whole images, which later methods can start from (default: ${DEFAULT-VALUE}; 0 keeps none).")
    double keepImagesGb = Trial.DEFAULT_KEEP_IMAGES_GB;

    @Option(
            names = "--save-images",
            description = "Write each arm's images, a CT and the truth to DIR/images, for a reader study.")
    boolean saveImages;

    @Mixin
    SeedOption seed = new SeedOption();

    @Override
    List<Path> ownFiles() {
        return List.of(Objects.requireNonNull(study));
    }

    @Override
    Result compute(Workers workers, Progress progress) {
        Trial trial = Trials.run(
                new TrialRequest(Objects.requireNonNull(study), patients, seed.value, out, keepImagesGb, saveImages),
                workers,
                progress);
        if (progress instanceof ProgressLine line) {
            line.close();
        }
        if (!json) {
            Objects.requireNonNull(spec)
                    .commandLine()
                    .getOut()
                    .print(PlainText.printable(String.join("\n", trial.work())) + "\n\n");
        }
        return trial.result();
    }
}
