package org.merit.workflow.power;

import java.util.Locale;
import org.merit.core.Numbers;
import org.merit.io.Product;
import org.merit.stats.power.Hypothesis;
import org.merit.stats.power.SampleSize;
import org.merit.workflow.comparison.Prose;

/** A plan in sentences. */
record PlanText(Plan plan, double target) {
    /** What is to be shown, and the truth assumed, as in "80% power to …". */
    String aim() {
        Hypothesis hypothesis = plan.hypothesis();
        String title = plan.quantity().name();
        Double against = plan.quantity().against();
        double centre = against == null ? 0 : against;
        String truth = plain(centre + hypothesis.effect());
        String low = plain(centre - hypothesis.margin());
        String assumed = ", if it is truly " + truth;
        return switch (hypothesis.aim()) {
            case SUPERIORITY ->
                against == null
                        ? "detect a difference of " + truth + " in "
                                + plan.quantity().title()
                        : "show that the " + title + " differs from " + plain(centre) + assumed;
            case NON_INFERIORITY ->
                against == null
                        ? "show non-inferiority within a margin of " + plain(hypothesis.margin()) + ", if the true "
                                + title + " is "
                                + (hypothesis.effect() == 0
                                        ? "0"
                                        : (hypothesis.effect() > 0 ? "a gain of " : "a loss of ")
                                                + plain(Math.abs(hypothesis.effect())))
                        : "show that the " + title + " is above " + low + assumed;
            case EQUIVALENCE ->
                "show that the " + title + " lies between " + low + " and " + plain(centre + hypothesis.margin())
                        + assumed;
        };
    }

    String needed(SampleSize size) {
        String with = "With " + Prose.count(size.readers(), "reader") + ", ";
        if (!size.reachable()) {
            boolean level = plan.model().power(size.readers(), SampleSize.MOST_CASES)
                                    - plan.model().power(size.readers(), SampleSize.MOST_CASES / 2)
                            < 0.001
                    && size.power() > plan.hypothesis().alpha() + 0.002;
            return with + percent(target) + " power to " + aim() + " is unreachable: "
                    + (level
                            ? "however many " + plan.sampling().unit()
                                    + "s they read, power levels off, and is at best "
                            : "up to " + cases(SampleSize.MOST_CASES) + ", power is at best ")
                    + reached(size.power()) + ".";
        }
        return with + mix(size.cases()) + " give " + percent(target) + " power to " + aim() + "."
                + (size.steadyFrom() > size.cases()
                        ? " An exact test's power rises in teeth, and stays at the target only from "
                                + cases(size.steadyFrom()) + " on."
                        : "");
    }

    String instead(SampleSize fewest, SampleSize more) {
        return "The fewest readers who can reach it are " + fewest.readers() + ", with " + cases(fewest.cases())
                + (more.equals(fewest) ? "" : "; " + more.readers() + " readers need " + cases(more.cases())) + ".";
    }

    String given(int readers, int cases) {
        return "With " + Prose.count(readers, "reader") + " and " + cases(cases) + ", the power is "
                + reached(plan.model().power(readers, cases)) + ".";
    }

    String protocol(int readers, int cases) {
        double alpha = plan.hypothesis().alpha();
        String level = switch (plan.hypothesis().aim()) {
            case SUPERIORITY -> "two-sided at a significance level of " + plain(alpha);
            case NON_INFERIORITY -> "one-sided at a significance level of " + plain(alpha / 2);
            case EQUIVALENCE -> "as two one-sided tests, each at a significance level of " + plain(alpha / 2);
        };
        return "A study in which "
                + (readers == 1 ? "one reader reads " : "each of " + readers + " readers reads the same ") + mix(cases)
                + " has "
                + reached(plan.model().power(readers, cases)) + " power to " + aim() + ". It will be analysed by "
                + plan.test() + ", " + level + ". "
                + plan.basis() + " The size was calculated with Merit " + Product.VERSION + ".";
    }

    String cases(int count) {
        return Prose.count(count, plan.sampling().unit());
    }

    static String percent(double target) {
        return Numbers.plain(100 * target) + "%";
    }

    private String mix(int cases) {
        long diseased = plan.sampling().diseased(cases);
        return cases(cases)
                + (Double.isNaN(plan.sampling().diseasedShare())
                        ? ""
                        : String.format(Locale.ROOT, " (%,d diseased, %,d normal)", diseased, cases - diseased));
    }

    /** A power just short of the target must not read as the target. */
    private String reached(double power) {
        double shown = power < target ? Math.min(power, target - 0.001) : power;
        return shown > 0.999 ? "over 99.9%" : Numbers.decimals(100 * shown, 1) + "%";
    }

    private static String plain(double value) {
        return Numbers.plain(Math.abs(value) < 1e-12 ? 0 : value).replace('-', '\u2212');
    }
}
