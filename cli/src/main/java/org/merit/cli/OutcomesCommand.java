package org.merit.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.io.outcome.PerPatient;
import org.merit.workflow.outcome.AnalyzeOutcomes;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code merit analyze outcomes}. */
@Command(
        name = "outcomes",
        description = "Compare methods by how well their scores foretell survival or a binary outcome.",
        footer = {
            "%nExample:",
            "  merit analyze outcomes examples/outcomes/simulated-survival.csv --horizon 24 --simulated --out out",
            "  merit analyze outcomes examples/outcome-models/simulated-centre-a.csv --model cox --batch scanner --simulated"
        })
final class OutcomesCommand extends ResultCommand {
    @Parameters(
            index = "0",
            paramLabel = "TABLE",
            description =
                    "A table of case, time and event (or case and outcome), with a column of scores for each method, or with method and score. A higher score is a higher risk.")
    Path table = Path.of("");

    @Parameters(index = "1..*", paramLabel = "FEATURES", description = "More tables of features, each a method.")
    List<Path> more = new ArrayList<>();

    @Mixin
    OutcomeColumnsMixin columns = new OutcomeColumnsMixin();

    @Option(
            names = "--probabilities",
            negatable = true,
            order = 20,
            description =
                    "Whether the scores are probabilities of the event, to be checked for calibration (default: if they lie from 0 to 1).")
    @Nullable
    Boolean probabilities;

    @Option(
            names = "--methods",
            paramLabel = "NAME",
            split = ",",
            order = 5,
            description = "The methods to analyze, or their columns (default: all).")
    List<String> methods = new ArrayList<>();

    @Option(
            names = "--per-patient",
            paramLabel = "RULE",
            order = 6,
            description = "Combine a patient's rows, such as lesions, into one score: max or mean.")
    @Nullable
    PerPatient perPatient;

    @Mixin
    OutcomeOptionsMixin options = new OutcomeOptionsMixin();

    @Mixin
    OutcomeModelsMixin models = new OutcomeModelsMixin();

    @Override
    List<Path> ownFiles() {
        return models.ownFiles();
    }

    @Override
    Result compute(Workers workers, Progress progress) {
        if (models.given() || !more.isEmpty()) {
            return models.run(
                    models.tables(table, more, columns.columns(), methods, perPatient),
                    options.options(),
                    workers,
                    progress);
        }
        return new AnalyzeOutcomes(table, columns.columns(), methods, perPatient, probabilities, options.options())
                .run();
    }
}
