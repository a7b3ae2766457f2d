package org.merit.reader.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.merit.core.image.Vec3;
import org.merit.reader.design.Answer;
import org.merit.reader.design.Block;
import org.merit.reader.design.Item;
import org.merit.reader.design.Lesion;
import org.merit.reader.design.Shown;
import org.merit.reader.design.Slot;
import org.merit.reader.store.Reader;

class ReadTest {
    /** In doubles, 16.1 - 6.1 is just above 10. */
    @Test
    void aMarkOnTheCircleCountsForErocAsItDoesForFroc() {
        Lesion lesion = new Lesion("1", new Vec3(6.1, 0, 0), 1, 8.0);
        Shown shown = new Shown("image", null, Vec3.ZERO, Vec3.ZERO);
        Answer.Mark mark = new Answer.Mark(new Vec3(16.1, 0, 0), 4, 8.0);
        Read read = new Read(
                new Reader(1, "study", "Ann", 1, false, false, false, true),
                new Slot(0, 1, 0, List.of(0)),
                new Item("1", "osem", "1", Block.TEST, List.of(shown), true, List.of(lesion)),
                Sittings.marked(mark),
                Instant.EPOCH);
        assertThat(mark.positionMm().minus(lesion.centreMm()).length()).isGreaterThan(10);
        assertThat(read.markOf(lesion, 10)).contains(mark);
        assertThat(read.markOf(lesion, 9.999)).isEmpty();
    }
}
