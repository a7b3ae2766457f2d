package org.merit.reader.design;

import java.util.List;

/**
 * One place in a reader's sequence.
 *
 * @param position from 0, through training and then every session
 * @param session 0 for training, then from 1
 * @param item an index into the study's items
 * @param order for each place on the screen from the left, an index into the item's images
 */
public record Slot(int position, int session, int item, List<Integer> order) {
    public Slot {
        order = List.copyOf(order);
    }
}
