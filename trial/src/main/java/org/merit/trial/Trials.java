package org.merit.trial;

import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.io.yaml.Yaml;
import org.merit.io.yaml.YamlValue;
import org.merit.trial.study.StudyFile;
import org.merit.trial.study.StudyKind;
import org.merit.trial.study.TrialRequest;

/** Runs a study file of any {@link StudyKind}, as {@code merit trial} does. */
public final class Trials {
    private Trials() {}

    public static Trial run(TrialRequest request, Workers workers, Progress progress) {
        YamlValue document = Yaml.read(request.file());
        StudyKind kind = StudyKind.of(document);
        return switch (kind) {
            case PLAIN ->
                Trial.runIn(
                        StudyFile.read(document, request.file(), request.patients(), request.seed()),
                        request.out(),
                        request.keepImagesGb(),
                        request.saveImages(),
                        workers,
                        progress);
            default -> throw kind.place(document).error("a study with " + kind.words() + " cannot be run yet.");
        };
    }
}
