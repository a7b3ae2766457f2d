package org.merit.workflow.observe;

import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Require;
import org.merit.core.Seed;
import org.merit.core.result.Result;
import org.merit.io.image.ImageOptions;
import org.merit.measure.observer.Mark;
import org.merit.measure.observer.ObserverSettings;
import org.merit.stats.figure.Utility;
import org.merit.workflow.comparison.ReferenceChoice;

/**
 * How a table of images is observed.
 *
 * @param sizeUnknown whether the signal's diameter is only the default, so that training may choose another
 * @param trainFraction the share of the patients that train the observers, unless the table says which; by default half
 * @param knownPlace whether a scanning observer reads each case's own place, and does not search
 * @param searchMm the side of a box about each case's place, to which a search is kept
 * @param radiusMm how near a lesion a mark must be; by default the signal's diameter
 * @param estimate what the table's true values are
 * @param utility for the EROC area, and for the ideal observer's estimates
 * @param likelihood if stated, the ideal observer needs no training
 * @param reference whose margin is for the AUC
 */
public record ObserveSettings(
        ObserverSettings observer,
        boolean sizeUnknown,
        ImageOptions images,
        @Nullable Double trainFraction,
        Seed seed,
        boolean knownPlace,
        @Nullable Double searchMm,
        @Nullable Double radiusMm,
        Quantity estimate,
        @Nullable Utility utility,
        GivenSignal signal,
        @Nullable Likelihood likelihood,
        ReferenceChoice reference) {
    /** What an observer estimates. */
    public enum Quantity {
        VALUE,
        AMPLITUDE,
        DIAMETER;

        double of(Mark mark) {
            return switch (this) {
                case VALUE -> mark.value();
                case AMPLITUDE -> mark.amplitude();
                case DIAMETER -> mark.diameterMm();
            };
        }
    }

    public ObserveSettings {
        ObserverSettings.Kind kind = observer.kind();
        reference.requireWithin(1, "AUC");
        refuseIf(
                trainFraction != null && !(trainFraction > 0 && trainFraction < 1),
                "--train-fraction must lie between 0 and 1, such as 0.5.");
        refuseIf(
                (searchMm != null || radiusMm != null) && (!kind.scans() || knownPlace),
                "--search-mm and --radius-mm are for a search. Use --observer scanning or scanning-linear without --known-place, or leave them out.");
        if (searchMm != null) {
            Require.positive("--search-mm", searchMm);
        }
        if (radiusMm != null) {
            Require.positive("--radius-mm", radiusMm);
        }
        refuseIf(
                estimate != Quantity.VALUE && kind != ObserverSettings.Kind.SCANNING_LINEAR,
                "--estimate is for --observer scanning-linear. Leave it out.");
        refuseIf(
                utility != null && !estimates(kind),
                "--utility needs estimates. Use --observer scanning-linear or ideal.");
        refuseIf(likelihood != null && kind != ObserverSettings.Kind.IDEAL, "--likelihood needs --observer ideal.");
        refuseIf(
                likelihood != null && !signal.given(),
                "--likelihood needs the signal. Give --signal or --signal-contrast.");
        refuseIf(
                likelihood != null && (trainFraction != null || observer.channelNoise() + observer.decisionNoise() > 0),
                "With --likelihood nothing is trained and there is no internal noise. Leave out --train-fraction and the noise options.");
        refuseIf(
                likelihood == null && signal.given() && kind == ObserverSettings.Kind.IDEAL,
                "With a given signal the ideal observer needs --likelihood too. Without either it learns both from training.");
    }

    /** The defaults for an observer. */
    public static ObserveSettings of(ObserverSettings observer) {
        return new ObserveSettings(
                observer,
                false,
                ImageOptions.NONE,
                null,
                new Seed(1),
                false,
                null,
                null,
                Quantity.VALUE,
                null,
                GivenSignal.NONE,
                null,
                ReferenceChoice.NONE);
    }

    /** Where the diameter is part of the task, or the channels' width is given, there is nothing to choose. */
    boolean choosesSize() {
        return sizeUnknown
                && !observer.kind().scans()
                && likelihood == null
                && signal.contrasts().isEmpty()
                && observer.channelWidthMm() == 0;
    }

    /** With the diameter that training chose. It counts as unknown still if it is not the default. */
    ObserveSettings sized(double diameterMm) {
        return new ObserveSettings(
                observer.with("signal_diameter_mm", diameterMm),
                diameterMm != observer.signalDiameterMm(),
                images,
                trainFraction,
                seed,
                knownPlace,
                searchMm,
                radiusMm,
                estimate,
                utility,
                signal,
                likelihood,
                reference);
    }

    boolean searches() {
        return observer.kind().scans() && !knownPlace;
    }

    boolean estimates() {
        return estimates(observer.kind());
    }

    private static boolean estimates(ObserverSettings.Kind kind) {
        return kind == ObserverSettings.Kind.SCANNING_LINEAR || kind == ObserverSettings.Kind.IDEAL;
    }

    double acceptanceRadiusMm() {
        return Objects.requireNonNullElse(radiusMm, observer.signalDiameterMm());
    }

    /** A case's own random numbers. */
    Seed seedOf(Sample sample) {
        return seed.derive("case").derive(sample.method()).derive(sample.id());
    }

    void describe(Result.Builder result) {
        observer.asMap().forEach(result::setting);
        result.setting("seed", seed.value())
                .setting("train_fraction", trainFraction)
                .setting("search", searches())
                .setting("search_mm", searchMm)
                .setting("radius_mm", searches() ? acceptanceRadiusMm() : null)
                .setting("estimate", estimates() ? estimate.name().toLowerCase(Locale.ROOT) : null)
                .setting("utility", utility == null ? null : utility.label())
                .setting("signal", signal.files())
                .setting("signal_contrast", signal.contrasts());
        reference.describe(result);
        if (likelihood != null) {
            likelihood.describe(result);
        }
    }

    static void refuseIf(boolean fault, String message) {
        if (fault) {
            throw new InputException(message);
        }
    }
}
