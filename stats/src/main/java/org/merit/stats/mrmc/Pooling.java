package org.merit.stats.mrmc;

import java.util.List;
import java.util.Optional;
import org.merit.core.Numbers;

/** Finds the pair of methods whose difference an error term pooled over all pairs misjudges most. */
final class Pooling {
    /** Standard errors closer than this factor give much the same interval. */
    private static final double FAR = 1.25;

    private Pooling() {}

    /** A note if a pair's own standard error is far from the pooled one, and further than its noise explains. */
    static Optional<String> doubt(Panel panel, Inference pooled, PairwiseOr pairwise) {
        List<Group> methods = panel.methods;
        double level = 0.05 / (methods.size() * (methods.size() - 1));
        double cases = Influences.patientCount(panel) - 1.0;
        double worst = FAR;
        String note = null;
        for (int a = 0; a < methods.size() && methods.size() > 2; a++) {
            for (Group second : methods.subList(a + 1, methods.size())) {
                Interval own = pairwise.difference(methods.get(a), second).interval();
                double common =
                        pooled.difference(methods.get(a), second).interval().se();
                double ratio = own.se() / common;
                double factor = Math.max(ratio, 1 / ratio);
                if (factor > worst && (ratio == 0 || unlikely(ratio * ratio, Math.min(own.df(), cases), level))) {
                    worst = factor;
                    note = "One error term is pooled over all pairs of methods, but the pairs are not alike: for the "
                            + panel.figure.title() + ", " + methods.get(a).label() + " versus " + second.label()
                            + " has a standard error of its own of " + Numbers.rounded(own.se(), 2)
                            + ", against the pooled " + Numbers.rounded(common, 2)
                            + ". Use --estimator or-pairwise, which gives each pair its own.";
                }
            }
        }
        return Optional.ofNullable(note);
    }

    private static boolean unlikely(double varianceRatio, double df, double level) {
        double above = Tails.fisher(varianceRatio, df, Variance.KNOWN);
        return Math.min(above, 1 - above) < level;
    }
}
