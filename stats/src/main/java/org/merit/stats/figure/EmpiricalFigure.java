package org.merit.stats.figure;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.stats.study.Paradigm;

/** The figures of merit that need no model, by name. {@link #with} makes one ready for use. */
public enum EmpiricalFigure {
    AUC("roc wilcoxon roc_auc", Paradigm.ROC, Paradigm.LROC),
    PARTIAL_AUC("pauc", Paradigm.ROC, Paradigm.LROC),
    SENSITIVITY("tpf", Paradigm.ROC, Paradigm.LROC),
    SPECIFICITY("tnf", Paradigm.ROC, Paradigm.LROC),
    PCL("", Paradigm.LROC),
    ALROC("", Paradigm.LROC),
    WAFROC("wjafroc wjafroc2 weighted_jafroc weighted_afroc", Paradigm.FROC),
    AFROC("jafroc jafroc2", Paradigm.FROC),
    WAFROC1("wjafroc1 weighted_jafroc1 weighted_afroc1", Paradigm.FROC),
    AFROC1("jafroc1", Paradigm.FROC),
    HR_AUC("inferred_roc", Paradigm.FROC),
    HR_SE("", Paradigm.FROC),
    HR_SP("", Paradigm.FROC),
    MAX_LLF("", Paradigm.FROC),
    MAX_NLF("", Paradigm.FROC),
    MAX_NLF_ALL_CASES("", Paradigm.FROC);

    private static final double ANY_MARK = -Double.MAX_VALUE;

    private final String otherNames;

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable
    private final Set<Paradigm> paradigms;

    EmpiricalFigure(String otherNames, Paradigm... paradigms) {
        this.otherNames = otherNames;
        this.paradigms = Set.of(paradigms);
    }

    /** The figure that a user means by a name, in any letter case and with any separators. */
    public static Optional<EmpiricalFigure> find(String typed) {
        String key = key(typed);
        return Arrays.stream(values())
                .filter(figure -> Arrays.stream((figure.label() + " " + figure.otherNames).split(" "))
                        .anyMatch(name -> key(name).equals(key)))
                .findFirst();
    }

    /** What is compared of a figure's name: {@code HrAuc}, {@code hr-auc} and {@code hr_auc} have one key. */
    public static String key(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[-_\\s]", "");
    }

    public static List<EmpiricalFigure> suiting(Paradigm paradigm) {
        return Arrays.stream(values()).filter(figure -> figure.suits(paradigm)).toList();
    }

    /** As in tables and after {@code --figure}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean suits(Paradigm paradigm) {
        return paradigms.contains(paradigm);
    }

    /** The figure, for those that need no settings. */
    public FigureOfMerit figure() {
        return with(FigureSettings.NONE);
    }

    /**
     * The figure, with the settings that concern it. ALROC without an FPF is the whole area.
     *
     * @throws InputException if a setting that it needs is missing
     */
    public FigureOfMerit with(FigureSettings settings) {
        String name = label();
        return switch (this) {
            case AUC -> new RankFigure(name, "AUC", Side.NORMAL_CASES, Side.DISEASED_CASES);
            case PARTIAL_AUC -> partial(needed(settings.strip(), "a range of FPF or of TPF"), settings.mcClish());
            case SENSITIVITY, SPECIFICITY -> atThreshold(needed(settings.threshold(), "a threshold"));
            case PCL -> localization("PCL (at FPF ", needed(settings.fpf(), "an FPF at which to read the curve"));
            case ALROC -> localization("ALROC (FPF 0 to ", Objects.requireNonNullElse(settings.fpf(), 1.0));
            case WAFROC -> new RankFigure(name, "wAFROC area", Side.NORMAL_CASES, Side.WEIGHTED_LESIONS);
            case AFROC -> new RankFigure(name, "AFROC area", Side.NORMAL_CASES, Side.LESIONS);
            case WAFROC1 -> new RankFigure(name, "wAFROC1 area", Side.HIGHEST_FALSE_MARKS, Side.WEIGHTED_LESIONS);
            case AFROC1 -> new RankFigure(name, "AFROC1 area", Side.HIGHEST_FALSE_MARKS, Side.LESIONS);
            case HR_AUC -> new RankFigure(name, "highest-rating AUC", Side.NORMAL_CASES, Side.DISEASED_CASES);
            case HR_SE -> new CountFigure(name, "share of diseased cases marked", Side.DISEASED_CASES, ANY_MARK, false);
            case HR_SP -> new CountFigure(name, "share of normal cases unmarked", Side.NORMAL_CASES, ANY_MARK, true);
            case MAX_LLF -> new CountFigure(name, "share of lesions marked", Side.LESIONS, ANY_MARK, false);
            case MAX_NLF ->
                new CountFigure(name, "false marks per normal case", Side.FALSE_MARKS_ON_NORMAL_CASES, ANY_MARK, false);
            case MAX_NLF_ALL_CASES -> new CountFigure(name, "false marks per case", Side.FALSE_MARKS, ANY_MARK, false);
        };
    }

    private <T> T needed(@Nullable T setting, String what) {
        if (setting == null) {
            throw new InputException("The figure " + label() + " needs " + what + ".");
        }
        return setting;
    }

    private FigureOfMerit partial(Strip strip, boolean mcClish) {
        boolean overFpf = strip.axis() == Strip.Axis.FPF;
        return new RankFigure(
                label(),
                "partial AUC (" + strip.title() + (mcClish ? ", McClish-scaled)" : ")"),
                overFpf ? Side.NORMAL_CASES : Side.DISEASED_CASES,
                overFpf ? Side.DISEASED_CASES : Side.NORMAL_CASES,
                mcClish ? (walk, without) -> strip.scaled(strip.area(walk, without)) : strip::area);
    }

    private FigureOfMerit atThreshold(double threshold) {
        String title = label() + " (positive from a rating of " + FigureSettings.plain(threshold) + ")";
        boolean normal = this == SPECIFICITY;
        return new CountFigure(label(), title, normal ? Side.NORMAL_CASES : Side.DISEASED_CASES, threshold, normal);
    }

    private FigureOfMerit localization(String titleStart, double fpf) {
        return new RankFigure(
                label(),
                titleStart + FigureSettings.plain(fpf) + ")",
                Side.NORMAL_CASES,
                Side.LOCALIZED_LESIONS,
                this == PCL
                        ? (walk, without) -> walk.ordinate(without, fpf)
                        : (walk, without) -> walk.area(without, fpf));
    }
}
