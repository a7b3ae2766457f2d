package org.merit.workflow.agreement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.InputException;
import org.merit.core.ObserverReference;
import org.merit.core.SharedData;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.workflow.comparison.ReferenceChoice;

class AnalyzeAgreementTest {
    private static final Path GRADES = SharedData.checkout().resolve("examples/agreement/grades.csv");
    private static final List<String> SCALE = List.of("none", "mild", "moderate", "severe");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"roc-vandyke", "roc-franken", "roc-federica"})
    void everyReferenceKappaIsReproduced(String name) {
        ObserverReference reference = new ObserverReference(name);
        Result result = AnalyzeAgreement.run(reference.tidy(), List.of(), ReferenceChoice.NONE);
        JsonNode methods = reference.block("kappa");
        assertThat(methods).isNotEmpty();
        methods.fieldNames().forEachRemaining(method -> {
            ObserverReference.assertClose(
                    methods.get(method).get("fleiss"),
                    number(result, "figures", "estimate", Map.of("method", method, "figure", "fleiss_kappa")),
                    method);
            for (JsonNode pair : methods.get(method).get("cohen")) {
                Map.of("unweighted", "cohen_kappa", "linear", "linear_kappa", "quadratic", "quadratic_kappa")
                        .forEach((key, figure) -> ObserverReference.assertClose(
                                pair.get(key),
                                number(
                                        result,
                                        "pairs",
                                        "estimate",
                                        Map.of(
                                                "method",
                                                method,
                                                "figure",
                                                figure,
                                                "first",
                                                pair.get("first").asText(),
                                                "second",
                                                pair.get("second").asText())),
                                pair + key));
            }
        });
    }

    @Test
    void otherProgramsFilesGiveTheSameKappas() {
        ObserverReference reference = new ObserverReference("roc-vandyke");
        JsonNode fleiss = reference.block("kappa").get("0").get("fleiss");
        assertThat(reference.originals())
                .isNotEmpty()
                .allSatisfy(file -> ObserverReference.assertClose(
                        fleiss,
                        AnalyzeAgreement.run(file, List.of(), ReferenceChoice.NONE)
                                .table("figures")
                                .number(0, "estimate"),
                        file.toString()));
    }

    /** From R 4.5.3: kappa2 and kappam.fleiss of irr 0.84.1, called again without each case. */
    @Test
    void standardErrorsAreThoseOfAJackknifeInR() {
        Result result = AnalyzeAgreement.run(GRADES, SCALE, new ReferenceChoice("standard", 0.1, false));
        Map.of(
                        "cohen_kappa",
                        0.0952227998911198,
                        "linear_kappa",
                        0.0683240874060316,
                        "quadratic_kappa",
                        0.0462094040729243)
                .forEach((figure, se) -> assertEquals(
                        se,
                        number(
                                result,
                                "pairs",
                                "se",
                                Map.of("method", "standard", "first", "A", "second", "B", "figure", figure)),
                        1e-12));
        Map.of(
                        "estimate",
                        0.383062254627033,
                        "se",
                        0.0723263536423668,
                        "lower",
                        0.228106789406865,
                        "upper",
                        0.519091821673536)
                .forEach((column, value) -> assertEquals(
                        value,
                        number(result, "figures", column, Map.of("method", "standard", "figure", "fleiss_kappa")),
                        1e-11));
        // The interval's lower end is -0.097, just inside the margin.
        Map.of("estimate", 0.0115853944712575, "se", 0.0538328120372558, "p", 0.830724589437927)
                .forEach((column, value) -> assertEquals(
                        value,
                        number(
                                result,
                                "differences",
                                column,
                                Map.of("figure", "quadratic_kappa", "verdict", "non-inferior")),
                        1e-11));
        assertEquals(
                0.0845588288022809,
                number(result, "within_readers", "se", Map.of("reader", "A", "figure", "linear_kappa")),
                1e-12);
    }

    @Test
    void thePatientIsLeftOutWholeInAnyRowOrder() throws IOException {
        List<String> rows = Files.readAllLines(GRADES).stream()
                .skip(1)
                .map(row -> row + "," + Integer.parseInt(row.split(",", -1)[2]) / 3)
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(rows, new Random(1));
        rows.add(0, "Modality,Rater,Case,Grade,Patient");
        Result result =
                AnalyzeAgreement.run(Files.write(folder.resolve("a.csv"), rows), List.of(), ReferenceChoice.NONE);
        // From R as above. Without the scale, "none" is still a category.
        assertEquals(
                0.0806560469839475,
                number(result, "figures", "se", Map.of("method", "standard", "figure", "fleiss_kappa")),
                1e-12);
    }

    @Test
    void emptyRatingsAreCountedAndDecimalCommasRead() throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.csv"), "reader;case;rating\nA;1;1,5\nB;1;1,50\nA;2;2\nB;2;2,0\nA;3;NA\nB;3;\n");
        Result result = AnalyzeAgreement.run(file, List.of(), ReferenceChoice.NONE);
        assertEquals(List.of("1.5", "2"), result.settings().get("scale"));
        assertThat(result.warnings()).anyMatch(text -> text.contains("not read: 2, of which the first is row 6"));
    }

    @Test
    void aRatingOffTheScaleNamesItsRow() throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), "reader,case,rating\nA,1,mild\nB,1,sevre\n");
        assertThatThrownBy(() -> AnalyzeAgreement.run(file, SCALE, ReferenceChoice.NONE))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("a.csv, row 3", "Did you mean 'severe'?");
    }

    @Test
    void aNameTypedInTwoWaysIsPointedOut() throws IOException {
        Path file =
                Files.writeString(folder.resolve("a.csv"), "reader,case,rating\nAnn,1,mild\nB,1,mild.\nann,2,mild\n");
        assertThat(String.join(
                        " ",
                        AnalyzeAgreement.run(file, List.of(), ReferenceChoice.NONE)
                                .warnings()))
                .contains("'Ann' and 'ann' count as two readers", "'mild' and 'mild.' count as two categories");
    }

    private static double number(Result result, String name, String column, Map<String, String> where) {
        Table table = result.table(name);
        return table.number(
                IntStream.range(0, table.rows().size())
                        .filter(row -> where.entrySet().stream()
                                .allMatch(cell -> cell.getValue().equals(table.get(row, cell.getKey()))))
                        .findFirst()
                        .orElseThrow(),
                column);
    }
}
