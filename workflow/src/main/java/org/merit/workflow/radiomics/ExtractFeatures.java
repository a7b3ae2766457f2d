package org.merit.workflow.radiomics;

import java.util.List;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.result.Result;
import org.merit.io.radiomics.Recipe;
import org.merit.measure.radiomics.Radiomics;
import org.merit.measure.radiomics.RadiomicsSettings;
import org.merit.measure.radiomics.feature.Family;
import org.merit.workflow.Cohort;
import org.merit.workflow.lesion.Subjects;
import org.merit.workflow.lesion.Survey;

/** {@code merit radiomics}: IBSI's features of each region of a mask. */
public final class ExtractFeatures {
    /** Voxels whose sides differ by less than this share count as equal. */
    private static final double SAME_SIZE = 0.01;

    private ExtractFeatures() {}

    /** With {@code diagnosed}, the result has IBSI's diagnostics, for which whole images are resampled. */
    public static Result run(Subjects subjects, Recipe recipe, boolean diagnosed, Workers workers, Progress progress) {
        RadiomicsSettings settings = recipe.settings();
        Result.Builder result = Result.builder("radiomics", "Radiomic features");
        recipe.addTo(result);
        Survey<CaseFeatures> survey = Survey.of(
                subjects,
                result,
                workers,
                progress,
                (image, masks, threads, warnings) ->
                        CaseFeatures.of(image, masks, settings, diagnosed, threads, warnings));
        List<CaseFeatures> cases =
                survey.done().stream().map(Cohort.Done::value).toList();
        requireLevels(cases);
        List<Unit> units = cases.stream().map(CaseFeatures::unit).distinct().toList();
        if (units.size() > 1) {
            result.warning("The images' units differ, so their intensity features cannot be compared: "
                    + String.join(", ", units.stream().map(Unit::text).toList())
                    + ". The table images tells them apart; --units names an unknown one, and --suv converts.");
        }
        if (settings.families().stream().anyMatch(Family::isTexture)
                && cases.stream()
                        .anyMatch(one -> differ(one.spacingMm(), cases.get(0).spacingMm(), settings))) {
            result.warning("The images' voxels differ in size, which changes texture. Give --resample-mm one size.");
        }
        FeatureReport report = new FeatureReport(Radiomics.tags(settings), survey.done());
        report.addTo(result, MethodsText.brief(settings), diagnosed);
        result.section("Methods").paragraph(MethodsText.of(settings, units));
        result.section("Images");
        survey.addImages(result, report.regions());
        return result.build();
    }

    /** Bins that suit no region at all are a mistake in the settings, and not a region's own fault. */
    private static void requireLevels(List<CaseFeatures> cases) {
        List<CaseFeatures.Region> regions = cases.stream()
                .flatMap(one -> one.regions().stream())
                .filter(region -> region.voxels() > 0)
                .toList();
        if (!regions.isEmpty() && regions.stream().allMatch(region -> region.tooManyLevels() != null)) {
            throw new InputException((regions.size() == 1 ? "Region " : "The bins suit no region. The first is region ")
                    + regions.get(0).label() + ": " + regions.get(0).tooManyLevels());
        }
    }

    /** Whether voxels differ along an axis that is not resampled. */
    private static boolean differ(Vec3 a, Vec3 b, RadiomicsSettings settings) {
        double[] ratios = {a.x() / b.x(), a.y() / b.y(), a.z() / b.z()};
        return IntStream.range(settings.regridding().spacingMm().size(), 3)
                .anyMatch(axis -> Math.abs(ratios[axis] - 1) > SAME_SIZE);
    }
}
