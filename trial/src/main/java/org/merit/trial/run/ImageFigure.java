package org.merit.trial.run;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A figure of one image besides its NMSE, against the truth or against the patient's own image in the reference arm. */
public record ImageFigure(Kind kind, boolean againstReference) {
    /** In the order in which they are stored. */
    public static final List<ImageFigure> ALL = Stream.of(false, true)
            .flatMap(reference -> Stream.of(Kind.values()).map(kind -> new ImageFigure(kind, reference)))
            .filter(figure -> figure.againstReference || figure.kind != Kind.NMSE)
            .toList();

    /** What is computed. {@link Regions.Values#figure} has the formulas. */
    public enum Kind {
        NMSE("NMSE"),
        NMSE_MEDIAN("Median NMSE"),
        CNR("CNR"),
        LESION_BIAS("Lesion bias"),
        LUNG_BIAS("Lung bias"),
        LIVER_BIAS("Liver bias"),
        MUSCLE_BIAS("Muscle bias");

        private final String title;

        Kind(String title) {
            this.title = title;
        }
    }

    /** Its name in tables, such as {@code lung_bias_vs_reference}. */
    public String name() {
        return kind.name().toLowerCase(Locale.ROOT) + (againstReference ? "_vs_reference" : "");
    }

    public String title() {
        return kind.title + (kind == Kind.CNR && againstReference ? " change" : "");
    }

    public boolean isSquaredError() {
        return kind == Kind.NMSE || kind == Kind.NMSE_MEDIAN;
    }

    /** Whether it is a ratio less 1, which people read as a percentage. */
    public boolean isRelative() {
        return !isSquaredError() && (kind != Kind.CNR || againstReference);
    }
}
