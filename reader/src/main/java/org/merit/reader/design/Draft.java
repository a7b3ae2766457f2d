package org.merit.reader.design;

import java.util.List;

/**
 * A checked study that is ready to be stored. Every case is there under every method of its block.
 *
 * @param warnings for the organiser, such as of differences that would unblind the readers
 */
public record Draft(Design design, List<Item> items, List<String> warnings) {
    public Draft {
        items = List.copyOf(items);
        warnings = List.copyOf(warnings);
    }
}
