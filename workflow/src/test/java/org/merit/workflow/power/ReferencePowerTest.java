package org.merit.workflow.power;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.merit.core.ObserverReference.assertClose;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.ObserverReference;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.mrmc.Generalize;
import org.merit.stats.power.ReaderVariances;
import org.merit.stats.study.Paradigm;
import org.merit.workflow.observer.FigureChoice;
import org.merit.workflow.observer.StudySource;

/** RJafroc's powers and sample sizes for the reference studies. */
class ReferencePowerTest {
    static String key(Generalize generalize) {
        return switch (generalize) {
            case BOTH -> "rrrc";
            case CASES -> "frrc";
            case READERS -> "rrfc";
        };
    }

    @ParameterizedTest
    @CsvSource({
        "roc-vandyke, AUC", "roc-franken, AUC", "roc-imrmc-simulated, AUC", "froc-thompson, wAFROC",
                "froc-thompson-diseased-only, wAFROC1",
        "froc-federica-two, wAFROC", "froc-vikgren, wAFROC", "froc-toy-weights, wAFROC", "froc-toy-text-ids, wAFROC",
                "froc-toy-diseased-first, wAFROC"
    })
    void everySizeAndPowerMatches(String name, String figure) {
        ObserverReference reference = new ObserverReference(name);
        JsonNode plans = reference.block("sampleSize", figure);
        assertEquals(2, plans.size());
        for (Generalize generalize : Generalize.values()) {
            Result result = new RatingPower(
                            name.startsWith("roc") ? Paradigm.ROC : Paradigm.FROC,
                            new StudySource(reference.tidy(), reference.truth(), null),
                            FigureChoice.DEFAULT,
                            List.of(),
                            null,
                            null,
                            StatedVariances.NONE,
                            generalize,
                            new Goal(0.05, null, false, 0.8, 0.05, List.of(5, 10), 200))
                    .run(new Workers(1));
            Table parts = result.table("variances");
            ReaderVariances variances = new ReaderVariances(
                    parts.number(0, "between_readers"),
                    parts.number(0, "per_case"),
                    parts.number(0, "shared_per_case"));
            for (JsonNode plan : plans) {
                int readers = plan.get("readers").asInt();
                JsonNode expected = plan.get(key(generalize));
                String what = generalize + " " + readers;
                assertClose(expected.get("ncpAt200Cases"), 0.0025 / variances.variance(generalize, readers, 200), what);
                assertClose(expected.get("df2At200Cases"), variances.df(generalize, readers, 200), what);
                assertClose(expected.get("powerAt200Cases"), cell(result.table("power"), readers, "power"), what);
                double cases = cell(result.table("sample_size"), readers, "cases");
                assertClose(expected.get("casesFor80"), cases > 2000 ? Double.NaN : cases, what);
                if (cases <= 2000) {
                    assertClose(expected.get("powerThere"), cell(result.table("sample_size"), readers, "power"), what);
                }
            }
        }
    }

    private static double cell(Table table, int readers, String column) {
        int row = IntStream.range(0, table.rows().size())
                .filter(i -> table.number(i, "readers") == readers)
                .findFirst()
                .orElseThrow();
        return table.number(row, column);
    }
}
