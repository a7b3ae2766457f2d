package org.merit.workflow.observer;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.fit.CurveModel;
import org.merit.stats.fit.RocFit;
import org.merit.stats.study.ReaderStudy;
import org.merit.workflow.comparison.Prose;

/** A model's fitted parameters, such as the table {@code fit_binormal}, and warnings of fits that cannot be trusted. */
final class FitTable {
    private FitTable() {}

    /** There is a fit for each of the study's readings. Only a table that was asked for stands in the summary. */
    static void addTo(Result.Builder result, ReaderStudy study, CurveModel model, List<RocFit> fits, boolean asked) {
        List<String> columns = new ArrayList<>(List.of("method", "reader", "auc"));
        fits.get(0).parameters().forEach(parameter -> columns.add(parameter.name()));
        columns.addAll(List.of("log_likelihood", "degenerate"));
        Table.Builder table = Table.withColumns(columns.toArray(String[]::new));
        Map<String, List<String>> doubts = new LinkedHashMap<>();
        for (int cell = 0; cell < fits.size(); cell++) {
            RocFit fit = fits.get(cell);
            String method = study.methods().get(cell / study.readers().size());
            String reader = study.readers().get(cell % study.readers().size());
            if (study.readings().get(cell).readCount() > 0) {
                List<Object> row = new ArrayList<>(List.of(method, reader, fit.area()));
                fit.parameters().forEach(parameter -> row.add(parameter.value()));
                row.addAll(List.of(fit.logLikelihood(), fit.degenerate()));
                table.row(row.toArray());
                doubts.computeIfAbsent(fit.note(), key -> new ArrayList<>()).add(Roles.label(study, cell));
            }
        }
        doubts.remove("");
        doubts.forEach((note, names) -> result.warning(
                "The " + model.title() + " fit for " + Prose.some(names) + " is in doubt (" + note + ")."));
        result.table(
                "fit_" + Analysis.typed(model),
                "Fitted " + model.title() + " model",
                "By maximum likelihood, from each case's highest rating.",
                table.build(),
                asked ? NamedTable.Shown.SUMMARY : NamedTable.Shown.REPORT);
    }
}
