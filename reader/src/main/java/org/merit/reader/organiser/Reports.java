package org.merit.reader.organiser;

import io.javalin.http.Context;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.result.Result;
import org.merit.io.yaml.YamlValue;
import org.merit.reader.page.Analysis;
import org.merit.reader.results.AnalysisOptions;
import org.merit.reader.results.Readership;
import org.merit.reader.results.StudyAnalysis;
import org.merit.reader.results.StudyExport;
import org.merit.reader.store.Study;
import org.merit.reader.web.Headers;
import org.merit.report.Report;

/** A study's answers, and the last report made of them since the server started. */
final class Reports {
    private final Pages pages;
    private final Uploads scratch;
    private final Jobs jobs;
    private final Map<String, Made> made = new ConcurrentHashMap<>();
    private final Map<String, Job> attempts = new ConcurrentHashMap<>();

    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
    private record Made(Analysis analysis, byte[] html, byte[] zip) {}

    Reports(Pages pages, Uploads scratch, Jobs jobs) {
        this.pages = pages;
        this.scratch = scratch;
        this.jobs = jobs;
    }

    void addTo(Routes routes) {
        routes.get(Pages.STUDY + "/answers.zip", ctx -> {
            String id = pages.study(ctx).id();
            StudyExport.zip(
                    pages.store(),
                    id,
                    Pages.download(ctx, id + "-answers.zip", "application/zip").outputStream());
        });
        routes.post(Pages.STUDY + "/analyse", this::analyse);
        routes.get(
                Pages.STUDY + "/report",
                ctx -> send(ctx, report -> {
                    Headers.allowReport(ctx);
                    ctx.contentType(Pages.HTML).result(report.html());
                }));
        routes.get(
                Pages.STUDY + "/report.zip",
                ctx -> send(
                        ctx,
                        report -> Pages.download(ctx, pages.study(ctx).id() + "-report.zip", "application/zip")
                                .result(report.zip())));
    }

    Optional<Analysis> last(Study study) {
        return Optional.ofNullable(made.get(key(study))).map(Made::analysis);
    }

    /** Why the last attempt gave no report, once. */
    Optional<String> takeFault(Study study) {
        Job job = attempts.get(key(study));
        return job != null && !job.running() && attempts.remove(key(study), job)
                ? Optional.ofNullable(job.fault()).map(FormWords::options)
                : Optional.empty();
    }

    void forgetAll() {
        made.clear();
    }

    /** A study that is deleted may leave its id to another. */
    private static String key(Study study) {
        return study.id() + " " + study.created();
    }

    private void analyse(Context ctx) {
        Study study = pages.study(ctx);
        AnalysisOptions options = options(ctx);
        String back = Pages.address(study) + "#results";
        Job job = attempts.compute(
                key(study),
                (key, last) -> last != null && last.running()
                        ? last
                        : jobs.start("Analysing the answers", back, progress -> write(study, options, progress)));
        Pages.goTo(ctx, job.address());
    }

    private static AnalysisOptions options(Context ctx) {
        String reference = Pages.typed(ctx, "reference");
        String margin = Pages.typed(ctx, "margin").strip();
        if (!margin.isEmpty() && !YamlValue.isNumber(margin)) {
            throw new InputException("The margin must be a number, such as 0.05.");
        }
        AnalysisOptions usual = AnalysisOptions.DEFAULT;
        return new AnalysisOptions(
                new Readership(!Pages.typed(ctx, "unfinished").isEmpty(), false),
                usual.marksOnly(),
                usual.figures(),
                usual.inference(),
                reference.isEmpty() ? null : reference,
                margin.isEmpty() ? null : Double.valueOf(margin),
                usual.equivalence());
    }

    private String write(Study study, AnalysisOptions options, Progress progress) throws IOException {
        Result result = StudyAnalysis.run(pages.store(), study.id(), options, Jobs.WORKERS, progress);
        Upload folder = scratch.get(Uploads.newId());
        try {
            Report.write(result, folder.files());
            Analysis analysis = new Analysis(
                    result.answer().stream().map(FormWords::options).toList(),
                    result.warnings().stream().map(FormWords::options).toList(),
                    study.answers(),
                    pages.store().clock().instant());
            byte[] html = Files.readAllBytes(folder.files().resolve("report.html"));
            made.put(key(study), new Made(analysis, html, Folders.zip(folder.files())));
        } finally {
            folder.clear();
        }
        return Pages.address(study) + "/report";
    }

    private void send(Context ctx, Consumer<Made> answer) {
        Study study = pages.study(ctx);
        Made report = made.get(key(study));
        if (report == null) {
            Pages.goTo(ctx, Pages.address(study) + "#results");
        } else {
            answer.accept(report);
        }
    }
}
