package org.merit.core.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FourierSizeTest {
    @Test
    void sizesAreTheNextOfTheirKind() {
        assertThat(IntStream.rangeClosed(1, 31).map(FourierSize::from).distinct())
                .containsExactly(1, 2, 3, 4, 5, 6, 8, 9, 10, 12, 15, 16, 18, 20, 24, 25, 27, 30, 32);
        assertThat(IntStream.rangeClosed(1, 49).map(n -> FourierSize.from(n, 5)).distinct())
                .containsExactly(1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 40, 48, 64);
        assertThat(FourierSize.from(129, 1)).isEqualTo(256);
    }
}
