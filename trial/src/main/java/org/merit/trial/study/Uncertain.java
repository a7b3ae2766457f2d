package org.merit.trial.study;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.Numbers;
import org.merit.io.yaml.YamlValue;
import org.merit.pet.engine.Engine;
import org.merit.pet.phantom.LesionSettings;
import org.merit.pet.phantom.TwinnedPopulation;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.simulation.Sharpest;

/** The keys of the block {@code uncertain}, and what each changes in the simulation. */
enum Uncertain {
    RESOLUTION_FACTOR("resolution \u00d7 %s", 0.1, 10),
    RESOLUTION_FWHM_MM("resolution %s mm", 0.5, 20),
    SCATTER_FACTOR("scatter \u00d7 %s", 0, 10),
    SCATTER_FRACTION("scatter fraction %s", 0, 0.8),
    LESION_CONTRAST_FACTOR("lesion contrast \u00d7 %s", 0.1, 10);

    private final String label;
    private final double least;
    private final double most;

    Uncertain(String label, double least, double most) {
        this.label = label;
        this.least = least;
        this.most = most;
    }

    String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    String label(double value) {
        return label.replace("%s", Numbers.rounded(value, 15));
    }

    /** The low and the high value, or the one that is given. */
    List<Double> ends(YamlValue value) {
        return Arrays.stream(value.range(end -> end.number(least, most)))
                .distinct()
                .boxed()
                .toList();
    }

    boolean isAsWritten(double value, Study base) {
        Scanner scanner = base.protocol().scanner();
        return value
                == switch (this) {
                    case RESOLUTION_FWHM_MM -> scanner.resolutionFwhmMm();
                    case SCATTER_FRACTION -> scanner.scatterFraction();
                    default -> 1;
                };
    }

    /** Refuses an input that this study's simulation does not use. */
    void requireEffect(YamlValue place, Study base) {
        RealCohort real = base.cohort().real();
        if (this == LESION_CONTRAST_FACTOR) {
            if (lesions(base).filter(own -> own.perPatient().high() > 0).isEmpty() && sphereRatio(base) == null) {
                throw place.error("has no effect, since this population has no lesions whose uptake can be set. Add"
                        + " population.lesions, or remove this key.");
            }
        } else if (real != null && real.patients().raw()) {
            throw place.error("has no effect on raw data, whose blur and scatter were measured. Remove it.");
        } else if (base.protocol().engine() != Engine.ANALYTIC) {
            throw place.error("has no effect with the Monte Carlo engine, whose blur and scatter follow from the"
                    + " photons' paths. Remove it, or use the analytic engine.");
        } else if (this == SCATTER_FACTOR && base.protocol().scanner().scatterFraction() == 0) {
            throw place.error("has no effect on a scanner without scatter. Give scatter_fraction instead.");
        }
    }

    /** Refuses a resolution that the simulation's own grid would blur away, since it would seem to have been tried. */
    void requireWithinReach(YamlValue place, Study base, double value) {
        if (this != RESOLUTION_FACTOR && this != RESOLUTION_FWHM_MM) {
            return;
        }
        Scanner scanner = base.protocol().scanner();
        double factor = place.locate(
                        () -> Sharpest.of(base.cohort().population().reference(), scanner))
                .leastFactor(scanner);
        double least = Math.ceil(100 * factor * (this == RESOLUTION_FACTOR ? 1 : scanner.resolutionFwhmMm())) / 100;
        if (value < least) {
            throw place.error(
                    Numbers.plain(value) + " is sharper than this scanner can be simulated with these voxels. Give "
                            + Numbers.plain(least) + " or more.");
        }
    }

    /** The axial resolution changes in proportion. A factor on scatter is one on its counts, S / T = f / (1 − f). */
    Scanner applyTo(Scanner scanner, double value) {
        double fwhmMm = scanner.resolutionFwhmMm();
        double fraction = scanner.scatterFraction();
        return switch (this) {
            case RESOLUTION_FACTOR -> scanner.varied(value, fraction);
            case RESOLUTION_FWHM_MM -> scanner.varied(value / fwhmMm, fraction);
            case SCATTER_FACTOR -> scanner.varied(1, value * fraction / (1 - fraction + value * fraction));
            case SCATTER_FRACTION -> scanner.varied(1, value);
            case LESION_CONTRAST_FACTOR -> scanner;
        };
    }

    /** A lesion's uptake is drawn at the same place within its range, so scaling the range scales each lesion. */
    YamlValue applyTo(YamlValue document, Study base, double value) {
        if (this != LESION_CONTRAST_FACTOR) {
            return document;
        }
        Number ratio = sphereRatio(base);
        if (ratio != null) {
            return Variant.changed(
                    document,
                    List.of("population", "sphere_ratio"),
                    old -> old.withText(String.valueOf(value * ratio.doubleValue())));
        }
        LesionSettings lesions = lesions(base).orElseThrow();
        return Variant.changed(
                document,
                List.of("population", "lesions", lesions.contrast() == null ? "suv" : "contrast"),
                old -> old.withItems(
                        Stream.of(lesions.uptake().low(), lesions.uptake().high())
                                .map(end -> old.withText(String.valueOf(value * end)))
                                .toList()));
    }

    private static Optional<LesionSettings> lesions(Study study) {
        return study.cohort().population() instanceof TwinnedPopulation population
                ? Optional.of(population.randomLesions().settings())
                : Optional.empty();
    }

    private static @Nullable Number sphereRatio(Study study) {
        return (Number) study.cohort().settings().get("sphere_ratio");
    }
}
