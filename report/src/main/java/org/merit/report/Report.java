package org.merit.report;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.merit.core.result.Block;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.io.OutputFiles;
import org.merit.io.table.CsvTables;
import org.merit.report.figure.Figure;
import org.merit.report.page.Page;

/** Shows a {@link Result}. The same result always gives the same bytes on one JDK. */
public final class Report {
    private Report() {}

    /** A short text for a terminal. */
    public static String summary(Result result) {
        return Summary.of(result);
    }

    /** The text of {@code results.json}. */
    public static String json(Result result) {
        return ResultJson.of(result);
    }

    /** Refuses, before long work, a folder that cannot be written or whose report would take the place of these files. */
    public static void checkFolder(Path folder, List<Path> files) {
        OutputFiles.checkFolder(folder);
        files.forEach(file -> ReportFolder.requireApart(folder, file));
    }

    /**
     * Writes {@code report.html}, {@code results.json}, {@code tables/*.csv} and {@code figures/*.svg}, and removes
     * the tables and figures that an earlier call left there.
     */
    public static void write(Result result, Path folder) {
        Map<String, String> files = new LinkedHashMap<>();
        files.put("results.json", json(result));
        for (NamedTable table : result.all(NamedTable.class)) {
            files.put("tables/" + table.name() + ".csv", CsvTables.text(table.table()));
        }
        Map<Block, Figure> figures = Figure.of(result);
        figures.values().forEach(figure -> files.put("figures/" + figure.name() + ".svg", figure.file()));
        files.put("report.html", new Page(result, figures).html());
        ReportFolder.replace(folder, files, result.inputs());
    }
}
