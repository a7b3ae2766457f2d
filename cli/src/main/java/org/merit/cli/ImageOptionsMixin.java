package org.merit.cli;

import java.util.Map;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import org.merit.io.image.ImageOptions;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The options of every command that reads a user's image. */
final class ImageOptionsMixin {
    @Option(
            names = "--series",
            paramLabel = "NAME",
            order = 500,
            description = "Which of several images: a series' number, UID or description, or a path.")
    @Nullable
    String series;

    @Option(names = "--frame", paramLabel = "N", order = 501, description = "Which time frame, counting from 1.")
    @Nullable
    Integer frame;

    @Option(
            names = "--units",
            paramLabel = "UNIT",
            order = 502,
            description = "What an image holds when its file does not say: suv, bq/ml, hu, ...")
    @Nullable
    String units;

    @Option(
            names = "--suv",
            paramLabel = "KIND",
            arity = "0..1",
            fallbackValue = "bw",
            preprocessor = KindFollows.class,
            order = 503,
            description = "Convert to SUV, or refuse: bw (default), lbm-james128, lbm-james120, lbm-janma, ibw or bsa.")
    @Nullable
    String suv;

    @Option(
            names = "--weight-kg",
            paramLabel = "KG",
            order = 504,
            description = "The patient's weight, in place of the file's.")
    @Nullable
    Double weightKg;

    @Option(
            names = "--height-cm",
            paramLabel = "CM",
            order = 505,
            description = "The patient's height, in place of the file's.")
    @Nullable
    Double heightCm;

    @Option(
            names = "--sex",
            paramLabel = "M|F|O",
            order = 506,
            description = "The patient's sex, in place of the file's.")
    @Nullable
    String sex;

    @Option(
            names = "--dose-mbq",
            paramLabel = "MBQ",
            order = 507,
            description = "The activity at injection, in place of the file's.")
    @Nullable
    Double doseMBq;

    @Option(
            names = "--injected-at",
            paramLabel = "TIME",
            order = 508,
            description = "The injection's time, in place of the file's: 09:30 or 2024-05-17T09:30.")
    @Nullable
    String injectedAt;

    ImageOptions options() {
        return new ImageOptions(
                series,
                frame,
                units == null ? null : ImageOptions.parseUnit(units),
                suv == null ? null : ImageOptions.parseSuvKind(suv),
                weightKg,
                heightCm,
                sex,
                doseMBq,
                injectedAt);
    }

    /** Keeps {@code --suv scan.dcm} from taking the image for a kind of SUV. */
    static final class KindFollows implements IParameterPreprocessor {
        @Override
        @SuppressWarnings("JdkObsolete") // Picocli's signature.
        public boolean preprocess(Stack<String> args, CommandSpec command, ArgSpec option, Map<String, Object> info) {
            if (" ".equals(info.get("separator"))
                    && !args.isEmpty()
                    && !args.peek().matches("(?i)bw|ibw|bsa|lbm(-\\w+)?")) {
                args.push("bw");
            }
            return false;
        }
    }
}
