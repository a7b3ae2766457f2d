package org.merit.stats.figure;

import org.merit.core.InputException;

/** The part of the ROC square that a partial area covers: a range of false, or of true, positive fractions. */
public record Strip(Axis axis, double from, double to) {
    /** The fraction that a strip bounds. */
    public enum Axis {
        FPF,
        TPF
    }

    public Strip {
        if (!(0 <= from && from < to && to <= 1)) {
            throw new InputException("The " + axis + " range of a partial area runs from " + FigureSettings.plain(from)
                    + " to " + FigureSettings.plain(to) + ". Give two fractions between 0 and 1, the smaller first.");
        }
    }

    /** Over TPF, the walk must follow the polygon with TPF across: the area wanted is what lies above that one. */
    double area(Walk walk, int without) {
        double below = walk.area(without, to) - walk.area(without, from);
        return axis == Axis.FPF ? below : to - from - below;
    }

    /** McClish's scaling, which gives the chance diagonal 0.5 and a perfect reader 1. */
    double scaled(double area) {
        double middle = (from + to) / 2;
        double chance = (to - from) * (axis == Axis.FPF ? middle : 1 - middle);
        return (1 + (area - chance) / (to - from - chance)) / 2;
    }

    String title() {
        return axis + " " + FigureSettings.plain(from) + " to " + FigureSettings.plain(to);
    }
}
