package org.merit.cli;

import java.util.List;
import picocli.CommandLine.Command;

/** {@code merit train}, the group of commands that fit a model to images. */
@Command(
        name = "train",
        description = "Fit a model to your images.",
        synopsisSubcommandLabel = "KIND",
        footer = {
            "%nExample:",
            "  merit train iqt pairs.csv -o model.json --out out",
            "%n'merit train KIND --help' describes a kind of model."
        })
final class TrainCommand implements CommandGroup {
    @Override
    public List<Class<?>> commands() {
        return List.of(TrainIqtCommand.class);
    }
}
