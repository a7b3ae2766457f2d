package org.merit.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.stats.figure.FigureSettings;
import org.merit.stats.figure.Strip;
import org.merit.stats.fit.Rebinning;
import org.merit.workflow.observer.FigureChoice;
import picocli.CommandLine.Option;

/** The options that name a reader study's figures of merit. */
final class FigureOptionsMixin {
    @Option(
            names = "--figure",
            paramLabel = "NAME",
            split = ",",
            order = 200,
            description =
                    "The figure of merit (default: auc for ROC, wafroc for FROC, alroc for LROC, eroc_area for EROC).")
    List<String> names = new ArrayList<>();

    @Option(
            names = "--fpf-range",
            paramLabel = "FROM,TO",
            order = 201,
            description = "For partial_auc: the false positive fractions, such as 0,0.2.")
    @Nullable
    String fpfRange;

    @Option(
            names = "--tpf-range",
            paramLabel = "FROM,TO",
            order = 202,
            description = "For partial_auc: the true positive fractions, such as 0.8,1.")
    @Nullable
    String tpfRange;

    @Option(names = "--mcclish", order = 203, description = "Scale partial_auc so that chance is 0.5 and perfection 1.")
    boolean mcClish;

    @Option(
            names = "--threshold",
            paramLabel = "RATING",
            order = 204,
            description = "For sensitivity and specificity: the lowest rating that is positive.")
    @Nullable
    Double threshold;

    @Option(
            names = "--fpf",
            paramLabel = "X",
            order = 205,
            description = "The false positive fraction at which pcl is read and alroc ends.")
    @Nullable
    Double fpf;

    @Option(
            names = "--bins",
            paramLabel = "N",
            order = 206,
            description = "First put ratings from 0 to 100 into N bins of equal width.")
    @Nullable
    Integer bins;

    @Option(
            names = "--cut-points",
            paramLabel = "X",
            split = ",",
            order = 207,
            description = "First put ratings into the bins between these values.")
    List<Double> cutPoints = new ArrayList<>();

    FigureChoice choice() {
        if (fpfRange != null && tpfRange != null) {
            throw new InputException("Give --fpf-range or --tpf-range, not both.");
        }
        if (bins != null && !cutPoints.isEmpty()) {
            throw new InputException("Give --bins or --cut-points, not both.");
        }
        Strip strip = fpfRange != null
                ? strip(Strip.Axis.FPF, fpfRange)
                : tpfRange != null ? strip(Strip.Axis.TPF, tpfRange) : null;
        Rebinning rebinning =
                bins != null ? Rebinning.equalWidth(bins) : cutPoints.isEmpty() ? null : Rebinning.at(cutPoints);
        return new FigureChoice(names, new FigureSettings(strip, mcClish, threshold, fpf), rebinning);
    }

    private static Strip strip(Strip.Axis axis, String text) {
        Matcher ends = Pattern.compile("\\s*(\\d*\\.?\\d+)\\s*[,:-]\\s*(\\d*\\.?\\d+)\\s*")
                .matcher(text);
        if (!ends.matches()) {
            throw new InputException("--" + axis.name().toLowerCase(Locale.ROOT) + "-range: '" + text
                    + "' is not a range. Give two fractions, such as 0,0.2.");
        }
        return new Strip(axis, Double.parseDouble(ends.group(1)), Double.parseDouble(ends.group(2)));
    }
}
