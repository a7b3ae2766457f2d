package org.merit.cli;

import java.nio.file.Path;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.reader.StudyActions;
import org.merit.reader.store.Store;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command on a data folder of reader studies. */
abstract class DataCommand extends ResultCommand {
    @Option(
            names = "--data",
            required = true,
            paramLabel = "DIR",
            order = 0,
            description = "The folder of studies and answers.")
    Path data = Path.of("");

    abstract Result compute(Store store, Workers workers, Progress progress);

    /** Whether the folder is made if it is not there. */
    boolean makesFolder() {
        return false;
    }

    @Override
    final Result compute(Workers workers, Progress progress) {
        try (Store store = makesFolder() ? Store.open(data) : StudyActions.existing(data)) {
            return compute(store, workers, progress);
        }
    }

    /** A command on one of its studies. */
    abstract static class OnStudy extends DataCommand {
        @Parameters(index = "0", paramLabel = "ID", description = "The study, as 'merit study list' names it.")
        String id = "";
    }
}
