package org.merit.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.workflow.events.EventOptions;
import picocli.CommandLine.Option;

/** The options of commands that add list-mode data into a scan. */
final class EventOptionsMixin {
    @Option(
            names = "--start-s",
            paramLabel = "S",
            order = 30,
            description = "List mode: take the events from this time on (default: 0).")
    @Nullable
    Double startS;

    @Option(
            names = "--end-s",
            paramLabel = "S",
            order = 31,
            description = "List mode: and before this time (default: the end).")
    @Nullable
    Double endS;

    @Option(
            names = "--scanner",
            paramLabel = "NAME",
            order = 32,
            description = "PETLINK: a built-in scanner or a YAML file (default: the header's).")
    @Nullable
    String scanner;

    @Option(
            names = "--attenuation",
            paramLabel = "IMAGE",
            order = 33,
            description = "PETLINK: a CT, or a map per cm at 511 keV (default: no correction).")
    @Nullable
    Path attenuation;

    @Option(
            names = "--isocentre-mm",
            paramLabel = "X,Y,Z",
            split = ",",
            hideParamSyntax = true,
            order = 34,
            description = "PETLINK: the point of that image, in LPS, that lay at the scanner's centre.")
    @Nullable
    List<Double> isocentreMm;

    @Option(names = "--weight-kg", paramLabel = "KG", order = 35, description = "PETLINK: the patient's weight.")
    @Nullable
    Double weightKg;

    @Option(
            names = "--activity-mbq",
            paramLabel = "MBQ",
            order = 36,
            description = "PETLINK: the activity at injection (default: the header's).")
    @Nullable
    Double activityMBq;

    @Option(
            names = "--uptake-min",
            paramLabel = "MIN",
            order = 37,
            description = "PETLINK: from injection to scan (default: the header's).")
    @Nullable
    Double uptakeMin;

    @Option(
            names = "--calibration-factor",
            paramLabel = "X",
            order = 38,
            description = "PETLINK: a phantom's true SUV over Merit's value. Without it, images are not SUV.")
    @Nullable
    Double calibrationFactor;

    EventOptions options() {
        return new EventOptions(
                startS, endS, scanner, attenuation, isocentreMm, weightKg, activityMBq, uptakeMin, calibrationFactor);
    }
}
