package org.merit.stats.accuracy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.stats.Estimate;

/**
 * Two methods measure twice, with noise of variance 1, true values of variance 9. Lesions of a patient share half of
 * the variance of each. The share of 250 studies that cover has a standard error of 1.4%.
 */
class TableCoverageTest {
    private static final int STUDIES = 250;
    private static final Map<String, Double> TRUTH = Map.ofEntries(
            Map.entry("icc 1,1", 0.9),
            Map.entry("icc 2,1", 0.9),
            Map.entry("icc 3,k", 18.0 / 19),
            Map.entry("slope", 1.0),
            Map.entry("intercept", 0.0),
            Map.entry("quadratic", 0.0),
            Map.entry("rdc", 1.96 * Math.sqrt(2)),
            Map.entry("equivalence", 0.0),
            Map.entry("upper limit", 1.96 * Math.sqrt(2)),
            Map.entry("ccc", 0.9),
            Map.entry("shift", 0.0),
            Map.entry("deming slope", 1.0),
            Map.entry("deming intercept", 0.0),
            Map.entry("passing-bablok slope", 1.0));

    private static Map<String, Estimate> study(SplittableRandom random, int patients, int mostLesions) {
        List<Replicates> x = new ArrayList<>();
        List<Replicates> y = new ArrayList<>();
        for (int p = 0; p < patients; p++) {
            double[] shared =
                    DoubleStream.generate(random::nextGaussian).limit(5).toArray();
            for (int lesion = random.nextInt(mostLesions); lesion >= 0; lesion--) {
                double[] z = Arrays.stream(shared)
                        .map(own -> (own + random.nextGaussian()) / Math.sqrt(2))
                        .toArray();
                double truth = 20 + 3 * z[0];
                x.add(new Replicates("p" + p, "l" + lesion, truth, new double[] {truth + z[1], truth + z[2]}));
                y.add(new Replicates("p" + p, "l" + lesion, truth, new double[] {truth + z[3], truth + z[4]}));
            }
        }
        return Tables.figures(x, y);
    }

    @ParameterizedTest
    @CsvSource({"20, 1", "20, 6"})
    void intervalsHoldTheTruth(int patients, int mostLesions) {
        SplittableRandom random = new SplittableRandom(1);
        List<Map<String, Estimate>> studies = Stream.generate(() -> study(random, patients, mostLesions))
                .limit(STUDIES)
                .toList();
        TRUTH.forEach((name, truth) -> {
            long covered = studies.stream()
                    .map(study -> study.get(name))
                    .filter(e -> e.lower() <= truth && truth <= e.upper())
                    .count();
            if (mostLesions > 1 && name.startsWith("passing")) {
                assertThat(covered).isZero();
            } else {
                assertThat(covered / (double) STUDIES).as(name).isGreaterThan(0.9);
            }
        });
    }
}
