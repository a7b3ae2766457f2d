package org.merit.measure.observer;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Smoothing;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.stats.figure.EmpiricalFigure;
import org.merit.stats.mrmc.Interval;
import org.merit.stats.mrmc.Mrmc;
import org.merit.stats.mrmc.MrmcOptions;
import org.merit.stats.mrmc.MrmcResult;
import org.merit.stats.mrmc.RoeMetz;
import org.merit.stats.study.Cases;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.Reading;

/**
 * Observers and the reader statistics together, in simulated studies of 50 + 50 held-out images. Each rate may miss by
 * three standard errors. With {@code -Dstudies=N} there are N studies, and the rates are printed.
 */
class ErrorRatesTest {
    private static final int STUDIES = Integer.getInteger("studies", 300);
    private static final double RATE_SD = Math.sqrt(0.05 * 0.95);
    private static final int CASES = 50;
    private static final Grid GRID = Images.plane(7);
    private static final ObserverSettings CHO = Images.settings("channel_count=3");
    private final ContinuousSampler normal = Images.normal(11);

    @Test
    void withNoSignalHeldOutAucIsAHalfAndOneComparisonInTwentyIsSignificant() {
        List<UnaryOperator<Volume>> methods = List.of(image -> image, image -> Smoothing.gaussian(image, 2));
        double auc = 0;
        double significant = 0;
        for (int study = 0; study < STUDIES; study++) {
            List<Volume> images = Stream.generate(() -> Images.white(GRID, normal))
                    .limit(2 * CASES + 30)
                    .toList();
            MrmcResult result = analyze(methods.stream()
                    .map(method -> heldOut(images.stream().map(method).toList()))
                    .toList());
            auc += result.figures().get(0).interval().estimate();
            significant += result.differences().get(0).interval().p() < 0.05 ? 1 : 0;
        }
        check("held-out AUC", 0.5, auc, Math.sqrt((2 * CASES + 1) / (12.0 * CASES * CASES)));
        // The test is cautious when scores are this alike: NumPy gives 4.2% in 20,000 studies at a correlation of 0.9.
        check("significant comparisons", 0.042, significant, RATE_SD);
    }

    @Test
    void intervalsCoverTheAucOfAFixedTemplate() {
        Volume signal = Images.blob(GRID, Vec3.ZERO, 1, 1);
        Observer observer = Images.inWhiteNoise("channel_count=3", signal, Vec3.ZERO, 15);
        double known = Detectability.auc(Images.whiteSnr(observer, signal, Vec3.ZERO));
        double covered = 0;
        for (int study = 0; study < STUDIES; study++) {
            double[] scores = IntStream.range(0, 2 * CASES)
                    .mapToDouble(k -> Images.score(
                            observer, Images.plus(Images.white(GRID, normal), k < CASES ? 0 : 1, signal), Vec3.ZERO))
                    .toArray();
            Interval interval =
                    analyze(List.of(scores)).figures().get(0).interval().onLogitScale();
            covered += interval.lower() <= known && known <= interval.upper() ? 1 : 0;
        }
        check("coverage of AUC " + known, 0.95, covered, RATE_SD);
    }

    @ParameterizedTest
    @CsvSource({"0, 0.26", "1.5, 1.02"})
    void theSnrIsUnbiasedAndItsIntervalExact(double snr, double sdOfPlugin) {
        BiFunction<Integer, Double, List<double[]>> draw =
                (n, mean) -> Stream.generate(() -> DoubleStream.generate(() -> mean + normal.sample())
                                .limit(4)
                                .toArray())
                        .limit(n)
                        .toList();
        List<Detectability> found = Stream.generate(
                        () -> Detectability.of(draw.apply(30, 0.0), draw.apply(20, snr / 2)))
                .limit(STUDIES)
                .toList();
        double inflated = (snr * snr + 4 * (1 / 30.0 + 1 / 20.0)) * 48 / 43;
        check(
                "plug-in SNR²",
                inflated,
                found.stream().mapToDouble(Detectability::pluginSnr2).sum(),
                sdOfPlugin);
        check(
                "unbiased SNR²",
                snr * snr,
                found.stream().mapToDouble(Detectability::unbiasedSnr2).sum(),
                sdOfPlugin);
        long covered = found.stream()
                .filter(d -> d.snrLower() <= snr && snr <= d.snrUpper())
                .count();
        check("coverage of SNR " + snr, snr == 0 ? 0.975 : 0.95, (double) covered, RATE_SD);
    }

    private static double[] heldOut(List<Volume> images) {
        Observer observer = Observer.fit(
                CHO,
                Training.merge(IntStream.range(2 * CASES, images.size())
                        .mapToObj(k -> Training.of(
                                CHO, images.get(k), List.of(new Example(Vec3.ZERO, k % 2 == 0, Double.NaN))))
                        .toList()));
        return images.stream()
                .limit(2 * CASES)
                .mapToDouble(image -> Images.score(observer, image, Vec3.ZERO))
                .toArray();
    }

    private static MrmcResult analyze(List<double[]> scoresByMethod) {
        Cases cases = RoeMetz.cases(CASES, CASES, 1);
        List<Reading> readings = scoresByMethod.stream()
                .map(scores -> Reading.rated(cases, scores))
                .toList();
        ReaderStudy study = new ReaderStudy(
                Paradigm.ROC, List.of("plain", "smooth").subList(0, readings.size()), List.of("cho"), cases, readings);
        return Mrmc.analyze(study, EmpiricalFigure.AUC.figure(), MrmcOptions.DEFAULT, Workers.ONE);
    }

    private static void check(String name, double expected, double sum, double sd) {
        if (System.getProperty("studies") != null) {
            System.out.printf(Locale.ROOT, "%s: %.4f, expected %.4f%n", name, sum / STUDIES, expected);
        }
        assertEquals(expected, sum / STUDIES, 3 * sd / Math.sqrt(STUDIES), name);
    }
}
