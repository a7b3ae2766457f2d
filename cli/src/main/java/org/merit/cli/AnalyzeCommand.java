package org.merit.cli;

import picocli.CommandLine.Command;

/** {@code merit analyze}, the group of commands that turn a table into figures of merit. */
@Command(
        name = "analyze",
        description = "Turn a reader study's table into figures of merit, intervals and tests.",
        subcommands = {
            ObserverCommand.Roc.class,
            ObserverCommand.Froc.class,
            ObserverCommand.Lroc.class,
            AfcCommand.class,
            AgreementCommand.class
        },
        synopsisSubcommandLabel = "KIND",
        footer = {
            "%nExample:",
            "  merit analyze roc examples/readers/ratings.csv --out out",
            "%n'merit analyze KIND --help' describes an analysis."
        })
final class AnalyzeCommand {}
