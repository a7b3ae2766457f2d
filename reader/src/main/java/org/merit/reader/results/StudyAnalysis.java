package org.merit.reader.results;

import java.util.List;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Block;
import org.merit.core.result.Chart;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.reader.store.Store;
import org.merit.reader.store.Study;

/**
 * A study's report. It exports the tables and runs {@code merit analyze} on those files, so the two cannot differ, and
 * adds how the study was conducted.
 */
public final class StudyAnalysis {
    /** The heading of the last section, which holds only for a study that can be exported. */
    public static final String REPEATING = "Repeat the analysis";

    private static final String PAPER = "For a paper";
    private static final String MARKS = "marks_";

    private StudyAnalysis() {}

    /** @throws InputException if no reader has finished */
    public static Result run(Store store, String studyId, Workers workers, Progress progress) {
        return run(store, studyId, AnalysisOptions.DEFAULT, workers, progress);
    }

    public static Result run(Store store, String studyId, AnalysisOptions options, Workers workers, Progress progress) {
        Snapshot snapshot = Snapshot.of(store, studyId);
        if (options.marksOnly() && snapshot.task().measurement() == null) {
            throw new InputException(
                    "--marks-only is for a study with a measurement, and this has none. Leave it out.");
        }
        Selection selection = Selection.of(snapshot, options.readers());
        List<Recipe> recipes = Recipe.of(selection);
        Recipe leading = recipes.get(options.marksOnly() ? 1 : 0);
        try (ScratchTables tables = new ScratchTables(selection)) {
            double share = leading.estimates() ? 0.3 : 1;
            Result.Builder result =
                    begin(selection, leading, tables.analyze(leading, options, workers, progress.part(0, share)));
            if (leading.estimates()) {
                addMarks(result, tables.analyze(recipes.get(1), options.forMarks(), workers, progress.part(share, 1)));
            }
            Conduct.addTo(result.section("Conduct of the study"), selection);
            result.section(REPEATING)
                    .paragraph(
                            "To repeat the analysis, export the study and run this in its folder, with the same --figure, --reference and such, if any: "
                                    + leading.command());
            return result.build();
        }
    }

    private static Result.Builder begin(Selection selection, Recipe recipe, Result found) {
        Study study = selection.snapshot().study();
        Result.Builder result = Result.builder(
                "study analyze",
                study.design().name()
                        + (selection.scripted() ? " (scripted readers)" : "")
                        + (selection.interim() ? " (interim)" : ""));
        if (selection.scripted()) {
            result.answer("These answers come from scripted readers, not from people.");
        }
        if (selection.interim()) {
            result.answer("This is an interim result: not every reader in it has finished.");
        }
        found.answer().forEach(result::answer);
        found.inputs().forEach(result::input);
        found.settings().forEach(result::setting);
        result.setting("study", study.id())
                .setting("scripted", selection.scripted())
                .setting("interim", selection.interim());
        selection.warnings().forEach(result::warning);
        found.warnings().forEach(result::warning);
        for (Result.Section section : found.sections()) {
            result.section(section.title());
            if (section.title().equals(PAPER)) {
                result.paragraph(ReadingMethods.of(selection)
                        + (recipe.estimates() ? " " + ErocUnits.words(recipe.task(), selection.reads()) : ""));
            }
            section.blocks().forEach(result::add);
        }
        return result;
    }

    /** Adds the analysis of the marks beside that of the estimates, under names of its own. */
    private static void addMarks(Result.Builder result, Result marks) {
        String kind = marks.title();
        marks.inputs().forEach(result::input);
        marks.warnings().forEach(result::warning);
        result.answer("Each lesion is one diseased case of the EROC analysis, and has no estimate if it was not found.")
                .answer("The marks were also analysed as a plain " + kind + ". "
                        + marks.answer().get(0));
        result.section("The marks as a plain " + kind).paragraph(String.join(" ", marks.answer()));
        for (Result.Section section : marks.sections()) {
            boolean shown =
                    section.title().isEmpty() || List.of(PAPER, "Curves").contains(section.title());
            for (Block block : section.blocks()) {
                if (block instanceof NamedTable table) {
                    result.table(
                            MARKS + table.name(),
                            table.title(),
                            table.caption(),
                            table.table(),
                            table.shown() == NamedTable.Shown.SUMMARY
                                    ? NamedTable.Shown.REPORT
                                    : NamedTable.Shown.DATA);
                } else if (shown) {
                    result.add(
                            block instanceof Chart chart
                                    ? new Chart(MARKS + chart.name(), chart.title(), chart.caption(), chart.panels())
                                    : block);
                }
            }
        }
    }
}
