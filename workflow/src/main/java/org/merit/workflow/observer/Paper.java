package org.merit.workflow.observer;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.Numbers;
import org.merit.io.Product;
import org.merit.stats.figure.EmpiricalFigure;
import org.merit.stats.figure.ErocArea;
import org.merit.stats.figure.FigureOfMerit;
import org.merit.stats.figure.Utility;
import org.merit.stats.fit.Rebinning;
import org.merit.stats.mrmc.Covariance;
import org.merit.stats.mrmc.Design;
import org.merit.stats.mrmc.Generalize;
import org.merit.stats.mrmc.GlobalTest;
import org.merit.stats.mrmc.MrmcResult;
import org.merit.stats.study.Cases;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.Reading;
import org.merit.workflow.comparison.Finding;
import org.merit.workflow.comparison.Prose;
import org.merit.workflow.comparison.ReferenceChoice;

/** A study's methods and results in the words of a paper. */
record Paper(
        ReaderStudy study,
        ObserverSettings settings,
        List<Analysis> analyses,
        @Nullable Double radiusMm) {
    private static final String AFROC = "Chakraborty and Berbaum, Med Phys 2004;31:2313";
    private static final String LROC = "Swensson, Med Phys 1996;23:1709";
    private static final Map<String, String> FIGURE_SOURCES = Map.of(
            "wafroc",
            AFROC,
            "afroc",
            AFROC,
            "wafroc1",
            AFROC,
            "afroc1",
            AFROC,
            "pcl",
            LROC,
            "alroc",
            LROC,
            "binormal_auc",
            "Dorfman and Alf, J Math Psychol 1969;6:487",
            "proproc_auc",
            "Metz and Pan, J Math Psychol 1999;43:1",
            "cbm_auc",
            "Dorfman and Berbaum, Acad Radiol 2000;7:427",
            "rsm_auc",
            "Chakraborty, Phys Med Biol 2006;51:3463");

    /** What the result rests on, and what it extends to. */
    String basis() {
        MrmcResult first = analyses.get(0).result();
        String reach = switch (first.generalize()) {
            case BOTH -> "extends to other readers and cases like these";
            case CASES -> "extends to other cases like these, but not to other readers";
            case READERS -> "extends to other readers like these, but not to other cases";
        };
        return "This rests on " + readers() + " and " + cases() + ", and " + reach + " ("
                + first.estimator().title() + ").";
    }

    String methods() {
        List<String> parts = new ArrayList<>();
        Utility utility = settings.figures().utility();
        String task = switch (study.paradigm()) {
            case ROC -> utility == null ? "rated " : "rated, and estimated a quantity in, ";
            case LROC -> "rated, and marked the most suspicious place in, ";
            case FROC -> "marked and rated suspected lesions in ";
        };
        parts.add("Methods. In this " + settings.figures().kind(study.paradigm()) + " study, " + readers() + " " + task
                + cases() + " under "
                + Prose.count(study.methods().size(), "method") + " (" + Prose.list(study.methods())
                + "). " + design());
        if (radiusMm != null) {
            parts.add("A mark within " + Numbers.plain(radiusMm) + " mm of a lesion's centre counted as finding it.");
        }
        if (utility != null) {
            parts.add("The utility of an estimate with the error e was " + utility.formula() + ".");
        }
        Rebinning bins = settings.figures().rebinning();
        if (bins != null) {
            parts.add("Ratings were binned at "
                    + Prose.list(bins.cutPoints().stream().map(Numbers::plain).toList()) + ".");
        }
        parts.add((analyses.size() == 1 ? "The figure of merit was " : "The figures of merit were ")
                + Prose.list(analyses.stream().map(one -> cited(one.figure())).toList()) + ".");
        parts.addAll(inference());
        parts.add("The analysis used Merit " + Product.VERSION + ".");
        return String.join(" ", parts);
    }

    String results() {
        return "Results. "
                + analyses.stream()
                        .map(one -> Finding.results(one.comparison()) + overall(one))
                        .collect(Collectors.joining(" "));
    }

    private String design() {
        Design design = analyses.get(0).result().design();
        return switch (design) {
            case FULLY_CROSSED -> "The design was " + design.title() + ".";
            case PARTLY_CROSSED ->
                "The design was not fully crossed, with "
                        + Prose.count(
                                study.readings().stream()
                                        .mapToLong(Reading::readCount)
                                        .sum(),
                                "read") + " in all.";
            default -> "The design had " + design.title() + ".";
        };
    }

    private List<String> inference() {
        Map<String, List<String>> figuresByMethod = new LinkedHashMap<>();
        analyses.forEach(one -> figuresByMethod
                .computeIfAbsent(estimator(one), key -> new ArrayList<>())
                .add("the " + one.figure().title()));
        List<String> parts = new ArrayList<>();
        figuresByMethod.forEach((method, titles) -> parts.add("Two-sided 95% confidence intervals (CI) and tests"
                + (figuresByMethod.size() > 1 ? " for " + Prose.list(titles) : "") + " came from " + method + "."));
        if (study.cases().clustered()) {
            parts.add("The patient was the sampling unit.");
        }
        if (settings.inference().algorithm() != null) {
            parts.add(
                    "The algorithm was treated as fixed, and compared with the readers through each reader's difference from it.");
        }
        int pairs = analyses.get(0).comparison().contrasts().size();
        if (pairs > 1) {
            parts.add("Two-sided p-values were adjusted for " + pairs + " pairwise comparisons"
                    + (analyses.size() > 1 ? " within each figure" : "")
                    + " (Holm, Scand J Statist 1979;6:65); intervals were not.");
        }
        ReferenceChoice reference = settings.reference();
        Double margin = reference.margin();
        if (margin != null) {
            parts.add((reference.equivalence() ? "Non-inferiority and equivalence to " : "Non-inferiority to ")
                    + Prose.named("method", Objects.requireNonNull(reference.reference()))
                    + (reference.equivalence() ? " were" : " was") + " tested with a margin of " + Numbers.plain(margin)
                    + ", at a one-sided level of 0.025"
                    + (pairs > 1 ? " without adjustment." : "."));
        }
        return parts;
    }

    private static String estimator(Analysis one) {
        MrmcResult result = one.result();
        String source = one.figure() instanceof ErocArea
                ? " weighted by utility (Wunderlich and Goossens 2014)"
                : " (DeLong et al., Biometrics 1988;44:837)";
        String covariance =
                result.covariance().title() + " covariances" + (result.covariance() == Covariance.DELONG ? source : "");
        String hillis = result.generalize() == Generalize.BOTH
                ? " with Hillis's degrees of freedom (Stat Med 2007;26:596)"
                : "";
        String or = "the Obuchowski-Rockette method (Commun Stat Simul Comput 1995;24:285)" + hillis;
        String gallas = " U-statistic variance (Gallas et al., Commun Stat Theory Methods 2009;38:2586)";
        return switch (result.estimator()) {
                    case OR -> or + ", using " + covariance;
                    case OR_PAIRWISE -> or + ", using " + covariance + " and an error term for each pair of methods";
                    case DBM -> "the Dorfman-Berbaum-Metz method (Invest Radiol 1992;27:723)" + hillis;
                    case USTAT -> "the unbiased" + gallas;
                    case USTAT_BIASED -> "the maximum-likelihood form of the" + gallas;
                }
                + ", with " + result.generalize().title();
    }

    private String cited(FigureOfMerit figure) {
        boolean scaled =
                settings.figures().settings().mcClish() && figure.name().equals(EmpiricalFigure.PARTIAL_AUC.label());
        String source = scaled ? "McClish, Med Decis Making 1989;9:190" : FIGURE_SOURCES.get(figure.name());
        if (figure.name().equals(EmpiricalFigure.AUC.label())) {
            return "the area under the empirical ROC curve (AUC)";
        }
        if (figure instanceof ErocArea) {
            return "the area under the empirical estimation ROC curve (EROC area; Clarkson 2007)";
        }
        return "the " + figure.title() + (source == null ? "" : " (" + source + ")");
    }

    /** With one pair of methods the test of all methods is that pair's. */
    private static String overall(Analysis one) {
        GlobalTest test = one.result().test();
        if (test.kind() == GlobalTest.Kind.NONE || test.df1() == 1) {
            return "";
        }
        String statistic = switch (test.kind()) {
            case F ->
                "F(" + Numbers.plain(test.df1()) + ", " + Numbers.decimals(test.df2(), 1) + ") = "
                        + Numbers.decimals(test.statistic(), 2) + ", ";
            case CHI_SQUARE ->
                "\u03c7\u00b2(" + Numbers.plain(test.df1()) + ") = " + Numbers.decimals(test.statistic(), 2) + ", ";
            default -> "a Bonferroni ";
        };
        return " The test over all methods gave " + statistic + Numbers.pClause(test.p()) + ".";
    }

    private String readers() {
        String algorithm = settings.inference().algorithm();
        Roles roles = new Roles(study, algorithm);
        long people = IntStream.range(0, study.readers().size())
                .filter(j -> IntStream.range(0, study.methods().size()).anyMatch(i -> roles.isReader(i, j)))
                .count();
        return Prose.count(people, "reader") + (algorithm == null ? "" : " beside the algorithm " + algorithm);
    }

    private String cases() {
        Cases cases = study.cases();
        return Prose.count(cases.size(), "case")
                + String.format(Locale.ROOT, " (%,d normal, %,d diseased", cases.normalCount(), cases.diseasedCount())
                + (study.paradigm() == Paradigm.FROC ? " with " + Prose.count(cases.lesionCount(), "lesion") : "")
                + ")"
                + (cases.clustered() ? " from " + Prose.count(cases.patientCount(), "patient") : "");
    }
}
