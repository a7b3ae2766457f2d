package org.merit.reader.results;

import java.nio.file.Path;
import java.util.Map;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.io.ScratchFolder;
import org.merit.io.table.CsvTables;

/** Exported tables in a private temporary folder, of which nothing shows in a result or a message. */
final class ScratchTables implements AutoCloseable {
    private final ScratchFolder scratch;
    private final Path folder;
    private final Map<String, Table> tables;

    ScratchTables(Selection selection) {
        tables = TidyTables.of(selection);
        scratch = new ScratchFolder();
        folder = scratch.path();
    }

    Result analyze(Recipe recipe, AnalysisOptions options, Workers workers, Progress progress) {
        tables.forEach((name, table) -> CsvTables.write(folder.resolve(name), table));
        try {
            Result found = recipe.run(folder, options, workers, progress);
            return new Result(
                    found.command(),
                    found.title(),
                    found.answer(),
                    found.inputs().stream()
                            .map(input -> new Result.Input(bare(input.path()), input.sha256()))
                            .toList(),
                    found.settings(),
                    found.warnings().stream().map(this::bare).toList(),
                    found.claim(),
                    found.sections());
        } catch (InputException e) {
            throw new InputException(bare(String.valueOf(e.getMessage())), e);
        }
    }

    private String bare(String text) {
        return text.replace(folder + folder.getFileSystem().getSeparator(), "");
    }

    @Override
    public void close() {
        scratch.close();
    }
}
