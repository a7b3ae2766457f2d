package org.merit.trial.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.InputException;
import org.merit.core.SharedData;
import org.merit.io.InputFiles;
import org.merit.io.pet.ScannerFiles;
import org.merit.io.yaml.Yaml;
import org.merit.io.yaml.YamlValue;
import org.merit.measure.radiomics.feature.Family;
import org.merit.pet.engine.Engine;
import org.merit.pet.phantom.Tissue;
import org.merit.pet.scan.Isotope;
import org.merit.trial.dynamic.DynamicFile;
import org.merit.workflow.PopulationSettings;

/** Holds the JSON Schema to the reader: the same keys, limits, names and defaults. */
class SchemaTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** What a key needs beside it to be read at all, by the start of its path. The longest start counts. */
    private static final Map<String, String> CONTEXTS = Map.ofEntries(
            Map.entry("", "{}"),
            Map.entry("/population/phantom/", "{'population': {'phantom': {'labels': 'none.nii'}}}"),
            Map.entry(
                    "/population/phantom/tissues/1/",
                    "{'population': {'phantom': {'labels': 'none.nii', 'tissues': {'1': {'tissue': 'liver'}}}}}"),
            Map.entry("/tasks/radiomics/mask_share", "{'tasks': {'radiomics': {'resample_mm': 2}}}"),
            Map.entry("/scan/thinned/", "{'scan': {'thinned': {'true_counts': 1000}}}"),
            Map.entry("/scan/thinned/net_trues", "{}"),
            Map.entry("/scan/uptake_min", "{'scan': {'activity_mbq': 100, 'isotope': 'Zr-89'}}"),
            Map.entry(
                    "/compare/rank_without_truth/",
                    "{'tasks': {'quantify': {'segmentation': ['threshold-40', 'gradient', 'clustering']}}}"),
            Map.entry("/methods/", "{'methods': {'1': {'reconstruct': {'prior': {'beta': 1}}}}}"),
            Map.entry(
                    "/methods/1/timeout_s",
                    "{'methods': {'1': {'reconstruct': {}, 'command': ['cp', '{input}', '{output}']}}}"),
            Map.entry("/scan/activity_mbq", "{'scan': {'isotope': 'Rb-82'}}"),
            Map.entry("/scan/breathing/", "{'scan': {'breathing': {'amplitude_mm': 10}}}"),
            Map.entry("/methods/1/estimate/", "{}"),
            Map.entry("/dynamic/fits/", "{'dynamic': {'fits': {'1': {'model': 'patlak'}}}}"),
            Map.entry("/scan/beds/", "{'scan': {'beds': {'count': 2}}}"));

    @TempDir
    Path folder;

    private final String text = InputFiles.text(SharedData.checkout().resolve("docs/study.schema.json"), 1 << 20);
    private final JsonNode root = JSON.readTree(text);
    private final Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
            .getSchema(text);

    SchemaTest() throws IOException {}

    private record Rule(String path, JsonNode node) {}

    @Test
    void everyBlockHasTheReadersKeys() throws IOException {
        List<Rule> blocks = rules("properties");
        assertThat(blocks).hasSizeGreaterThan(20);
        for (Rule block : blocks) {
            String study = studyWith(block.path() + "/unheard_of", 1);
            String listed = refusal(study).replaceFirst(".*The keys here are: (.*)\\.", "$1");
            assertThat(block.node().get("properties").fieldNames())
                    .toIterable()
                    .as(block.path())
                    .containsExactlyInAnyOrder(listed.split(", "));
            assertThat(schema.validate(study, InputFormat.JSON))
                    .as(block.path())
                    .isNotEmpty();
        }
    }

    @Test
    void everyLimitIsTheReaders() throws IOException {
        // The reader holds a reference to the study's own doses instead.
        List<Rule> numbers = rules("maximum").stream()
                .filter(rule -> !rule.path().startsWith("/compare/reference"))
                .toList();
        assertThat(numbers).hasSizeGreaterThan(30);
        for (Rule number : numbers) {
            assertThat(refusal(studyWith(number.path(), 2_000_000_000)))
                    .as(number.path())
                    .contains("from " + number.node().get("minimum").asText() + " to "
                            + number.node().get("maximum").asText() + ",");
        }
    }

    @Test
    void everyDefaultIsTheReaders() throws IOException {
        JsonNode settings = JSON.valueToTree(
                read(studyWith("/methods/1/reconstruct/prior/beta", 1)).settings());
        List<Rule> defaults = rules("default");
        assertThat(defaults).hasSizeGreaterThan(12);
        Comparator<JsonNode> byValue = (a, b) ->
                a.isNumber() && b.isNumber() ? Double.compare(a.asDouble(), b.asDouble()) : a.equals(b) ? 0 : 1;
        for (Rule rule : defaults) {
            assertThat(rule.node().get("default").equals(byValue, settings.at(rule.path())))
                    .as(rule.path())
                    .isTrue();
        }
    }

    @Test
    void namesAreTheReaders() {
        assertThat(root.at("/$defs/tissue/enum")).map(JsonNode::asText).isEqualTo(Tissue.names());
        assertThat(root.at("/$defs/measure/enum")).map(JsonNode::asText).isEqualTo(Quantify.MEASURES);
        assertThat(root.at("/properties/population/properties/phantom/anyOf/0/enum"))
                .map(JsonNode::asText)
                .isEqualTo(PopulationSettings.NAMES);
        assertThat(root.at("/$defs/family/enum"))
                .map(JsonNode::asText)
                .containsAll(Stream.of(Family.values()).map(Family::tag).toList());
        assertThat(root.at("/properties/scan/properties/scanner/examples"))
                .map(JsonNode::asText)
                .isEqualTo(ScannerFiles.NAMES);
        assertThat(root.at("/properties/scan/properties/engine/enum"))
                .map(JsonNode::asText)
                .isEqualTo(Engine.labels());
        assertThat(root.at("/properties/scan/properties/isotope/examples"))
                .map(JsonNode::asText)
                .isEqualTo(Isotope.labels());
    }

    @Test
    void theExamplesAreValid() throws IOException {
        try (Stream<Path> files = Files.walk(SharedData.checkout().resolve("examples"), 2)) {
            assertThat(files.filter(file -> file.toString().endsWith(".yaml"))
                            .filter(file -> InputFiles.text(file, 1 << 20).contains("/study.schema.json")))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(schema.validate(Files.readString(file), InputFormat.YAML))
                            .isEmpty());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"trials", "dynamic-trials", "estimators", "digital-twin", "uncertain-inputs", "whole-body"})
    void theManualsStudiesAreValid(String page) throws IOException {
        String manual = Files.readString(SharedData.checkout().resolve("docs/" + page + ".md"));
        assertThat(Pattern.compile("(?s)```yaml\n(.*?)```").matcher(manual).results())
                .isNotEmpty()
                .allSatisfy(block -> assertThat(schema.validate(block.group(1), InputFormat.YAML))
                        .isEmpty());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "scan: {true_counts: 5M, activity_mbq: 100}",
                "scan: {uptake_min: 60}",
                "scan: {true_counts: lots}",
                "scan: {engine: geant}",
                "scan: {beds: {count: 3, overlap: 43}}",
                "scan: {breathing: {ct: inhale}}",
                "scan: {true_counts: [5M, 5M]}",
                "population: {lesions: {suv: 4, contrast: 4}}",
                "population: {lesions: {suv: [1, 2, 3]}}",
                "methods: {a: {gaussian: {fwhm_mm: 5}}}",
                "methods: {a: {reconstruct: {}}, b: {from: a}}",
                "methods: {a: {reconstruct: {}, timeout_s: 5}}",
                "tasks: {quantify: {segmentation: otsu}}",
                "compare: {margins: {wcv: 5}}"
            })
    void bothRefuse(String study) {
        assertThat(refusal(study)).contains("study.yaml, line 1");
        assertThat(schema.validate(study, InputFormat.YAML)).isNotEmpty();
    }

    /** The parts of the schema that have a keyword. A key that the user chooses is called 1. */
    private List<Rule> rules(String keyword) {
        List<Rule> rules = new ArrayList<>();
        collect("", root, rules);
        return rules.stream().filter(rule -> rule.node().has(keyword)).toList();
    }

    private void collect(String path, JsonNode node, List<Rule> rules) {
        rules.add(new Rule(path, node));
        node.path("properties").properties().forEach(key -> collect(path + "/" + key.getKey(), key.getValue(), rules));
        node.path("anyOf").forEach(option -> collect(path, option, rules));
        if (node.has("items")) {
            collect(path, node.get("items"), rules);
        }
        if (node.has("$ref")) {
            collect(path, root.at(node.get("$ref").asText().substring(1)), rules);
        }
        if (node.path("additionalProperties").isObject()) {
            collect(path + "/1", node.get("additionalProperties"), rules);
        }
    }

    private static String studyWith(String path, int value) throws IOException {
        String context = CONTEXTS.keySet().stream()
                .filter(path::startsWith)
                .max(Comparator.comparingInt(String::length))
                .orElseThrow();
        ObjectNode study = (ObjectNode) JSON.readTree(CONTEXTS.get(context).replace('\'', '"'));
        ObjectNode block = study;
        String[] keys = path.replace("/dynamic/tissues/1", "/dynamic/tissues/liver")
                .substring(1)
                .split("/");
        for (int i = 0; i < keys.length - 1; i++) {
            block = block.withObjectProperty(keys[i]);
        }
        block.put(keys[keys.length - 1], value);
        return study.toString();
    }

    private Study read(String study) throws IOException {
        Path file = Files.writeString(folder.resolve("study.yaml"), study);
        YamlValue document = Yaml.read(file);
        TrialRequest request = new TrialRequest(file, null, null, null, 0, false);
        return switch (StudyKind.of(document)) {
            case UNCERTAIN -> UncertainStudies.read(document, request).base();
            case DIGITAL_TWIN -> TwinStudy.read(document, request).study();
            case DYNAMIC -> DynamicFile.read(document, request).study();
            default -> StudyFile.read(file, null, null);
        };
    }

    private String refusal(String study) {
        InputException refusal = catchThrowableOfType(InputException.class, () -> read(study));
        assertThat(refusal).as(study).isNotNull();
        return refusal.getMessage();
    }
}
