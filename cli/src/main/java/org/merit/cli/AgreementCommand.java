package org.merit.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.workflow.agreement.AnalyzeAgreement;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code merit analyze agreement}. */
@Command(
        name = "agreement",
        description = "Measure agreement between readers: Cohen's, weighted and Fleiss's kappa.",
        footer = {
            "%nExample:",
            "  merit analyze agreement examples/agreement/grades.csv --scale none,mild,moderate,severe --out out"
        })
final class AgreementCommand extends ResultCommand {
    @Parameters(
            paramLabel = "TABLE",
            description =
                    "A table of reader, case and rating, optionally with method and patient; or a ROC study's file.")
    Path table = Path.of("");

    @Option(
            names = "--scale",
            paramLabel = "CATEGORY",
            split = ",",
            order = 1,
            description = "All categories in order, such as 1,2,3,4,5. Words need it for weighted kappas.")
    List<String> scale = new ArrayList<>();

    @Mixin
    ReferenceOptionsMixin reference = new ReferenceOptionsMixin();

    @Override
    Result compute(Workers workers, Progress progress) {
        return AnalyzeAgreement.run(table, scale, reference.choice());
    }
}
