package org.merit.learn.iqt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.merit.learn.iqt.Scenes.EVERYWHERE;
import static org.merit.learn.iqt.Scenes.GRID;
import static org.merit.learn.iqt.Scenes.image;
import static org.merit.learn.iqt.Scenes.near;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.InputException;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.Smoothing;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

class IqtTest {
    private static final Seed SEED = new Seed(3);
    private final Random random = new Random(5);

    @ParameterizedTest
    @CsvSource({"LINEAR, 3", "TREE, 3", "FOREST, 3", "TREE, 5", "LINEAR, 7"})
    void aLinearMapIsRecoveredAndNoSplitIsKept(Regressor regressor, int patch) {
        int far = patch / 2;
        UnaryOperator<Volume> map = low -> image(v ->
                0.25 + 0.6 * near(low, v, 0, 0, 0) + 0.3 * near(low, v, far, 0, -1) - 0.2 * near(low, v, 0, -far, far));
        IqtModel model = plain(pairs(map, patch, 5000), regressor, patch);
        assertThat(model.leaves()).isEqualTo(model.trees().size());
        Volume unseen = uniform();
        // Single precision, summed over the patch.
        assertThat(model.apply(unseen, EVERYWHERE, Workers.ONE).values())
                .containsExactly(map.apply(unseen).values(), within(1e-5f));
    }

    @Test
    void twoRegimesGiveTheirSplit() {
        UnaryOperator<Volume> map = low -> image(v -> 0.01 * random.nextGaussian()
                + (near(low, v, 0, 0, 0) < 1.37 ? near(low, v, 1, 0, 0) : 4 - near(low, v, 0, 1, 0)));
        IqtModel model = plain(pairs(map, 3, 6000), Regressor.TREE, 3);
        Node.Branch root = (Node.Branch) model.trees().get(0);
        assertThat(root.feature()).isZero();
        // The finest search steps by about a thousandth of the range.
        assertThat(root.threshold()).isCloseTo(1.37f, within(0.003f));
    }

    @Test
    void signalPlusNoiseGivesWienersFilter() {
        // White signal of variance 1, and noise (a_v + a_{v+x}) of covariance [1 2 1]. Along x the weights solve
        // [[3, 1, 0], [1, 3, 1], [0, 1, 3]] w = (0, 1, 0), so w = (-1, 3, -1) / 7, and 4/7 of the variance is left.
        List<IqtSamples> pairs = new ArrayList<>();
        for (int n = 0; n < 4; n++) {
            Volume signal = image(v -> random.nextGaussian());
            double[] a = IntStream.rangeClosed(0, GRID.voxels())
                    .mapToDouble(v -> random.nextGaussian())
                    .toArray();
            Volume inner = image(v -> v % 30 % 29 == 0 || v / 30 % 26 % 25 == 0 ? 0 : 1);
            pairs.add(IqtSamples.draw(
                    image(v -> signal.values()[v] + a[v] + a[v + 1]),
                    signal,
                    "p" + n,
                    3,
                    inner,
                    15_000,
                    SEED.derive("p", n)));
        }
        IqtModel model = plain(pairs, Regressor.LINEAR, 3);
        Node.Leaf leaf = (Node.Leaf) model.trees().get(0);
        // Four standard errors of about 0.0035 and 0.006.
        for (int n = 0; n < 27; n++) {
            double expected = n == 13 ? 3 / 7.0 : n == 12 || n == 14 ? -1 / 7.0 : 0;
            assertThat((double) leaf.weights().get(n)).isCloseTo(expected, within(0.014));
        }
        assertThat(leaf.variance()).isCloseTo(4 / 7.0, within(0.024));
        assertThat(model.clipped()).isFalse();
    }

    @Test
    void aSplitThatHoldsForOnePatientOnlyIsDropped() {
        List<IqtSamples> pairs = new ArrayList<>();
        for (int sign : new int[] {-1, 1}) {
            Volume low = uniform();
            Volume full = image(v -> 2 + sign * Math.abs(low.values()[v] - 1.5));
            pairs.add(IqtSamples.draw(low, full, "p" + sign, 3, EVERYWHERE, 4000, SEED));
        }
        assertThat(plain(pairs, Regressor.TREE, 3).leaves()).isOne();
    }

    @Test
    void treesAreMergedByTheirPrecision() {
        List<Float> none = Collections.nCopies(27, 0f);
        Node split = new Node.Branch(0, 1.5f, new Node.Leaf(10, none, 1), new Node.Leaf(20, none, 4));
        IqtModel model = new IqtModel(
                new IqtSettings(Regressor.FOREST, 3, false, 2),
                Sampling.of(EVERYWHERE),
                true,
                0,
                List.of(split, new Node.Leaf(-20, none, 4)));
        Volume low = uniform();
        Volume half = image(v -> v % 2);
        // (10 - 20/4) / (1 + 1/4) on the left, and 0 on the right.
        Volume expected = image(v -> v % 2 == 0 ? low.values()[v] : low.values()[v] < 1.5 ? 4 : 0);
        assertThat(model.apply(low, half, Workers.ONE).values()).containsExactly(expected.values(), within(1e-6f));
    }

    @Test
    void lesionsKeepTheirSuvThoughTrainingSawNone() {
        List<IqtSamples> pairs = IntStream.range(0, 4)
                .mapToObj(n -> IqtSamples.draw(
                        noisy(EVERYWHERE), EVERYWHERE, "p" + n, 5, EVERYWHERE, 6000, SEED.derive("p", n)))
                .toList();
        Volume truth = Smoothing.gaussianInside(image(v -> Scenes.position(v).length() < 8 ? 6 : 1), 6);
        int[] lesion = IntStream.range(0, GRID.voxels())
                .filter(v -> Scenes.position(v).length() < 8)
                .toArray();
        Volume low = noisy(truth);
        IqtSettings settings = new IqtSettings(Regressor.FOREST, 5, true, 3);
        IqtModel model = Iqt.fit(pairs, settings, SEED, Workers.ONE);
        Volume restored = model.apply(low, Workers.ONE);
        assertThat(Scenes.mean(restored, lesion) / Scenes.mean(truth, lesion)).isBetween(0.9, 1.1);
        Fidelity fidelity = new Fidelity(low, truth, null);
        assertThat(fidelity.nmse(restored)).isLessThan(fidelity.nmse(low) / 4);
        assertThat(fidelity.hotBias(plain(pairs, Regressor.TREE, 3).apply(low, Workers.ONE)))
                .isLessThan(-0.5);

        assertThat(restored.sum() / low.sum()).isCloseTo(1, within(0.002));

        assertThat(Iqt.fit(pairs, settings, SEED, new Workers(3))).isEqualTo(model);
        assertThat(model.apply(low, new Workers(3)).values()).isEqualTo(restored.values());
        Grid turned = new Grid(26, 30, 22, GRID.position(0, 25, 0), GRID.stepJ().times(-1), GRID.stepI(), GRID.stepK());
        assertThat(model.apply(Orientation.reorder(low, turned), Workers.ONE).values())
                .isEqualTo(Orientation.reorder(restored, turned).values());
    }

    @Test
    void storedSamplesOfALargerPatchGiveTheSameModel() {
        Volume low = noisy(EVERYWHERE);
        IqtSettings settings = new IqtSettings(Regressor.LINEAR, 3, true);
        IqtSamples large = IqtSamples.fromBytes(
                IqtSamples.draw(low, EVERYWHERE, "é", 7, null, 900, SEED).toBytes());
        IqtSamples small = IqtSamples.draw(low, EVERYWHERE, "é", 3, null, 900, SEED);
        assertThat(large.patient()).isEqualTo("é");
        assertThat(Iqt.fit(List.of(large), settings, SEED, Workers.ONE))
                .isEqualTo(Iqt.fit(List.of(small), settings, SEED, Workers.ONE));
    }

    @Test
    void featuresKeepTheNumbersThatModelFilesUse() {
        // Of 125 voxels, the centre is 8, its neighbour along x is 1, and a corner is 16.
        float[] patch = new float[125];
        patch[62] = 8;
        patch[63] = 1;
        patch[0] = 16;
        float[] features = new float[Features.COUNT];
        new Features(5).measure(patch, 0.7f, features);
        double[] expected = {
            8, 1 / 3.0, Math.sqrt(65 / 27.0 - 1 / 9.0), 1 / 18.0, 7.8, 0.2, Math.sqrt(321 / 125.0 - 0.04), 0.25, 0.7
        };
        for (int n = 0; n < expected.length; n++) {
            assertThat((double) features[n]).isCloseTo(expected[n], within(1e-4));
        }
    }

    @Test
    void fidelityHasItsClosedForm() {
        Volume full = image(v -> v == GRID.index(15, 13, 11) ? 9 : 1);
        Volume other = image(v -> v < 30 * 26 ? 100 : 0.8 * full.values()[v]);
        Fidelity fidelity = new Fidelity(full, full, null);
        assertThat(fidelity.hotVoxels()).isOne();
        assertThat(fidelity.nmse(other)).isCloseTo(0.04, within(1e-7));
        assertThat(fidelity.hotBias(other)).isCloseTo(-0.2, within(1e-7));
    }

    @Test
    void theBodyTakesInLungsAndLeavesOutAir() {
        Grid grid = Grid.centred(40, 40, 4, new Vec3(8, 8, 8), Vec3.ZERO);
        Volume image = Volume.zeros(grid, Unit.SUV);
        for (int v = 0; v < grid.voxels(); v++) {
            double radius = Math.hypot(v % 40 - 19.5, v / 40 % 40 - 19.5);
            image.values()[v] = radius > 8 && radius < 14 ? 2 * random.nextInt(2) : 0.01f;
        }
        assertThat(Body.voxels(image, null))
                .contains(grid.index(20, 20, 0), grid.index(31, 20, 3))
                .doesNotContain(grid.index(37, 20, 1), grid.index(6, 6, 2));
        assertThat(Body.voxels(Volume.zeros(grid, Unit.SUV), null)).isEmpty();
    }

    @Test
    void whatAModelDoesNotHoldForIsRefused() {
        List<IqtSamples> pairs = pairs(low -> low, 3, 600);
        IqtModel model = plain(pairs, Regressor.LINEAR, 3);
        Volume finer = new Volume(
                Grid.centred(30, 26, 22, new Vec3(4, 3.5, 2), Vec3.ZERO),
                Unit.SUV,
                uniform().values());
        refused(() -> model.apply(finer, Workers.ONE), "voxel size");
        refused(() -> model.apply(uniform().withUnit(Unit.BQ_PER_ML), Workers.ONE), "bq/ml");
        refused(() -> model.apply(image(v -> v == 9 ? Double.NaN : 1), Workers.ONE), "NaN");
        refused(() -> plain(pairs.subList(0, 1), Regressor.TREE, 3), "two training patients");
        refused(() -> plain(pairs(low -> low, 5, 100), Regressor.LINEAR, 5), "smaller patch");
        refused(() -> IqtSamples.draw(uniform(), finer, "p", 3, SEED), "one grid");
        refused(() -> IqtSamples.draw(image(v -> 0), uniform(), "p", 3, SEED), "no body");
    }

    private static void refused(Runnable work, String cause) {
        assertThatThrownBy(work::run).isInstanceOf(InputException.class).hasMessageContaining(cause);
    }

    private Volume uniform() {
        return image(v -> 1 + random.nextDouble());
    }

    private Volume noisy(Volume truth) {
        return image(v -> truth.values()[v] + 0.4 * Math.sqrt(truth.values()[v]) * random.nextGaussian());
    }

    private List<IqtSamples> pairs(UnaryOperator<Volume> map, int patch, int count) {
        List<IqtSamples> pairs = new ArrayList<>();
        for (int n = 0; n < 2; n++) {
            Volume low = uniform();
            pairs.add(IqtSamples.draw(low, map.apply(low), "p" + n, patch, EVERYWHERE, count, SEED.derive("p", n)));
        }
        return pairs;
    }

    private static IqtModel plain(List<IqtSamples> pairs, Regressor regressor, int patch) {
        return Iqt.fit(pairs, new IqtSettings(regressor, patch, false, 3), SEED, Workers.ONE);
    }
}
