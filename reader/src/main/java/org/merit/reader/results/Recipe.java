package org.merit.reader.results;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Task;
import org.merit.stats.figure.FigureSettings;
import org.merit.stats.figure.Utility;
import org.merit.stats.study.Paradigm;
import org.merit.workflow.choice.AnalyzeChoices;
import org.merit.workflow.choice.ChoiceOptions;
import org.merit.workflow.comparison.ReferenceChoice;
import org.merit.workflow.observer.AnalyzeStudy;
import org.merit.workflow.observer.FigureChoice;
import org.merit.workflow.observer.ObserverSettings;
import org.merit.workflow.observer.StudySource;

/**
 * A {@code merit analyze} command on exported tables, both as typed and as run.
 *
 * @param estimates whether it is the EROC analysis
 */
record Recipe(Task task, String prefix, boolean estimates) {
    /** The one that leads the report, and after it that of the marks if it is another. */
    static List<Recipe> of(Selection selection) {
        Task task = selection.snapshot().task();
        Recipe plain = new Recipe(task, selection.prefix(), false);
        return task.measurement() == null ? List.of(plain) : List.of(new Recipe(task, selection.prefix(), true), plain);
    }

    String command() {
        String start =
                "merit analyze " + (estimates ? "eroc" : task.kind().name().toLowerCase(Locale.ROOT)) + " " + table();
        if (estimates) {
            return start + " --utility '" + utility().label() + "'";
        }
        return start
                + switch (task.kind()) {
                    case AFC -> " --alternatives " + task.alternatives();
                    case ROC -> "";
                    case LROC, FROC ->
                        " --truth " + prefix + TidyTables.TRUTH + " --radius-mm "
                                + BigDecimal.valueOf(task.acceptanceRadiusMm())
                                        .stripTrailingZeros()
                                        .toPlainString();
                };
    }

    Result run(Path folder, AnalysisOptions options, Workers workers, Progress progress) {
        Path table = folder.resolve(table());
        if (task.kind() == Kind.AFC) {
            return AnalyzeChoices.run(table, List.of(), choices(options), workers);
        }
        FigureChoice asked = options.figures();
        if (estimates && !asked.settings().equals(FigureSettings.NONE)) {
            throw new InputException("An EROC study's figures take no settings. Leave them out, or add --marks-only.");
        }
        ObserverSettings settings = new ObserverSettings(
                new FigureChoice(asked.names(), asked.settings(), asked.rebinning(), estimates ? utility() : null),
                options.inference(),
                new ReferenceChoice(options.reference(), options.margin(), options.equivalence()),
                List.of(),
                true);
        boolean marks = task.kind().marked() && !estimates;
        StudySource source = marks
                ? new StudySource(table, folder.resolve(prefix + TidyTables.TRUTH), task.acceptanceRadiusMm())
                : new StudySource(table, null, null);
        Paradigm paradigm = marks ? Paradigm.valueOf(task.kind().name()) : Paradigm.ROC;
        return AnalyzeStudy.run(
                new AnalyzeStudy.Request(paradigm, source, settings, List.of(), null), workers, progress);
    }

    private ChoiceOptions choices(AnalysisOptions options) {
        if (!options.figures().equals(FigureChoice.DEFAULT)
                || options.inference().estimator() != null) {
            throw new InputException(
                    "A forced choice has one figure and one test. Leave out --figure, its settings and --estimator.");
        }
        return new ChoiceOptions(
                        task.alternatives(),
                        ChoiceOptions.DEFAULT.interval(),
                        options.inference().generalize(),
                        ReferenceChoice.NONE,
                        null)
                .judged(options.reference(), options.margin(), options.equivalence());
    }

    private String table() {
        return prefix
                + switch (task.kind()) {
                    case AFC -> TidyTables.CHOICES;
                    case ROC -> TidyTables.RATINGS;
                    case LROC, FROC -> estimates ? TidyTables.ESTIMATES : TidyTables.MARKS;
                };
    }

    private Utility utility() {
        return Utility.parse(Objects.requireNonNull(task.measurement()).utility());
    }
}
