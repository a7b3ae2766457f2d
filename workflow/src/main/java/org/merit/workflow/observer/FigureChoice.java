package org.merit.workflow.observer;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Spelling;
import org.merit.core.result.Result;
import org.merit.stats.figure.EmpiricalFigure;
import org.merit.stats.figure.ErocArea;
import org.merit.stats.figure.FigureOfMerit;
import org.merit.stats.figure.FigureSettings;
import org.merit.stats.figure.Placements;
import org.merit.stats.figure.Strip;
import org.merit.stats.figure.Utility;
import org.merit.stats.fit.CurveModel;
import org.merit.stats.fit.Rebinning;
import org.merit.stats.study.Cases;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.ReaderStudy;

/**
 * The figures of merit that a user asked for.
 *
 * @param names as typed, the leading figure first; empty for the study's default
 * @param rebinning what is done to the ratings first
 * @param utility what estimates are worth, which makes a ROC study with estimates an EROC study
 */
public record FigureChoice(
        List<String> names,
        FigureSettings settings,
        @Nullable Rebinning rebinning,
        @Nullable Utility utility) {
    public static final FigureChoice DEFAULT = of();

    public FigureChoice {
        names = List.copyOf(names);
        if (rebinning != null && settings.threshold() != null) {
            throw new InputException(
                    "--threshold is a rating on the study's own scale, which rebinning replaces. Leave out one of them.");
        }
        if (rebinning != null && utility != null) {
            throw new InputException("The scores of an EROC study cannot be rebinned. Leave out the bins.");
        }
    }

    public FigureChoice(List<String> names, FigureSettings settings, @Nullable Rebinning rebinning) {
        this(names, settings, rebinning, null);
    }

    /** The figures of an EROC study: its area, unless others are named. */
    public static FigureChoice eroc(Utility utility, List<String> names) {
        return new FigureChoice(names, FigureSettings.NONE, null, utility);
    }

    /** The kind of study in words, such as "LROC". */
    String kind(Paradigm paradigm) {
        return utility == null ? paradigm.name() : "EROC";
    }

    /** Figures that need no settings. */
    public static FigureChoice of(String... names) {
        return new FigureChoice(List.of(names), FigureSettings.NONE, null);
    }

    /** The study as it is analysed: rebinned, if that was asked for. */
    public ReaderStudy prepared(ReaderStudy study) {
        return rebinning == null ? study : rebinning.apply(study);
    }

    /** The figures, each once. It refuses those that do not suit the study, and settings that no figure uses. */
    public List<FigureOfMerit> resolve(ReaderStudy study) {
        if (utility != null) {
            return estimating(new ErocArea(utility), study);
        }
        List<String> labels = (names.isEmpty()
                        ? Stream.of(usual(study).label())
                        : names.stream().map(name -> label(name, study.paradigm())))
                .distinct()
                .toList();
        check("--fpf-range or --tpf-range", settings.strip() != null, labels, List.of(EmpiricalFigure.PARTIAL_AUC));
        check(
                "--threshold",
                settings.threshold() != null,
                labels,
                List.of(EmpiricalFigure.SENSITIVITY, EmpiricalFigure.SPECIFICITY));
        check(
                "--fpf",
                settings.fpf() != null,
                labels,
                settings.fpf() == null
                        ? List.of(EmpiricalFigure.PCL)
                        : List.of(EmpiricalFigure.PCL, EmpiricalFigure.ALROC));
        if (settings.mcClish() && settings.strip() == null) {
            throw new InputException(
                    "--mcclish scales a partial area. Add --figure partial_auc and --fpf-range, or leave it out.");
        }
        List<FigureOfMerit> figures = labels.stream()
                .map(label -> EmpiricalFigure.find(label)
                        .map(figure -> figure.with(settings))
                        .orElseGet(() -> model(label).area()))
                .toList();
        figures.forEach(figure -> requireCases(figure, study));
        return figures;
    }

    private List<FigureOfMerit> estimating(ErocArea area, ReaderStudy study) {
        List<FigureOfMerit> known = List.of(area, area.meanUtility(), EmpiricalFigure.AUC.figure());
        List<FigureOfMerit> figures = (names.isEmpty() ? Stream.of(area.name()) : names.stream())
                .map(typed -> known.stream()
                        .filter(figure -> EmpiricalFigure.key(figure.name()).equals(EmpiricalFigure.key(typed)))
                        .findFirst()
                        .orElseThrow(() -> new InputException("--figure: an EROC study has no figure '" + typed + "'. "
                                + Spelling.suggestion(
                                        typed,
                                        known.stream().map(FigureOfMerit::name).toList()))))
                .distinct()
                .toList();
        figures.forEach(figure -> requireCases(figure, study));
        return figures;
    }

    public void describe(List<FigureOfMerit> figures, Result.Builder result) {
        result.setting("figure", figures.stream().map(FigureOfMerit::name).collect(Collectors.joining(",")));
        Strip strip = settings.strip();
        if (strip != null) {
            result.setting(strip.axis().name().toLowerCase(Locale.ROOT) + "_range", List.of(strip.from(), strip.to()))
                    .setting("mcclish", settings.mcClish());
        }
        if (settings.threshold() != null) {
            result.setting("threshold", settings.threshold());
        }
        if (settings.fpf() != null) {
            result.setting("fpf", settings.fpf());
        }
        if (utility != null) {
            result.setting("utility", utility.label());
        }
        if (rebinning != null) {
            result.setting("cut_points", rebinning.cutPoints());
        }
    }

    /** The model of a fitted curve, by a user's name for it. */
    public static CurveModel model(String name) {
        return CurveModel.named(name)
                .orElseThrow(() -> new InputException("--fit: there is no model '" + name + "'. "
                        + Spelling.suggestion(
                                name,
                                Arrays.stream(CurveModel.values())
                                        .map(model -> model.name().toLowerCase(Locale.ROOT))
                                        .toList())));
    }

    /** How far apart two values of a figure can lie. */
    double range(FigureOfMerit figure) {
        Strip strip = settings.strip();
        if (figure.name().equals(EmpiricalFigure.PARTIAL_AUC.label()) && strip != null && !settings.mcClish()) {
            return strip.to() - strip.from();
        }
        if (figure.name().equals(EmpiricalFigure.ALROC.label())) {
            return Objects.requireNonNullElse(settings.fpf(), 1.0);
        }
        return figure.higherIsBetter() && (utility == null || utility.bounded() || Placements.describe(figure))
                ? 1
                : Double.POSITIVE_INFINITY;
    }

    private static EmpiricalFigure usual(ReaderStudy study) {
        return switch (study.paradigm()) {
            case ROC -> EmpiricalFigure.AUC;
            case LROC -> EmpiricalFigure.ALROC;
            case FROC -> study.cases().normalCount() == 0 ? EmpiricalFigure.WAFROC1 : EmpiricalFigure.WAFROC;
        };
    }

    private static String label(String typed, Paradigm paradigm) {
        Optional<EmpiricalFigure> empirical = EmpiricalFigure.find(typed);
        List<String> known = Stream.concat(
                        EmpiricalFigure.suiting(paradigm).stream().map(EmpiricalFigure::label),
                        Arrays.stream(CurveModel.values())
                                .map(model -> model.area().name()))
                .toList();
        if (empirical.isPresent() && !empirical.get().suits(paradigm)) {
            throw new InputException("--figure " + typed + " is not for " + paradigm + " studies. Choose from: "
                    + String.join(", ", known) + ".");
        }
        return empirical
                .map(EmpiricalFigure::label)
                .or(() -> CurveModel.named(typed).map(model -> model.area().name()))
                .orElseThrow(() -> new InputException(
                        "--figure: there is no figure '" + typed + "'. " + Spelling.suggestion(typed, known)));
    }

    private static void check(String option, boolean given, List<String> chosen, List<EmpiricalFigure> users) {
        List<String> labels = users.stream().map(EmpiricalFigure::label).toList();
        Optional<String> user = labels.stream().filter(chosen::contains).findFirst();
        if (user.isPresent() && !given) {
            throw new InputException("--figure " + user.get() + " needs " + option + ".");
        }
        if (user.isEmpty() && given) {
            throw new InputException(option + " applies only to --figure " + String.join(" or ", labels)
                    + ". Add that figure, or leave the option out.");
        }
    }

    private static void requireCases(FigureOfMerit figure, ReaderStudy study) {
        Cases cases = study.cases();
        if ((cases.normalCount() == 0 || cases.diseasedCount() == 0)
                && study.readings().stream().allMatch(reading -> Double.isNaN(figure.value(reading)))) {
            boolean normal = cases.normalCount() == 0;
            throw new InputException("The study has no " + (normal ? "normal" : "diseased")
                    + " cases, which the figure " + figure.name() + " needs. "
                    + (normal && study.paradigm() == Paradigm.FROC
                            ? "Use --figure wafroc1 or afroc1."
                            : "Check the truth, or choose another --figure."));
        }
    }
}
