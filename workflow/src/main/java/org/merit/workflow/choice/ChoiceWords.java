package org.merit.workflow.choice;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.merit.core.Numbers;
import org.merit.stats.choice.BinomialInterval;
import org.merit.stats.choice.ChoiceStudy;
import org.merit.stats.choice.ReaderScore;
import org.merit.stats.mrmc.Generalize;
import org.merit.stats.mrmc.Interval;
import org.merit.stats.mrmc.MrmcResult;
import org.merit.stats.study.Cases;
import org.merit.stats.study.ReaderStudy;
import org.merit.workflow.comparison.Comparison;
import org.merit.workflow.comparison.Contrast;
import org.merit.workflow.comparison.Finding;
import org.merit.workflow.comparison.Prose;
import org.merit.workflow.comparison.SharedParts;

/** A forced-choice study in sentences. A large p is never put as "indistinguishable". */
record ChoiceWords(ChoiceStudy study, ChoiceOptions options, List<Pooled> pooled) {
    List<String> answer() {
        List<String> sentences = new ArrayList<>();
        pooled.forEach(one -> sentences.add(Prose.heading(under(one) + verdict(one) + ": " + mean(one) + ".")));
        if (pooled.size() == 1 && pooled.get(0).readers().size() > 1) {
            sentences.add(readers(pooled.get(0)));
        }
        if (options.chanceMargin() == null
                && pooled.stream().anyMatch(one -> one.interval().p() >= Contrast.LEVEL)) {
            sentences.add(
                    "A large p does not show that the alternatives are indistinguishable. To test equivalence to chance, give --margin D without --reference, with D chosen before seeing the data.");
        }
        return sentences;
    }

    String methods(MrmcResult mrmc) {
        ReaderStudy reads = study.reads();
        Cases cases = reads.cases();
        Double margin = options.chanceMargin();
        return "In a " + options.alternatives() + "-alternative forced-choice study, "
                + Prose.count(reads.readers().size(), "reader") + " judged " + Prose.count(cases.size(), "case")
                + (cases.clustered() ? " from " + Prose.count(cases.patientCount(), "patient") : "")
                + (pooled.size() > 1 ? " under " + Prose.count(pooled.size(), "method") : "")
                + (reads.fullyCrossed() ? "" : " (design: " + mrmc.design().title() + ")")
                + ". Each reader's proportion correct was given a 95% "
                + options.interval().title() + " interval and compared with chance (" + chance()
                + ") by a two-sided exact binomial test"
                + (cases.clustered()
                        ? ", both on the effective number of trials, which allows for those of one patient being correlated"
                        : "")
                + ". The detectability index d\u2032 was derived from it for an unbiased observer with equal-variance normal responses."
                + (reads.readers().size() + pooled.size() == 2
                        ? ""
                        : " Means over readers were analyzed by the "
                                + mrmc.estimator().title() + " method with jackknife covariances, with "
                                + mrmc.generalize().title()
                                + (mrmc.generalize() == Generalize.BOTH
                                        ? ", or with readers fixed where that gave the wider interval"
                                        : "")
                                + ". Holm's method adjusted for multiple tests.")
                + (margin == null
                        ? ""
                        : " Equivalence to chance required the 95% interval to lie within " + Numbers.plain(margin)
                                + " of it.")
                + SharedParts.margin(options.reference());
    }

    String results(Comparison comparison) {
        List<String> sentences = new ArrayList<>();
        for (Pooled one : pooled) {
            double dPrime = options.dPrime(one.interval().estimate());
            sentences.add(Prose.heading(under(one) + mean(one))
                    + (Double.isNaN(dPrime) ? "" : ", which corresponds to d\u2032 = " + Prose.number(dPrime)) + ". "
                    + Prose.heading(verdict(one)) + ".");
            if (one.readers().size() > 1) {
                sentences.add(readers(one));
            }
        }
        if (pooled.size() > 1) {
            // Its first sentence gives the means again.
            String all = Finding.results(comparison);
            sentences.add(all.substring(Math.max(0, all.lastIndexOf("The difference was"))));
        }
        return String.join(" ", sentences);
    }

    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        for (Pooled one : pooled) {
            List<String> below = one.apart(options.chance(), false, true);
            if (!below.isEmpty()) {
                warnings.add(
                        Prose.heading(under(one) + named(below))
                                + " scored below chance. That too is telling the alternatives apart, and in the mean it cancels scores above chance. Check that the task was understood and that 'correct' is coded rightly.");
            }
            int most = one.readers().stream()
                    .mapToInt(reader -> reader.score().trials())
                    .max()
                    .orElse(0);
            List<String> brief = one.readers().stream()
                    .filter(reader -> 2 * reader.score().trials() < most)
                    .map(ReaderScore::reader)
                    .toList();
            if (!brief.isEmpty()) {
                warnings.add(
                        Prose.heading(under(one) + named(brief))
                                + " had under half as many trials as another, but every reader counts alike in the mean, and its interval needs two patients from each. Consider leaving such readers out.");
            }
            if (one.readers().size() == 1) {
                warnings.add(Prose.heading(under(one)
                        + "there is one reader, so the results extend to other cases and not to other readers."));
            }
        }
        if (options.interval() == BinomialInterval.WALD) {
            warnings.add("Wald's interval is too narrow with few trials or a proportion near 0 or 1.");
        }
        return warnings;
    }

    private String verdict(Pooled one) {
        Interval at = one.interval();
        Double margin = options.chanceMargin();
        if (!at.hasLimits()) {
            return "the study cannot test the mean against chance";
        }
        String subject = one.readers().size() > 1 ? "the readers' mean" : "the reader's score";
        boolean differs = at.p() < Contrast.LEVEL;
        String side = at.estimate() > options.chance() ? "above" : "below";
        if (margin == null) {
            return differs
                    ? subject + " was " + side + " chance"
                    : "the study does not show whether " + subject + " differs from chance";
        }
        String band = " within a margin of " + Numbers.plain(margin);
        return one.equivalent(options.chance(), margin)
                ? subject + " was equivalent to chance" + band + (differs ? ", though measurably " + side + " it" : "")
                : subject + " was " + (differs ? side + " chance, and " : "") + "not shown to be equivalent to chance"
                        + band;
    }

    private String mean(Pooled one) {
        return "the proportion correct was "
                + Prose.estimate(
                        one.interval(),
                        one.interval().hasLimits()
                                ? "; " + Numbers.pClause(one.interval().p()) + " against " + chance()
                                : "");
    }

    private String readers(Pooled one) {
        DoubleSummaryStatistics range = one.readers().stream()
                .mapToDouble(reader -> reader.score().proportion())
                .summaryStatistics();
        int above = one.apart(options.chance(), true, false).size();
        int below = one.apart(options.chance(), false, false).size();
        int adjusted = one.apart(options.chance(), true, true).size()
                + one.apart(options.chance(), false, true).size();
        return Prose.heading(under(one) + "the " + one.readers().size() + " readers ranged from "
                        + Prose.number(range.getMin()) + " to " + Prose.number(range.getMax()) + "; ")
                + (above + below == 0
                        ? "none was shown to differ from chance."
                        : spelt(above) + " scored above chance and " + spelt(below) + " below it at p < 0.05 ("
                                + spelt(adjusted) + " after adjustment).");
    }

    static String spelt(long count) {
        return count == 0 ? "none" : Long.toString(count);
    }

    private String under(Pooled one) {
        return pooled.size() > 1 ? "under " + one.method() + ", " : "";
    }

    private static String named(List<String> readers) {
        return (readers.size() == 1 ? "reader " : "readers ") + Prose.some(readers);
    }

    private String chance() {
        return Numbers.rounded(options.chance(), 3);
    }
}
