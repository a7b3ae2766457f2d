package org.merit.stats.study;

import java.util.ArrayList;
import java.util.List;
import org.merit.core.Require;

/**
 * A FROC or LROC study whose marks are positions, ready to be scored at any acceptance radius. A mark within the radius
 * of a lesion's centre, the circle included, belongs to the nearest lesion, and of two equally near to the first by id.
 * A lesion keeps its highest mark; its other marks are dropped, not counted as false. {@link StudyBuilder} makes one.
 */
public final class PositionedStudy {
    private final Paradigm paradigm;
    private final List<String> methods;
    private final List<String> readers;
    private final Cases cases;
    private final int[] places;
    private final List<Marks> marks;

    PositionedStudy(
            Paradigm paradigm,
            List<String> methods,
            List<String> readers,
            Cases cases,
            int[] places,
            List<Marks> marks) {
        this.paradigm = paradigm;
        this.methods = methods;
        this.readers = readers;
        this.cases = cases;
        this.places = places;
        this.marks = marks;
    }

    /** The study at one radius, in time linear in the marks. */
    public ReaderStudy scored(double radiusMm) {
        Require.positive("The acceptance radius", radiusMm);
        List<Reading> readings = new ArrayList<>();
        for (Marks one : marks) {
            readings.add(one.scored(cases, places, radiusMm));
        }
        return new ReaderStudy(paradigm, methods, readers, cases, readings);
    }
}
