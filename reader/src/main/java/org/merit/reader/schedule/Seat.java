package org.merit.reader.schedule;

import java.util.Collection;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * A reader's place in the design.
 *
 * @param group from 1
 * @param row within the group, from 0; consecutive rows complete a Latin square
 */
public record Seat(int group, int row) {
    /** The first free row of the smallest group. */
    static Seat next(int groups, Collection<Seat> taken) {
        int group = IntStream.rangeClosed(1, groups)
                .boxed()
                .min(Comparator.comparingLong(number ->
                        taken.stream().filter(seat -> seat.group == number).count()))
                .orElseThrow();
        int row = 0;
        while (taken.contains(new Seat(group, row))) {
            row++;
        }
        return new Seat(group, row);
    }
}
