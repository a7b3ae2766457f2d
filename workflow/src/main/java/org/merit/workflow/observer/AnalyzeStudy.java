package org.merit.workflow.observer;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Require;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.io.study.LoadedStudy;
import org.merit.io.study.StudyFiles;
import org.merit.stats.figure.FigureOfMerit;
import org.merit.stats.figure.Utility;
import org.merit.stats.mrmc.MrmcResult;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.ReaderStudy;
import org.merit.workflow.comparison.ComparisonReport;
import org.merit.workflow.comparison.Prose;
import org.merit.workflow.comparison.SharedParts;

/** {@code merit analyze roc}, {@code froc}, {@code lroc} and {@code eroc}: compares methods by their readers' figures of merit. */
public final class AnalyzeStudy {
    private final Result.Builder result;
    private final ObserverSettings settings;
    private final Workers workers;
    private final Progress progress;

    /**
     * A study in files.
     *
     * @param radiiMm other acceptance radii at which to repeat the analysis; empty for some around the study's own
     */
    public record Request(
            Paradigm paradigm,
            StudySource source,
            ObserverSettings settings,
            List<Double> radiiMm,
            @Nullable StudyExport export) {
        public Request {
            radiiMm = List.copyOf(radiiMm);
            radiiMm.forEach(radius -> Require.positive("--radii-mm", radius));
            Require.between("The number of --radii-mm", radiiMm.size(), 0, RadiusSweep.MOST_RADII);
            if (export != null && settings.figures().utility() != null) {
                throw new InputException("An EROC study cannot be exported, as no other format holds its estimates.");
            }
            if (!radiiMm.isEmpty() && source.radiusMm() == null) {
                throw new InputException("--radii-mm needs --radius-mm, the radius of the main result.");
            }
        }
    }

    private AnalyzeStudy(Paradigm paradigm, ObserverSettings settings, Workers workers, Progress progress) {
        String kind = settings.figures().kind(paradigm);
        this.result = Result.builder("analyze " + kind.toLowerCase(Locale.ROOT), kind + " study");
        this.settings = settings;
        this.workers = workers;
        this.progress = progress;
    }

    /** Analyses a study in memory. */
    public static Result run(ReaderStudy study, ObserverSettings settings, Workers workers, Progress progress) {
        AnalyzeStudy run = new AnalyzeStudy(study.paradigm(), settings, workers, progress);
        run.analyze(run.figures(study), settings.figures().prepared(study), null);
        return run.result.build();
    }

    /** Reads a study and analyses it. */
    public static Result run(Request request, Workers workers, Progress progress) {
        AnalyzeStudy run = new AnalyzeStudy(request.paradigm(), request.settings(), workers, progress);
        LoadedStudy loaded = request.source()
                .load(request.paradigm(), request.settings().figures().utility() != null, run.result);
        Double radiusMm = request.source().radiusMm();
        RadiusSweep sweep = radiusMm == null
                ? null
                : new RadiusSweep(loaded.positions().orElseThrow(), radiusMm, request.radiiMm());
        List<FigureOfMerit> figures = run.figures(loaded.study());
        ReaderStudy study = request.settings().figures().prepared(loaded.study());
        StudyExport export = request.export();
        List<Path> written = export == null
                ? List.of()
                : StudyFiles.write(study, export.file(), export.format(), loaded.files(), run.result::warning);
        run.analyze(figures, study, sweep);
        if (!written.isEmpty()) {
            run.result.answer("The study was written to "
                    + Prose.list(written.stream().map(Path::toString).toList()) + ".");
        }
        return run.result.build();
    }

    /** The figures asked for, once the settings are known to suit the study. */
    private List<FigureOfMerit> figures(ReaderStudy given) {
        List<FigureOfMerit> figures = settings.figures().resolve(given);
        if (settings.inference().algorithm() == null) {
            settings.reference().requireAmong(given.methods());
        }
        figures.forEach(
                figure -> settings.reference().requireWithin(settings.figures().range(figure), figure.title()));
        return figures;
    }

    private void analyze(List<FigureOfMerit> figures, ReaderStudy study, @Nullable RadiusSweep sweep) {
        double share = sweep == null ? 1 : 1.0 / sweep.radii().size();
        List<Analysis> analyses = new ArrayList<>();
        for (FigureOfMerit figure : figures) {
            progress.update(Prose.heading(figure.title()), share * analyses.size() / figures.size());
            analyses.add(Analysis.of(study, figure, settings, workers));
        }
        Analysis leading = analyses.get(0);
        Paper paper = new Paper(study, settings, analyses, sweep == null ? null : sweep.radiusMm());

        describe(figures, leading.result());
        ComparisonReport.addTo(result, Analysis.comparisons(analyses));
        result.answer(paper.basis());
        Utility utility = settings.figures().utility();
        if (utility != null) {
            result.answer("The utility was " + utility.label() + ". Areas compare only under one utility.");
            ErocReport.addTo(result, study, utility, settings, workers);
            ErocReport.addCovariances(result, leading);
        }
        new Cautions(study, result::warning)
                .check(leading, settings.figures().settings().threshold());
        SharedParts.warnOfLookAlikes(result, "methods", study.methods());
        SharedParts.warnOfLookAlikes(result, "readers", study.readers());
        analyses.forEach(one -> one.result().notes().forEach(result::warning));

        result.section("For a paper").paragraph(paper.methods()).paragraph(paper.results());
        result.section("Curves");
        new CurveReport(study, settings, workers).addTo(result, figures);
        if (sweep != null) {
            sweep.addTo(result.section("Acceptance radius"), analyses, settings, workers, progress.part(share, 1));
        }
        ReaderTables.addTo(result.section("Single readers"), analyses);
        VarianceTables.addTo(result.section("Design and variances"), study, analyses);
    }

    private void describe(List<FigureOfMerit> figures, MrmcResult leading) {
        settings.figures().describe(figures, result);
        result.setting("estimator", Analysis.typed(leading.estimator()))
                .setting("covariance", Analysis.typed(leading.covariance()))
                .setting("generalize", Analysis.typed(leading.generalize()))
                .setting("algorithm", settings.inference().algorithm());
        settings.reference().describe(result);
    }
}
