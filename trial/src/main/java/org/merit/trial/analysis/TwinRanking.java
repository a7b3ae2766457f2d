package org.merit.trial.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.merit.core.Seed;
import org.merit.measure.Measure;
import org.merit.stats.Estimate;
import org.merit.stats.accuracy.LeastError;
import org.merit.trial.run.Outcome;
import org.merit.trial.study.Study;

/**
 * A digital twin's protocols by their RMSE in one measure, the best first. Of equals, the lower dose comes first.
 *
 * @param heldOutRmse of the protocol that is chosen on some realisations, scored on the others
 */
public record TwinRanking(List<Place> places, double heldOutRmse) {
    /**
     * One protocol.
     *
     * @param chance that it is the best of these, by a bootstrap of the realisations
     * @param excess its RMSE less the first's
     * @param adjustedP that of {@code excess} times the number of its rivals, any of which might have come first
     */
    public record Place(TwinReadings readings, Estimate rmse, double chance, Estimate excess, double adjustedP) {
        /** Whether it is shown not to be the best. */
        public boolean isRuledOut() {
            return adjustedP < Difference.LEVEL;
        }
    }

    /** Every arm with every segmentation that gives the measure. */
    public static List<TwinReadings> protocols(Study study, Outcome outcome, Measure measure) {
        return study.arms().stream()
                .flatMap(arm -> study.quantify().quantities().stream()
                        .filter(quantity -> quantity.measure() == measure)
                        .map(quantity -> TwinReadings.of(outcome.patients().get(0), arm, quantity)))
                .toList();
    }

    public static TwinRanking of(List<TwinReadings> protocols, boolean relative, Seed seed) {
        List<TwinReadings> ranked = protocols.stream()
                .sorted(Comparator.comparingDouble((TwinReadings one) ->
                                Arrays.stream(one.squaredErrors(relative)).sum())
                        .thenComparingDouble(one -> one.arm().dose().amount()))
                .toList();
        LeastError least = LeastError.of(
                ranked.stream().map(one -> one.squaredErrors(relative)).toList(), seed.derive("best protocol"));
        List<Place> places = new ArrayList<>();
        for (TwinReadings one : ranked) {
            Estimate excess = one.excess(ranked.get(0), relative);
            places.add(new Place(
                    one,
                    one.rmse(relative),
                    least.chances().get(places.size()),
                    excess,
                    Math.min(1, excess.p() * Math.max(1, ranked.size() - 1))));
        }
        return new TwinRanking(places, Math.sqrt(least.heldOut()));
    }

    public Place best() {
        return places.get(0);
    }
}
