package org.merit.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.io.kinetics.ActivityUnit;
import org.merit.io.kinetics.Correction;
import org.merit.io.kinetics.ScanOptions;
import org.merit.io.kinetics.TimeUnit;
import org.merit.pet.scan.Isotope;
import picocli.CommandLine.Option;

/** The options that say what a dynamic scan's files leave open. */
final class DynamicScanMixin {
    @Option(
            names = "--frames",
            paramLabel = "FILE",
            order = 300,
            description =
                    "An image's times: a table with start_min and end_min, or a BIDS sidecar (default: the one beside it).")
    @Nullable
    Path frames;

    @Option(
            names = "--time-unit",
            paramLabel = "s|min",
            order = 301,
            description = "For times whose headings give none.")
    @Nullable
    String timeUnit;

    @Option(
            names = "--units",
            paramLabel = "UNIT",
            order = 302,
            description = "What the scan holds when its file does not say: bq/ml, kbq/ml, nci/ml, suv, ...")
    @Nullable
    String units;

    @Option(
            names = "--corrected-to",
            paramLabel = "WHEN",
            order = 303,
            description = "The scan's decay correction: injection, scan-start or none (default: the file's).")
    @Nullable
    String correctedTo;

    @Option(names = "--isotope", paramLabel = "NAME", order = 304, description = "Such as F-18 (default: the file's).")
    @Nullable
    String isotope;

    @Option(names = "--half-life-s", paramLabel = "S", order = 305, description = "In place of --isotope.")
    @Nullable
    Double halfLifeS;

    @Option(
            names = "--scan-start-min",
            paramLabel = "MIN",
            order = 306,
            description = "When the first frame began after the injection, in place of the file's time.")
    @Nullable
    Double scanStartMin;

    @Option(
            names = "--injected-at",
            paramLabel = "TIME",
            order = 307,
            description = "For DICOM, the injection's time in place of the file's: 09:30:15.")
    @Nullable
    String injectedAt;

    @Option(
            names = "--series",
            paramLabel = "NAME",
            order = 308,
            description = "Which of several images: a series' number, UID or description, or a path.")
    @Nullable
    String series;

    ScanOptions options() {
        if (isotope != null && halfLifeS != null) {
            throw new InputException("Give --isotope or --half-life-s, not both.");
        }
        return new ScanOptions(
                series,
                frames,
                timeUnit == null ? null : TimeUnit.named(timeUnit),
                units == null ? null : ActivityUnit.named(units),
                isotope == null
                        ? halfLifeS
                        : Double.valueOf(Isotope.named(isotope).halfLifeS()),
                correctedTo == null ? null : Correction.named(correctedTo),
                scanStartMin,
                injectedAt);
    }
}
