package org.merit.reader.source;

import java.util.Collection;
import java.util.List;
import org.merit.core.image.Grid;
import org.merit.reader.design.Lesion;
import org.merit.reader.design.Shown;

/**
 * What is kept of a row's image once it is stored.
 *
 * @param frame its grid in the display frame
 * @param unit in words, or empty if that is not known
 * @param central whether it is shown at its middle
 * @param doubts for the organiser, in words that do not name the image
 */
record Loaded(
        Row row,
        Shown shown,
        List<Lesion> lesions,
        Grid frame,
        String unit,
        Values values,
        boolean central,
        List<String> doubts) {
    /** Such as "cases 3, 4, 7". */
    static String cases(Collection<Loaded> images) {
        List<String> ids = Groups.distinct(images, image -> image.row.caseId());
        return (ids.size() == 1 ? "case " : "cases ") + Words.list(ids);
    }
}
