package org.merit.cli;

import java.util.List;
import picocli.CommandLine.Command;

/** {@code merit analyze}, the group of commands that turn a table into figures of merit. */
@Command(
        name = "analyze",
        description = "Turn a reader study's table into figures of merit, intervals and tests.",
        synopsisSubcommandLabel = "KIND",
        footer = {
            "%nExample:",
            "  merit analyze roc examples/readers/ratings.csv --out out",
            "%n'merit analyze KIND --help' describes an analysis."
        })
final class AnalyzeCommand implements CommandGroup {
    @Override
    public List<Class<?>> commands() {
        return List.of(
                ObserverCommand.Roc.class,
                ObserverCommand.Froc.class,
                ObserverCommand.Lroc.class,
                ObserverCommand.Eroc.class,
                AfcCommand.class,
                AgreementCommand.class,
                AccuracyCommand.class,
                NoGoldCommand.class,
                RobustnessCommand.class,
                OutcomesCommand.class);
    }
}
