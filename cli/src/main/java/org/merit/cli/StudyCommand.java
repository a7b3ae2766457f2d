package org.merit.cli;

import java.util.List;
import picocli.CommandLine.Command;

/** {@code merit study}, the group of commands that script a browser study. */
@Command(
        name = "study",
        description = "Create browser reader studies, invite readers, and export and analyze their answers.",
        synopsisSubcommandLabel = "ACTION",
        footer = {
            "%nExample:",
            "  merit study create study.yaml --data studies",
            "  merit study invite lung 'Reader A' 'Reader B' --data studies",
            "  merit serve --data studies",
            "  merit study analyze lung --data studies --out out",
            "%n'merit study ACTION --help' describes an action. All work while the server runs."
        })
final class StudyCommand implements CommandGroup {
    @Override
    public List<Class<?>> commands() {
        return List.of(
                StudyCommands.Create.class,
                StudyCommands.Update.class,
                StudyCommands.ListAll.class,
                StudyCommands.Show.class,
                LinkCommand.Preview.class,
                LinkCommand.Invite.class,
                LinkCommand.Relink.class,
                LinkCommand.Revoke.class,
                StudyCommands.Open.class,
                StudyCommands.Close.class,
                StudyCommands.Delete.class,
                StudyCommands.Export.class,
                StudyAnalyzeCommand.class,
                StudySimulateCommand.class,
                FolderCommands.Backup.class,
                FolderCommands.Restore.class,
                FolderCommands.Password.class);
    }
}
