package org.merit.workflow.agreement;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
import org.merit.io.study.AgreementFiles;
import org.merit.stats.Estimate;
import org.merit.stats.agreement.Agreement;
import org.merit.stats.agreement.AgreementStudy;
import org.merit.stats.agreement.Kappa;
import org.merit.stats.mrmc.Against;
import org.merit.stats.mrmc.Interval;
import org.merit.stats.mrmc.Margin;
import org.merit.stats.mrmc.MrmcOptions;
import org.merit.stats.mrmc.MrmcResult;
import org.merit.workflow.comparison.Comparison;
import org.merit.workflow.comparison.ReferenceChoice;
import org.merit.workflow.comparison.SharedParts;

/** Analyzes how well readers agree with each other, and with themselves under other methods. */
public final class AnalyzeAgreement {
    private AnalyzeAgreement() {}

    /**
     * From a table of {@code reader, case, rating}, and optionally {@code method, patient}, or any ROC study's file.
     *
     * @param scale the categories from lowest to highest, or empty for those that were used
     */
    public static Result run(Path ratings, List<String> scale, ReferenceChoice choice) {
        Result.Builder result = start();
        AgreementStudy study =
                AgreementFiles.read(ratings, scale, file -> result.input(InputFiles.describe(file)), result::warning);
        choice.requireAmong(study.reads().methods());
        Agreement agreement;
        try {
            agreement = Agreement.of(study);
        } catch (InputException e) {
            throw e.in(ratings);
        }
        return finish(result, study, agreement, choice);
    }

    /** From a study in memory, which {@link AgreementStudy#of} makes. */
    public static Result run(AgreementStudy study, ReferenceChoice choice) {
        choice.requireAmong(study.reads().methods());
        return finish(start(), study, Agreement.of(study), choice);
    }

    private static Result.Builder start() {
        return Result.builder("analyze agreement", "Agreement between readers");
    }

    private static Result finish(
            Result.Builder result, AgreementStudy study, Agreement agreement, ReferenceChoice choice) {
        choice.requireWithin(1, "kappa");
        if (agreement.pairs().isEmpty() && choice.reference() != null) {
            throw new InputException(
                    "--reference compares the agreement between readers, but no two readers rated the same case under one method. Leave it out.");
        }
        List<Comparison> comparisons = Stream.of(Kappa.values())
                .filter(kind -> study.categories().ordered() || !kind.needsOrder())
                .map(kind -> comparison(kind, study, agreement, choice))
                .toList();
        AgreementWords words = new AgreementWords(study, agreement, comparisons);
        words.answer().forEach(result::answer);
        result.section("All readers");
        SharedParts.addTo(
                result, comparisons, agreement.pairs().isEmpty() ? NamedTable.Shown.DATA : NamedTable.Shown.SUMMARY);
        new PairReport(study, agreement).addTo(result);
        result.section("For a paper").paragraph(words.methods(choice)).paragraph(words.results());
        SharedParts.warnOfLookAlikes(result, "methods", study.reads().methods());
        SharedParts.warnOfLookAlikes(result, "readers", study.reads().readers());
        SharedParts.warnOfLookAlikes(result, "categories", study.categories().names());
        words.warnings().forEach(result::warning);
        result.setting("scale", study.categories().names())
                .setting("scale_declared", study.categories().declared());
        choice.describe(result);
        return result.build();
    }

    private static Comparison comparison(
            Kappa kind, AgreementStudy study, Agreement agreement, ReferenceChoice choice) {
        int readers = study.reads().readers().size();
        Margin margin = choice.addTo(MrmcOptions.DEFAULT).margin();
        return Comparison.of(
                kind.key(),
                AgreementWords.title(kind, readers),
                true,
                agreement.figures().stream()
                        .filter(one -> one.kind() == kind)
                        .map(one -> new MrmcResult.MethodFigure(
                                one.method(), false, readers, interval(one.estimate()), null))
                        .toList(),
                agreement.differences().stream()
                        .filter(one -> one.kind() == kind)
                        .map(one -> Against.margin(one.first(), one.second(), interval(one.estimate()), margin))
                        .toList(),
                choice);
    }

    static Interval interval(Estimate of) {
        return new Interval(
                of.value(),
                of.se(),
                of.hasInterval() ? of.patients() - 1 : Double.NaN,
                of.value() / of.se(),
                of.p(),
                of.lower(),
                of.upper(),
                of.note());
    }
}
