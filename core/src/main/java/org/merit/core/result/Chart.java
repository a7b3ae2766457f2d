package org.merit.core.result;

import java.util.List;

/** One figure: small panels side by side, with one legend. Series of the same name look alike in a whole report. */
public record Chart(String name, String title, String caption, List<Panel> panels) implements Block {
    public Chart {
        Names.check(name);
        panels = List.copyOf(panels);
        if (panels.isEmpty()) {
            throw new IllegalArgumentException("The chart " + name + " has no panels");
        }
    }

    /** A part of a chart with axes of its own. Its title may be empty. */
    public sealed interface Panel permits Plot, Forest, HeatMap {
        String title();
    }
}
