package org.merit.trial.result;

import java.util.ArrayList;
import java.util.List;
import org.merit.core.result.Forest;
import org.merit.stats.Estimate;
import org.merit.trial.analysis.Accuracy;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.analysis.Yardstick;
import org.merit.workflow.comparison.Prose;

/** What the charts of several runs of one study share. */
final class Panels {
    private Panels() {}

    /** Each task's leading figure, and for quantify the headline figures of its leading quantity. */
    static List<Yardstick> headline(Analysis analysis) {
        List<Yardstick> headline = new ArrayList<>(analysis.leadingYardsticks());
        if (analysis.study().tasks().quantifies()) {
            List<Accuracy> figures = Words.HEADLINE.stream()
                    .map(figure -> analysis.accuracy(figure, analysis.leading()))
                    .toList();
            headline.removeAll(figures);
            headline.addAll(figures);
        }
        headline.removeIf(one -> !one.figure(analysis.reference()).isDefined());
        return headline;
    }

    /** 100 for a figure that is shown in percent. */
    static double scale(Yardstick yardstick) {
        return Terms.number(yardstick, 0).endsWith("%") ? 100 : 1;
    }

    static String axis(Yardstick yardstick, boolean difference) {
        String name = Terms.figure(yardstick);
        return (name.startsWith("w") ? name : Prose.heading(name))
                + (scale(yardstick) == 1 ? "" : difference ? ", points" : ", %");
    }

    static Forest.Row row(String label, Estimate estimate, double scale) {
        return new Forest.Row(label, scale * estimate.value(), scale * estimate.lower(), scale * estimate.upper());
    }

    /** A difference, such as "+2.1 points (1.0 to 3.2)". */
    static String change(Yardstick yardstick, Estimate difference) {
        return Terms.change(yardstick, difference).replaceFirst("%", " points").replace("%", "");
    }
}
