package org.merit.cli;

import java.nio.file.Path;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.reader.StudyActions;
import org.merit.reader.results.StudyOverview;
import org.merit.reader.store.Store;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The actions of {@code merit study} on whole studies. */
final class StudyCommands {
    private StudyCommands() {}

    @Command(
            name = "create",
            description = "Store a study and its images, from a study file.",
            footer = {"%nExample:", "  merit study create study.yaml --data studies"})
    static final class Create extends DataCommand {
        @Parameters(paramLabel = "FILE", description = "The study, in YAML: see docs/browser-study-file.md.")
        Path file = Path.of("");

        @Override
        boolean makesFolder() {
            return true;
        }

        @Override
        Result compute(Store store, Workers workers, Progress progress) {
            return StudyActions.create(store, file, workers, progress);
        }
    }

    @Command(
            name = "update",
            description = "Change a study, unless that would invalidate its answers.",
            footer = {"%nExample:", "  merit study update lung study.yaml --data studies"})
    static final class Update extends DataCommand.OnStudy {
        @Parameters(index = "1", paramLabel = "FILE", description = "The changed study file.")
        Path file = Path.of("");

        @Override
        Result compute(Store store, Workers workers, Progress progress) {
            return StudyActions.update(store, id, file, workers, progress);
        }
    }

    @Command(
            name = "list",
            description = "List the studies.",
            footer = {"%nExample:", "  merit study list --data studies"})
    static final class ListAll extends DataCommand {
        @Override
        Result compute(Store store, Workers workers, Progress progress) {
            return StudyOverview.list(store);
        }
    }

    @Command(
            name = "show",
            description = "Show a study's design, and how far its readers have come.",
            footer = {"%nExample:", "  merit study show lung --data studies"})
    static final class Show extends DataCommand.OnStudy {
        @Override
        Result compute(Store store, Workers workers, Progress progress) {
            return StudyOverview.show(store, id, "study show");
        }
    }

    @Command(
            name = "open",
            description = "Let readers answer again.",
            footer = {"%nExample:", "  merit study open lung --data studies"})
    static final class Open extends DataCommand.OnStudy {
        @Override
        Result compute(Store store, Workers workers, Progress progress) {
            return StudyActions.setOpen(store, id, true);
        }
    }

    @Command(
            name = "close",
            description = "Take no more answers.",
            footer = {"%nExample:", "  merit study close lung --data studies"})
    static final class Close extends DataCommand.OnStudy {
        @Override
        Result compute(Store store, Workers workers, Progress progress) {
            return StudyActions.setOpen(store, id, false);
        }
    }

    @Command(
            name = "delete",
            description = "Remove a study that has no answers.",
            footer = {"%nExample:", "  merit study delete lung --data studies"})
    static final class Delete extends DataCommand.OnStudy {
        @Override
        Result compute(Store store, Workers workers, Progress progress) {
            return StudyActions.delete(store, id);
        }
    }

    @Command(
            name = "export",
            description = "Write the tables that 'merit analyze' reads, every answer, and the design.",
            footer = {"%nExample:", "  merit study export lung --data studies -o tables"})
    static final class Export extends DataCommand.OnStudy {
        @Option(
                names = "-o",
                required = true,
                paramLabel = "DIR",
                order = 1,
                description = "The folder to write them in.")
        Path output = Path.of("");

        @Override
        Result compute(Store store, Workers workers, Progress progress) {
            return StudyActions.export(store, id, output);
        }
    }
}
