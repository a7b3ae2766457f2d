package org.merit.trial;

import java.util.Map;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.io.yaml.Yaml;
import org.merit.io.yaml.YamlValue;
import org.merit.trial.result.ScannersReport;
import org.merit.trial.result.TwinReport;
import org.merit.trial.result.UncertainReport;
import org.merit.trial.study.ScannerStudies;
import org.merit.trial.study.Study;
import org.merit.trial.study.StudyFile;
import org.merit.trial.study.StudyKind;
import org.merit.trial.study.TrialRequest;
import org.merit.trial.study.TwinStudy;
import org.merit.trial.study.UncertainStudies;

/** Runs a study file of any {@link StudyKind}, as {@code merit trial} does. */
public final class Trials {
    private Trials() {}

    public static Trial run(TrialRequest request, Workers workers, Progress progress) {
        YamlValue document = Yaml.read(request.file());
        return switch (StudyKind.of(document)) {
            case PLAIN ->
                Trial.runIn(
                        StudyFile.read(document, request.file(), request.patients(), request.seed()),
                        request.out(),
                        request.keepImagesGb(),
                        request.saveImages(),
                        workers,
                        progress);
            case SCANNERS -> {
                Map<String, Study> studies =
                        ScannerStudies.read(document, request).byScanner();
                Batch batch = new Batch(request, workers, progress);
                yield batch.finish(
                        studies.values().iterator().next(), ScannersReport.of(batch.analyze(studies), workers));
            }
            case UNCERTAIN -> {
                UncertainStudies studies = UncertainStudies.read(document, request);
                Batch batch = new Batch(request, workers, progress);
                yield batch.finish(studies.base(), UncertainReport.of(studies, batch.analyze(studies.all()), workers));
            }
            case DIGITAL_TWIN -> {
                TwinStudy twin = TwinStudy.read(document, request);
                Batch batch = new Batch(request, workers, progress);
                yield batch.finish(twin.study(), TwinReport.of(twin, batch.run(twin.study())));
            }
            case DYNAMIC -> DynamicTrial.run(document, request, workers, progress);
        };
    }
}
