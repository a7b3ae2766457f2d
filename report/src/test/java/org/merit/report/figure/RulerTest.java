package org.merit.report.figure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.merit.core.result.Plot;

class RulerTest {
    @Test
    void anyRangeGetsAFewDistinctTicksInsideIt() {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 2000; i++) {
            double least = random.nextDouble(-1, 1) * Math.pow(10, random.nextInt(-6, 10));
            double most = least + Math.abs(least) * Math.pow(10, random.nextInt(-12, 4));
            Ruler ruler = Ruler.linear(DoubleStream.of(most, Double.NaN, least));
            assertThat(ruler.labels()).hasSizeBetween(2, 7).doesNotHaveDuplicates();
            assertThat(List.of(ruler.share(least), ruler.share(most))).allMatch(share -> share > 0 && share < 1);
            assertThat(ruler.ticks()).allMatch(tick -> Math.abs(ruler.share(tick.value()) - 0.5) < 0.5001);
        }
    }

    @Test
    void ticksAreRound() {
        assertThat(Ruler.exactly(-0.1, 0.3).labels()).containsExactly("\u22120.1", "0", "0.1", "0.2", "0.3");
        assertThat(Ruler.exactly(0, 2e6).labels()).containsExactly("0", "500k", "1M", "1.5M", "2M");
    }

    @Test
    void aFewDosesAreTheTicksOfALogAxis() {
        Ruler ruler = Ruler.fit(Plot.Axis.log(""), DoubleStream.of(2e7, 2e5, 2e6, 2e6, 0));
        assertThat(ruler.labels()).containsExactly("200k", "2M", "20M");
        assertThat(ruler.share(2e6)).isCloseTo(0.5, within(1e-12));
        assertThat(Ruler.fit(Plot.Axis.log(""), IntStream.rangeClosed(1, 1000).asDoubleStream())
                        .labels())
                .containsExactly("1", "10", "100", "1k");
    }
}
