package org.merit.cli;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.pet.phantom.LesionSettings;
import org.merit.pet.phantom.Range;
import org.merit.pet.phantom.Tissue;
import picocli.CommandLine.Option;

/** The options that describe random lesions. They mirror a study's {@code lesions} block. */
final class LesionOptions {
    @Option(
            names = "--organ",
            paramLabel = "NAME",
            order = 20,
            description =
                    "Where lesions lie (default: lung; in brain, white_matter; in a label map, the largest of lung, liver and brain).")
    @Nullable
    String organ;

    @Option(
            names = {"--lesions", "--per-patient"},
            paramLabel = "N[:N]",
            order = 21,
            description = "How many lesions (default: 1:3).")
    @Nullable
    String count;

    @Option(
            names = "--diameter-mm",
            paramLabel = "D[:D]",
            order = 22,
            description = "Diameter of the sphere of equal volume (default: 8:22).")
    @Nullable
    String diameterMm;

    @Option(names = "--suv", paramLabel = "S[:S]", order = 23, description = "True SUVmean (default: 4:10).")
    @Nullable
    String suv;

    @Option(
            names = "--contrast",
            paramLabel = "C[:C]",
            order = 24,
            description = "True SUVmean over the background's, instead of --suv.")
    @Nullable
    String contrast;

    @Option(
            names = "--irregularity",
            paramLabel = "X",
            order = 25,
            description = "From 0, a sphere, to 1 (default: 0.5).")
    @Nullable
    Double irregularity;

    @Option(
            names = "--heterogeneity",
            paramLabel = "X",
            order = 26,
            description = "Relative spread of uptake within a lesion (default: 0.15).")
    @Nullable
    Double heterogeneity;

    @Option(
            names = "--axial-reach-mm",
            paramLabel = "MM",
            order = 27,
            description = "Furthest from the bed's middle (default: 70).")
    @Nullable
    Double axialReachMm;

    @Option(
            names = "--radial-reach-mm",
            paramLabel = "MM",
            order = 28,
            description = "Furthest from the scanner's axis (default: 250).")
    @Nullable
    Double radialReachMm;

    /** Null when none of the options is given. */
    @Nullable
    LesionSettings settings() {
        if (Stream.<@Nullable Object>of(
                        organ,
                        count,
                        diameterMm,
                        suv,
                        contrast,
                        irregularity,
                        heterogeneity,
                        axialReachMm,
                        radialReachMm)
                .allMatch(Objects::isNull)) {
            return null;
        }
        LesionSettings usual = LesionSettings.DEFAULT;
        return new LesionSettings(
                organ == null ? null : Tissue.named(organ),
                count == null ? usual.perPatient() : range("--lesions", count),
                diameterMm == null ? usual.diameterMm() : range("--diameter-mm", diameterMm),
                suv == null ? null : range("--suv", suv),
                contrast == null ? null : range("--contrast", contrast),
                Objects.requireNonNullElse(irregularity, usual.irregularity()),
                Objects.requireNonNullElse(heterogeneity, usual.heterogeneity()),
                Objects.requireNonNullElse(axialReachMm, usual.axialReachMm()),
                Objects.requireNonNullElse(radialReachMm, usual.radialReachMm()));
    }

    /** A comma is refused: 2,5 could be a range or a decimal. */
    static Range range(String option, String text) {
        Matcher ends = Pattern.compile("(\\d*\\.?\\d+)(?:[:-](\\d*\\.?\\d+))?").matcher(text.strip());
        try {
            if (!ends.matches()) {
                throw new InputException("'" + text + "' is not a number or a range. Write it like 6, 2.5 or 6:18.");
            }
            return new Range(
                    Double.parseDouble(ends.group(1)),
                    Double.parseDouble(Objects.requireNonNullElse(ends.group(2), ends.group(1))));
        } catch (InputException e) {
            throw e.in(option);
        }
    }
}
