package org.merit.workflow.power;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.ObserverReference;
import org.merit.core.Workers;
import org.merit.io.study.StudyFiles;
import org.merit.io.study.StudyOptions;
import org.merit.stats.fit.CurveModel;
import org.merit.stats.fit.RocFit;
import org.merit.stats.mrmc.Components;
import org.merit.stats.mrmc.Generalize;
import org.merit.stats.mrmc.Interval;
import org.merit.stats.mrmc.Mrmc;
import org.merit.stats.mrmc.MrmcOptions;
import org.merit.stats.mrmc.MrmcResult;
import org.merit.stats.study.ReaderStudy;

/** The fitted curves of the reference studies, at the tolerances that their description gives. */
class ReferenceFitsTest {
    @ParameterizedTest
    @ValueSource(strings = {"roc-vandyke", "roc-franken"})
    void everyFitIsAsGoodAsThePeers(String name) {
        ObserverReference reference = new ObserverReference(name);
        ReaderStudy study = read(reference);
        List<String> degenerate = new ArrayList<>();
        reference
                .expected()
                .at("/fits/degenerate")
                .forEach(cell -> degenerate.add(
                        cell.get("modality").asText() + "/" + cell.get("reader").asText()));
        for (CurveModel model : CurveModel.values()) {
            JsonNode block = reference.block("fits", model.name().toLowerCase(Locale.ROOT));
            for (int i = 0; i < study.methods().size(); i++) {
                for (int j = 0; j < study.readers().size(); j++) {
                    String cell = study.methods().get(i) + "/" + study.readers().get(j);
                    RocFit fit = model.fit(study.reading(i, j));
                    assertEquals(degenerate.contains(cell), fit.degenerate(), cell);
                    if (!fit.degenerate()) {
                        check(block.at("/" + cell), fit, model + " " + cell);
                    }
                }
            }
        }
    }

    private static void check(JsonNode expected, RocFit fit, String what) {
        if (expected.has("negLogLikelihood")) {
            double excess =
                    -fit.logLikelihood() - expected.get("negLogLikelihood").asDouble();
            // A far better likelihood would mean another definition of it.
            assertTrue(excess < 1e-3 && excess > -0.1, what + ": " + excess);
            assertEquals(expected.get("auc").asDouble(), fit.area(), 0.003, what);
        } else {
            assertEquals(expected.get("auc").asDouble(), fit.area(), 1e-4, what);
            // Near da = 0 the likelihood is flat to the third order.
            fit.parameters()
                    .forEach(one -> assertEquals(
                            expected.get(one.name()).asDouble(),
                            one.value(),
                            one.name().equals("da") ? 0.03 : 1e-3,
                            what));
        }
    }

    @ParameterizedTest
    @CsvSource({"BINORMAL, binormalAUC", "PROPROC, proprocAUC"})
    void inferenceOnFittedAreasIsWithinOnePercent(CurveModel model, String key) {
        ObserverReference reference = new ObserverReference("roc-vandyke");
        JsonNode block = reference.block("or", key, "jackknife");
        for (Generalize generalize : Generalize.values()) {
            MrmcResult result =
                    Mrmc.analyze(read(reference), model.area(), MrmcOptions.DEFAULT.with(generalize), new Workers(1));
            JsonNode expected = block.get(ReferencePowerTest.key(generalize));
            check(expected.at("/differences/0"), result.differences().get(0).interval());
            result.figures().forEach(one -> check(expected.at("/modalities/" + one.method()), one.interval()));
            if (generalize == Generalize.CASES) {
                result.readerDifferences()
                        .forEach(
                                one -> check(expected.at("/readerDifferences/" + one.reader() + "/0"), one.interval()));
            }
            Components parts = Objects.requireNonNull(result.components());
            check(
                    block.get("components"),
                    Map.of(
                            "Var",
                            parts.var(),
                            "Cov1",
                            parts.cov1(),
                            "Cov2",
                            parts.cov2(),
                            "Cov3",
                            parts.cov3(),
                            "VarR",
                            parts.varR(),
                            "VarTR",
                            parts.varTR()));
        }
    }

    private static void check(JsonNode expected, Interval found) {
        check(
                expected,
                Map.of(
                        "estimate",
                        found.estimate(),
                        "se",
                        found.se(),
                        "df",
                        found.df(),
                        "p",
                        found.p(),
                        "lower",
                        found.lower()));
    }

    private static void check(JsonNode expected, Map<String, Double> found) {
        assertFalse(expected.isEmpty());
        found.forEach((key, value) -> {
            if (expected.path(key).isNumber()) {
                double wanted = expected.get(key).asDouble();
                assertEquals(wanted, value, 0.01 * Math.abs(wanted), key);
            }
        });
    }

    private static ReaderStudy read(ObserverReference reference) {
        return StudyFiles.read(reference.tidy(), null, new StudyOptions(null, null), warning -> {});
    }
}
