package org.merit.learn.iqt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.merit.learn.iqt.Scenes.GRID;
import static org.merit.learn.iqt.Scenes.image;
import static org.merit.learn.iqt.Scenes.near;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.merit.core.Workers;
import org.merit.core.image.Volume;

class NonLocalMeansTest {
    private final Random random = new Random(2);

    @Test
    void agreesWithTheFormulaSummedDirectly() {
        Volume low = image(v -> 1 + random.nextDouble());
        float[] filtered =
                new NonLocalMeans(0.8, 2, 0.22).apply(low, Workers.ONE).values();
        for (int v = 0; v < filtered.length; v += v == 0 ? filtered.length % 97 - 1 : 97) {
            double sum = 0;
            double total = 0;
            for (int n = 0; n < 125; n++) {
                int[] to = {n % 5 - 2, n / 5 % 5 - 2, n / 25 - 2};
                double squares = 0;
                for (int p = 0; p < 27; p++) {
                    int[] at = {p % 3 - 1, p / 3 % 3 - 1, p / 9 - 1};
                    squares += Math.pow(
                            near(low, v, at[0], at[1], at[2])
                                    - near(low, v, at[0] + to[0], at[1] + to[1], at[2] + to[2]),
                            2);
                }
                double weight = Math.exp(-Math.max(0, squares / 27 / (2 * 0.22 * 0.22) - 1) / 0.64);
                sum += weight * near(low, v, to[0], to[1], to[2]);
                total += weight;
            }
            // The table of the exponential is within 0.2%, and the values within 0.5 of their mean.
            assertThat((double) filtered[v]).isCloseTo(sum / total, within(1e-3));
        }
    }

    @Test
    void theNoiseLevelFollowsUptakeAndSlice() {
        Volume low = image(v -> {
            double mean = v / 30 % 26 < 13 ? 10 : 40;
            return mean + Math.sqrt((v < GRID.voxels() / 2 ? 0.1 : 0.4) * mean) * random.nextGaussian();
        });
        Box box = new Box(low, Body.voxels(low, null), 4);
        float[] variance = new float[box.values.length];
        NoiseLevel.estimate(box, 4, variance);
        for (int[] place : new int[][] {{5, 2, 1}, {20, 2, 4}, {5, 13, 4}, {20, 13, 16}}) {
            double mean = 0;
            for (int k = 0; k < 7; k++) {
                mean += variance[box.body[GRID.index(9, place[0], place[1] + k)]] / 7;
            }
            // A median of 780 such ratios has an error of 8%, and seven slices bring that to 3%.
            assertThat(mean / place[2]).isCloseTo(1, within(0.12));
        }
    }

    @Test
    void spikesFromFewCountsAreSmoothed() {
        // In the first four slices a tenth of the voxels hold nearly all counts. The mean is 1 everywhere.
        int end = 4 * 30 * 26;
        Volume low = image(v -> v >= end ? 1 + 0.2 * random.nextGaussian() : random.nextInt(10) == 0 ? 9.91 : 0.01);
        float[] filtered = NonLocalMeans.DEFAULT.apply(low, Workers.ONE).values();
        double squares = 0;
        for (int v = 0; v < end; v++) {
            squares += Math.pow(filtered[v] - 1, 2) / end;
        }
        // The noise's variance there is 8.8.
        assertThat(squares).isLessThan(8.8 / 20);
    }

    @Test
    void keepsAnEdgeAndScalesWithTheImage() {
        Volume truth = image(v -> v % 30 < 15 ? 2 : 8);
        Volume low = image(v -> truth.values()[v] + 0.2 * Math.sqrt(truth.values()[v]) * random.nextGaussian());
        Volume filtered = NonLocalMeans.DEFAULT.apply(low, Workers.ONE);
        Fidelity fidelity = new Fidelity(low, truth, null);
        assertThat(fidelity.nmse(filtered)).isLessThan(fidelity.nmse(low) / 10);
        Volume larger = NonLocalMeans.DEFAULT.apply(image(v -> 1024 * low.values()[v]), new Workers(3));
        assertThat(Arrays.equals(
                        larger.values(), image(v -> 1024 * filtered.values()[v]).values()))
                .isTrue();
        assertThat(NonLocalMeans.DEFAULT.apply(Scenes.EVERYWHERE, Workers.ONE).values())
                .containsOnly(1f);
    }
}
