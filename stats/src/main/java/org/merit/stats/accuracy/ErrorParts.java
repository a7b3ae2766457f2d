package org.merit.stats.accuracy;

import java.util.List;
import java.util.Optional;
import org.merit.stats.Estimate;
import org.merit.stats.PatientMoments;

/**
 * The two parts that add up to {@link Figure#EMSE}, with t intervals cut at zero.
 *
 * @param meanSquaredBias the mean of (ȳ − a)², which overstates the squared bias by σ² / k
 * @param meanVariance the mean of s² (k − 1) / k
 */
public record ErrorParts(Estimate meanSquaredBias, Estimate meanVariance) {
    public static ErrorParts of(List<Repeats> lesions) {
        List<Repeats> used = lesions.stream().filter(Figure.EMSE::canUse).toList();
        Optional<Estimate> undefined = Figure.EMSE.obstacle(used, lesions).map(Estimate::undefined);
        if (undefined.isPresent()) {
            return new ErrorParts(undefined.get(), undefined.get());
        }
        PatientMoments moments = new PatientMoments(Patients.of(used), i -> {
            Repeats lesion = used.get(i);
            return new double[] {lesion.bias() * lesion.bias(), lesion.scatter()};
        });
        return new ErrorParts(
                moments.mean(0).map(Figure.EMSE::fromMean), moments.mean(1).map(Figure.EMSE::fromMean));
    }
}
