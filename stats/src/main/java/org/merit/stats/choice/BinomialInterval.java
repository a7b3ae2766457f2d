package org.merit.stats.choice;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.merit.core.InputException;
import org.merit.core.Spelling;

/** The 95% intervals of a proportion. The counts may be effective ones, and so need not be whole. */
public enum BinomialInterval {
    /** From the binomial's tails: it covers at least 95% of the time. */
    CLOPPER_PEARSON("Clopper-Pearson"),
    /** The score interval, without continuity correction: shorter, and covers 95% on average. */
    WILSON("Wilson"),
    /** The proportion ± 1.96 standard errors, cut at 0 and 1. It covers too seldom, but papers print it. */
    WALD("Wald");

    private static final double Z = 1.959963984540054;

    private final String title;

    BinomialInterval(String title) {
        this.title = title;
    }

    /** As after {@code --interval}, in any letter case; "exact" is Clopper and Pearson's. */
    public static BinomialInterval named(String name) {
        String key = name.toLowerCase(Locale.ROOT).replace('_', '-');
        List<String> keys = Stream.of(values()).map(BinomialInterval::key).toList();
        if (key.equals("exact")) {
            return CLOPPER_PEARSON;
        }
        if (!keys.contains(key)) {
            throw new InputException(
                    "--interval: there is no interval '" + name + "'. " + Spelling.suggestion(key, keys));
        }
        return values()[keys.indexOf(key)];
    }

    public String title() {
        return title;
    }

    public String key() {
        return title.toLowerCase(Locale.ROOT);
    }

    public double lower(double successes, double trials) {
        if (successes <= 0) {
            return 0;
        }
        double p = successes / trials;
        return switch (this) {
            case CLOPPER_PEARSON ->
                BetaDistribution.of(successes, trials - successes + 1).inverseCumulativeProbability(0.025);
            case WILSON -> (successes + Z * Z / 2 - Z * Math.sqrt(successes * (1 - p) + Z * Z / 4)) / (trials + Z * Z);
            case WALD -> Math.max(0, p - Z * Math.sqrt(p * (1 - p) / trials));
        };
    }

    public double upper(double successes, double trials) {
        return 1 - lower(trials - successes, trials);
    }
}
