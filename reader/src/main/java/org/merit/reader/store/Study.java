package org.merit.reader.store;

import java.time.Instant;
import java.util.List;
import org.merit.reader.design.Design;

/**
 * A stored study.
 *
 * @param id a short slug of its first name
 * @param answers how many it has, without those of previews
 */
public record Study(String id, Design design, List<String> warnings, boolean open, Instant created, int answers) {
    public Study {
        warnings = List.copyOf(warnings);
    }
}
