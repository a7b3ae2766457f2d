package org.merit.cli;

import java.nio.file.Path;
import java.util.List;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.reader.StudyActions;
import org.merit.reader.store.Store;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The actions of {@code merit study} on a whole data folder. */
final class FolderCommands {
    private FolderCommands() {}

    @Command(
            name = "backup",
            description = "Write every study, with its images and answers, to one zip.",
            footer = {"%nExample:", "  merit study backup --data studies -o studies.zip"})
    static final class Backup extends DataCommand {
        @Option(names = "-o", required = true, paramLabel = "ZIP", order = 1, description = "The file to write.")
        Path output = Path.of("");

        @Override
        List<Path> ownFiles() {
            return List.of(output);
        }

        @Override
        Result compute(Store store, Workers workers, Progress progress) {
            return StudyActions.backup(store, output);
        }
    }

    @Command(
            name = "restore",
            description = "Replace the folder's studies with a backup's, keeping a copy of what was there.",
            footer = {"%nExample:", "  merit study restore studies.zip --data studies"})
    static final class Restore extends DataCommand {
        @Parameters(paramLabel = "ZIP", description = "A backup.")
        Path zip = Path.of("");

        @Option(
                names = "--replace",
                order = 1,
                description = "Go on although the folder has answers that the backup lacks.")
        boolean replace;

        @Override
        boolean makesFolder() {
            return true;
        }

        @Override
        Result compute(Store store, Workers workers, Progress progress) {
            return StudyActions.restore(store, zip, replace);
        }
    }

    @Command(
            name = "password",
            description = "Set the organiser's password, from the terminal or standard input.",
            footer = {
                "%nExamples:",
                "  merit study password --data studies",
                "  merit study password --data studies < password.txt"
            })
    static final class Password extends DataCommand {
        @Override
        boolean makesFolder() {
            return true;
        }

        @Override
        Result compute(Store store, Workers workers, Progress progress) {
            return StudyActions.password(store, PasswordPrompt.ask());
        }
    }
}
