package org.merit.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.io.kinetics.ActivityUnit;
import org.merit.io.kinetics.Correction;
import org.merit.io.yaml.YamlValue;
import org.merit.pet.kinetics.Inputs;
import org.merit.workflow.kinetics.InputOptions;
import picocli.CommandLine.Option;

/** The options that say where an input function comes from. */
final class KineticInputMixin {
    @Option(
            names = "--input",
            paramLabel = "FILE",
            order = 20,
            description =
                    "Blood samples: time_min or time_s, and plasma, whole_blood or parent_fraction; or a BIDS _blood.tsv. May be repeated.")
    List<Path> files = new ArrayList<>();

    @Option(
            names = "--input-region",
            paramLabel = "NAME",
            order = 21,
            description = "Take the input from the scan: the column, or the mask's region, that holds blood.")
    @Nullable
    String region;

    @Option(
            names = "--input-mask",
            paramLabel = "MASK",
            order = 22,
            description = "Take the input from the image, inside this mask of blood.")
    @Nullable
    Path mask;

    @Option(
            names = "--population",
            paramLabel = "fdg|FILE",
            order = 23,
            description = "A typical input, which is scaled to the blood measured from 10 min on.")
    @Nullable
    String population;

    @Option(
            names = "--plasma-ratio",
            paramLabel = "X",
            order = 24,
            description = "Plasma over whole blood, if only one was measured (default: 1).")
    @Nullable
    Double plasmaRatio;

    @Option(
            names = "--delay-s",
            paramLabel = "S|fit",
            order = 25,
            description = "How much later the tracer reaches the tissue (default: fitted for blood samples).")
    @Nullable
    String delay;

    @Option(
            names = "--input-shape",
            paramLabel = "KIND",
            order = 26,
            description = "Between measurements: guided (default), linear, or feng to smooth them.")
    @Nullable
    String shape;

    @Option(
            names = "--input-units",
            paramLabel = "UNIT",
            order = 27,
            description = "What the samples hold when their file does not say.")
    @Nullable
    String units;

    @Option(
            names = "--input-corrected-to",
            paramLabel = "WHEN",
            order = 28,
            description = "The samples' decay correction: injection (default), scan-start or none.")
    @Nullable
    String correctedTo;

    InputOptions options() {
        return new InputOptions(
                files,
                region,
                mask,
                population,
                units == null ? null : ActivityUnit.named(units),
                correctedTo == null ? null : Correction.named(correctedTo),
                plasmaRatio,
                shape == null ? null : Inputs.Shape.named(shape),
                delay == null ? null : seconds(delay));
    }

    private static double seconds(String delay) {
        if (!delay.equalsIgnoreCase("fit") && !YamlValue.isNumber(delay)) {
            throw new InputException("--delay-s must be a number of seconds, or fit, but is '" + delay + "'.");
        }
        return delay.equalsIgnoreCase("fit") ? Double.NaN : Double.parseDouble(delay);
    }
}
