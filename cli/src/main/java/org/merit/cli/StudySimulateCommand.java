package org.merit.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.reader.demo.DryRun;
import org.merit.reader.demo.Skill;
import org.merit.reader.results.AnalysisOptions;
import org.merit.reader.results.Readership;
import org.merit.reader.store.Store;
import org.merit.stats.mrmc.MrmcOptions;
import org.merit.workflow.observer.FigureChoice;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code merit study simulate}. */
@Command(
        name = "simulate",
        description = "Try a study's design with scripted readers, on a copy and without waiting for washouts.",
        footer = {
            "%nScripted readers answer from the truth, with the skill that you give. They do not judge the images.",
            "%nExample:",
            "  merit study simulate lung --readers 5 --auc 0.8 --method-auc denoised=0.85 --data studies --out dry-run"
        })
final class StudySimulateCommand extends DataCommand.OnStudy {
    @Option(names = "--readers", paramLabel = "N", order = 1, description = "How many (default: ${DEFAULT-VALUE}).")
    int readers = 5;

    @Option(
            names = "--auc",
            paramLabel = "A",
            order = 2,
            description = "Their skill, from 0.5 to 0.999 (default: ${DEFAULT-VALUE}).")
    double auc = 0.8;

    @Option(
            names = "--method-auc",
            paramLabel = "METHOD=A",
            order = 3,
            description = "Their skill under one method. May be repeated.")
    Map<String, Double> byMethod = new LinkedHashMap<>();

    @Mixin
    ReferenceOptionsMixin referenceOptions = new ReferenceOptionsMixin();

    @Mixin
    SeedOption seed = new SeedOption();

    @Override
    Result compute(Store store, Workers workers, Progress progress) {
        AnalysisOptions options = new AnalysisOptions(
                Readership.DEFAULT,
                false,
                FigureChoice.DEFAULT,
                MrmcOptions.DEFAULT,
                referenceOptions.reference,
                referenceOptions.margin,
                referenceOptions.equivalence);
        return new DryRun(options).run(store, id, readers, new Skill(auc, byMethod), seed.value, workers, progress);
    }
}
