package org.merit.reader.source;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.SharedData;
import org.merit.io.InputFiles;

/** Holds the JSON Schema and the manual to the reader: the same keys, limits, names and defaults. */
class StudyFileSchemaTest extends SourceFixture {
    private static final Path DOCS = SharedData.checkout().resolve("docs");
    private static final String TEXT = InputFiles.text(DOCS.resolve("browser-study.schema.json"), 1 << 20);
    private static final String MANUAL = InputFiles.text(DOCS.resolve("browser-study-file.md"), 1 << 20);
    private static final Schema SCHEMA = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
            .getSchema(TEXT);

    private record Rule(List<String> keys, JsonNode node) {
        /** A study with this value in the rule's place. */
        String with(Object value) {
            String setting = keys.isEmpty()
                    ? value.toString()
                    : String.join(": {", keys) + ": " + value + "}".repeat(keys.size() - 1);
            return (keys.contains("paradigm")
                            ? ""
                            : keys.contains("measurement") ? "paradigm: eroc | " : "paradigm: afc | ")
                    + "cases: cases.csv | lesions: lesions.csv | " + setting;
        }
    }

    private static List<Rule> rules(String keyword) throws IOException {
        List<Rule> all = new ArrayList<>(List.of(new Rule(List.of(), new ObjectMapper().readTree(TEXT))));
        for (int n = 0; n < all.size(); n++) {
            Rule rule = all.get(n);
            rule.node.path("anyOf").forEach(option -> all.add(new Rule(rule.keys, option)));
            rule.node
                    .path("properties")
                    .properties()
                    .forEach(key -> all.add(new Rule(
                            Stream.concat(rule.keys.stream(), Stream.of(key.getKey()))
                                    .toList(),
                            key.getValue())));
        }
        return all.stream().filter(rule -> rule.node.has(keyword)).toList();
    }

    private String refusedByBoth(String study) {
        assertThat(SCHEMA.validate(study.replace(" | ", "\n"), InputFormat.YAML))
                .as(study)
                .isNotEmpty();
        return folder.refusal(() -> folder.readAlone(study));
    }

    @Test
    void keysLimitsAndNamesAreTheReaders() throws IOException {
        assertThat(rules("properties")).hasSize(5).allSatisfy(rule -> {
            List<String> keys = rule.node.get("properties").properties().stream()
                    .map(Map.Entry::getKey)
                    .toList();
            assertThat(refusedByBoth(rule.with(rule.keys.isEmpty() ? "odd: 1" : "{odd: 1}")))
                    .endsWith("The keys here are: " + String.join(", ", keys) + ".");
            assertThat(MANUAL).contains(keys);
        });
        assertThat(rules("maximum"))
                .hasSize(8)
                .allSatisfy(rule -> assertThat(refusedByBoth(rule.with(99_999)))
                        .contains("from " + rule.node.get("minimum") + " to " + rule.node.get("maximum") + ","));
        assertThat(rules("maxLength"))
                .hasSize(7)
                .allSatisfy(rule -> assertThat(refusedByBoth(rule.with("x".repeat(10_001))))
                        .contains("to " + rule.node.get("maxLength") + " characters"));
        assertThat(rules("enum"))
                .hasSize(4)
                .allSatisfy(rule -> assertThat(refusedByBoth(rule.with("zzzzzz")))
                        .endsWith("Choose from: "
                                + rule.node
                                        .get("enum")
                                        .toString()
                                        .replaceAll("[\\[\\]\"]", "")
                                        .replace(",", ", ") + "."));
    }

    @Test
    void statingADefaultChangesNothing() throws IOException {
        folder.cases("case,image | 1,a.nii | 2,b.nii")
                .file("lesions.csv", "case,x_mm,y_mm,z_mm,true_value | 1,12,23,34,5");
        assertThat(rules("default"))
                .hasSize(15)
                .allSatisfy(rule -> assertThat(folder.readAlone(rule.with(rule.node.get("default"))))
                        .isEqualTo(
                                folder.read(rule.keys.contains("measurement") ? "paradigm: eroc" : "paradigm: afc")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cases: a.csv",
                "paradigm: roc",
                "paradigm: roc | cases: a.csv | trial: out",
                "paradigm: roc | trial: out | lesions: a.csv",
                "paradigm: froc | cases: a.csv",
                "paradigm: roc | cases: a.csv | alternatives: 2",
                "paradigm: afc | cases: a.csv | box: true",
                "paradigm: roc | cases: a.csv | measurement: {name: Size}",
                "paradigm: roc | cases: a.csv | view: {window: 6}"
            })
    void bothRefuse(String study) {
        assertThat(refusedByBoth(study)).startsWith("study.yaml, line ");
    }

    @Test
    void theManualsStudiesAreValid() {
        folder.file("out/images/cases.csv", "case,image").file("out/images/lesions.csv", "case,x_mm,y_mm");
        assertThat(Pattern.compile("(?s)```yaml\n(.*?)```").matcher(MANUAL).results())
                .hasSize(2)
                .allSatisfy(block -> {
                    assertThat(SCHEMA.validate(block.group(1), InputFormat.YAML))
                            .isEmpty();
                    Path file = folder.file("study.yaml", block.group(1)).path.resolve("study.yaml");
                    assertThat(StudyFile.read(file, Reach.ANYWHERE).cases()).hasFileName("cases.csv");
                });
    }
}
