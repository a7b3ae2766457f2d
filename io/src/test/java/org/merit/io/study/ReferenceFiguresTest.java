package org.merit.io.study;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.merit.core.ObserverReference;
import org.merit.stats.figure.EmpiricalFigure;
import org.merit.stats.figure.FigureOfMerit;
import org.merit.stats.figure.FigureSettings;
import org.merit.stats.figure.Strip;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.Reading;

/** Every reader's figures of merit in the reference studies, against RJafroc, MRMCaov and pROC. */
class ReferenceFiguresTest {
    @ParameterizedTest
    @MethodSource("org.merit.core.ObserverReference#all")
    void figuresMatchThePeers(ObserverReference reference) {
        ReaderStudy study = StudyFiles.read(reference.tidy(), reference.truth(), StudyOptions.ANY, warning -> {});
        JsonNode blocks = reference.expected().path("fom");
        assertFalse(blocks.isEmpty());
        for (Map.Entry<String, JsonNode> block : blocks.properties()) {
            FigureOfMerit figure = figure(block.getKey());
            JsonNode methods = ObserverReference.used(block.getValue());
            assertEquals(study.methods().size(), methods.size());
            for (Map.Entry<String, JsonNode> method : methods.properties()) {
                for (Map.Entry<String, JsonNode> reader : method.getValue().properties()) {
                    Reading reading = study.reading(
                            study.methods().indexOf(method.getKey()),
                            study.readers().indexOf(reader.getKey()));
                    String what = block.getKey() + ", " + method.getKey() + ", " + reader.getKey();
                    ObserverReference.assertClose(reader.getValue(), figure.value(reading), what);
                }
            }
        }
    }

    /** Keys are such as wAFROC, PCL-0.2 and pAUC-fpf-0-0.2-McClish. */
    private static FigureOfMerit figure(String key) {
        String[] parts = key.split("-", -1);
        EmpiricalFigure kind = EmpiricalFigure.find(parts[0]).orElseThrow();
        if (kind == EmpiricalFigure.PARTIAL_AUC) {
            Strip.Axis axis = Strip.Axis.valueOf(parts[1].toUpperCase(Locale.ROOT));
            Strip strip = new Strip(axis, Double.parseDouble(parts[2]), Double.parseDouble(parts[3]));
            return kind.with(FigureSettings.over(strip, parts.length > 4));
        }
        return parts.length == 1 ? kind.figure() : kind.with(FigureSettings.atFpf(Double.parseDouble(parts[1])));
    }
}
