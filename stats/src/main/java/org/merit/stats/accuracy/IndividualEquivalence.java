package org.merit.stats.accuracy;

import java.util.Arrays;
import java.util.List;
import org.merit.stats.Estimate;
import org.merit.stats.PatientMoments;

/**
 * How much further a test method T lies from the reference R than the reference from its own repeat R′, in squared
 * units (Obuchowski 2014). It can be negative. Each figure is a mean over patients, with a t interval.
 *
 * @param lesions those with a test measurement and two or more of the reference
 * @param index E(T − R)² − E(R − R′)²
 */
public record IndividualEquivalence(int lesions, Estimate testVsReference, Estimate referenceVsItself, Estimate index) {
    /** Both lists hold the same lesions in the same order. */
    public static IndividualEquivalence of(List<Repeats> test, List<Repeats> reference) {
        int[] used = Arrays.stream(Patients.measuredByAll(List.of(test, reference)))
                .filter(i -> reference.get(i).count() > 1)
                .toArray();
        if (used.length == 0) {
            Estimate none = Estimate.undefined("the index needs lesions that the reference measured two or more times");
            return new IndividualEquivalence(0, none, none, none);
        }
        List<String> patients =
                Arrays.stream(used).mapToObj(i -> test.get(i).patient()).toList();
        PatientMoments moments = new PatientMoments(patients, i -> {
            Repeats t = test.get(used[i]);
            Repeats r = reference.get(used[i]);
            double across = Math.pow(t.mean() - r.mean(), 2) + t.scatter() + r.scatter();
            return new double[] {across, 2 * r.variance(), across - 2 * r.variance()};
        });
        return new IndividualEquivalence(
                used.length,
                moments.mean(0).map(Figure.EMSE::fromMean),
                moments.mean(1).map(Figure.EMSE::fromMean),
                moments.mean(2));
    }

    /** Whether the index's upper limit is below a margin that was fixed beforehand, in squared units. */
    public boolean isInterchangeable(double margin) {
        return index.upper() < margin;
    }
}
