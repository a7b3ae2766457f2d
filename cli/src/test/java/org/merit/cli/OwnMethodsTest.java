package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.SharedData;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.Table;
import org.merit.trial.Trial;
import org.merit.trial.method.ImageMethod;
import org.merit.trial.method.JavaMethod;
import org.merit.trial.method.Method;
import org.merit.trial.study.OwnMethods;
import org.merit.trial.study.Study;
import org.merit.trial.study.StudyFile;

class OwnMethodsTest {
    private static final Path EXAMPLES = SharedData.checkout().resolve("examples/own-methods");
    private static final String STUDY = """
            population: {phantom: cylinder, patients: 1, voxel_mm: 7, lesions: {per_patient: 2, diameter_mm: 30}}
            scan: {scanner: scanner.yaml, true_counts: 50k, realizations: 1}
            methods:
              osem: {reconstruct: {iterations: 1, subsets: 4}}
              mine: {from: osem, java: %s}
            """;
    private static final String SOURCE = """
            package lab;
            import org.merit.core.image.*;
            public class Mine implements org.merit.trial.method.ImageMethod {
                public Volume apply(Volume suv) throws Exception { %s }
            }
            """;

    @TempDir
    Path folder;

    @Test
    void theExamplesFilterAsTheySay() {
        Volume image = Volume.zeros(Grid.centred(4, 3, 3, new Vec3(1, 2, 3), new Vec3(0, 0, 0)), Unit.SUV);
        for (int at = 0; at < image.values().length; at++) {
            image.values()[at] = at;
        }
        // Voxel 17 has the neighbours 5, 13, 16, 18, 21 and 29.
        image.values()[17] = 19;
        assertThat(example("command.yaml").apply(image).get(1, 1, 1)).isEqualTo(18);
        assertThat(example("java.yaml").apply(image).get(1, 1, 1)).isEqualTo((18 + 19 + 20) / 3f);
    }

    @Test
    void anEditedSourceRunsAgainAndAFailureLosesNothing() throws IOException {
        source("throw new java.io.IOException(\"no weights\");");
        Run failed = run("Mine.java");
        assertThat(failed.code()).isEqualTo(2);
        assertThat(failed.err())
                .contains("patient 1", "methods.mine", "no weights", "Mine.java:4")
                .doesNotContain("org.merit");
        source("return suv;");
        assertThat(run("Mine.java").out()).startsWith("Computed: 1 image by mine.");
        assertThat(run("Mine.java").out()).startsWith("Computed: none.");
        source("suv.values()[0] = 1; return suv;");
        assertThat(run("Mine.java").out()).startsWith("Computed: 1 image by mine.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"classes", "mine.jar"})
    void rebuiltClassesRunAgain(String classpath) throws IOException {
        String java = "{class: lab.Mine, classpath: " + classpath + "}";
        build("return suv;");
        assertThat(run(java).out()).contains("1 image by osem, 1 image by mine.");
        assertThat(run(java).out()).startsWith("Computed: none.");
        build("suv.values()[0] = 1; return suv;");
        assertThat(run(java).out()).startsWith("Computed: 1 image by mine.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Mine.java                               | return sub;  | Mine.java:4: error: cannot find symbol
            {source: Mine.java, class: Mine}        | return suv;  | with its package
            {source: Mine.java, settings: {a: 1}}   | return suv;  | Map<String, String>
            {source: Mine.java, class: java.io.File}| return suv;  | implements org.merit.trial.method.ImageMethod
            {class: lab.Mine, classpath: study.yaml}| return suv;  | not a jar
            {class: lab.Mine, classpath: none.jar}  | return suv;  | none.jar
            {class: lab.Mine}                       | return suv;  | classpath
            mine.jar                                | return suv;  | must be a .java file
            Mine.java | return suv; } static { Integer.parseInt("x"); | NumberFormatException
            """)
    void anUnfitClassIsRefusedBeforeAnyScan(String java, String body, String message) throws IOException {
        source(body);
        Path study = SmallStudy.write(folder, STUDY.formatted(java));
        assertThatThrownBy(() -> StudyFile.read(study, null, null))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("line 5, methods.mine.java", message);
    }

    @Test
    void badOutputIsRefused() {
        Volume image = Volume.zeros(Grid.centred(4, 3, 2, new Vec3(1, 2, 3), new Vec3(0, 0, 0)), Unit.SUV);
        Map<String, ImageMethod> faults = Map.of(
                "returned null", suv -> null,
                "its input had 4 x 3 x 2", suv -> Volume.zeros(suv.grid().block(0, 0, 0, 2, 2, 2), Unit.SUV),
                "holds NaN", suv -> scaled(suv, Float.NaN),
                "AssertionError",
                        suv -> {
                            throw new AssertionError();
                        });
        faults.forEach((message, method) -> assertThatThrownBy(
                        () -> JavaMethod.of(method, "1").apply(image))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("OwnMethodsTest", message));
    }

    @Test
    void anInstanceThatWritesIntoItsInputHarmsNoOtherMethod() throws IOException {
        Study study = StudyFile.read(SmallStudy.write(folder, STUDY.replaceFirst("  mine.*", "")), null, null);
        study = OwnMethods.add(study, "twice", "osem", JavaMethod.of(suv -> scaled(suv, 2), "x2"));
        study = OwnMethods.add(study, "half", "osem", JavaMethod.of(suv -> scaled(suv, 0.5f), "x0.5"));
        Trial trial = Trial.run(study, folder.resolve("cache"), 1, Workers.ONE, Progress.NONE);
        List<Double> plain = maxima(trial, "osem");
        assertThat(maxima(trial, "twice"))
                .isNotEmpty()
                .isEqualTo(plain.stream().map(suv -> suv * 2).toList());
        assertThat(maxima(trial, "half"))
                .isEqualTo(plain.stream().map(suv -> suv / 2).toList());
    }

    private static Volume scaled(Volume image, float gain) {
        for (int at = 0; at < image.values().length; at++) {
            image.values()[at] *= gain;
        }
        return image;
    }

    private static List<Double> maxima(Trial trial, String method) {
        Table table = trial.result().table("measurements");
        return IntStream.range(0, table.rows().size())
                .filter(row -> method.equals(table.get(row, "method")))
                .mapToObj(row -> table.number(row, "suv_max"))
                .toList();
    }

    private static Method.FromImage example(String name) {
        return (Method.FromImage)
                StudyFile.read(EXAMPLES.resolve(name), 1, null).methods().get(1).method();
    }

    private Path source(String body) throws IOException {
        return Files.writeString(folder.resolve("Mine.java"), SOURCE.formatted(body));
    }

    private void build(String body) throws IOException {
        Path classes = folder.resolve("classes");
        tool("javac", "-proc:none", "-cp", System.getProperty("java.class.path"), "-d", classes, source(body));
        tool("jar", "cf", folder.resolve("mine.jar"), "-C", classes, ".");
    }

    private static void tool(String name, Object... words) {
        String[] line = Stream.of(words).map(String::valueOf).toArray(String[]::new);
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, line))
                .isZero();
    }

    private Run run(String java) throws IOException {
        return Run.merit("trial", SmallStudy.write(folder, STUDY.formatted(java)), "--out", folder.resolve("out"));
    }
}
