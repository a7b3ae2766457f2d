package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressLineTest {
    @Test
    void itShowsTheTimeLeftNeverGoesBackAndWipesItself() {
        StringWriter text = new StringWriter();
        AtomicLong clock = new AtomicLong();
        try (ProgressLine line = new ProgressLine(new PrintWriter(text), clock::get)) {
            line.update("too soon", 0.25);
            clock.set(30_000_000_000L);
            line.update("patient 2", 0.1);
        }
        assertThat(text.toString().replaceAll(" +\r", "\r"))
                .isEqualTo("\r[#####---------------] 25%  1 min 30 s left  patient 2\r\r\r");
    }
}
