package org.merit.cli;

import java.util.List;
import picocli.CommandLine.Command;

/** {@code merit power}, the group of commands that size a study. */
@Command(
        name = "power",
        description = "Find the readers and cases that a study needs, from a pilot or from stated variances.",
        synopsisSubcommandLabel = "KIND",
        footer = {
            "%nExample:",
            "  merit power roc examples/readers/ratings.csv --methods half,full --margin 0.05 --out out",
            "%n'merit power KIND --help' describes a kind of study."
        })
final class PowerCommand implements CommandGroup {
    @Override
    public List<Class<?>> commands() {
        return List.of(
                PowerRatingsCommand.Roc.class,
                PowerRatingsCommand.Froc.class,
                PowerRatingsCommand.Lroc.class,
                PowerAfcCommand.class,
                PowerAgreementCommand.class,
                PowerNoGoldCommand.class,
                PowerOutcomesCommand.Pilot.class,
                PowerOutcomesCommand.Auc.class,
                PowerOutcomesCommand.LogRank.class,
                PowerOutcomesCommand.Cox.class,
                PowerOutcomesCommand.Paired.class);
    }
}
