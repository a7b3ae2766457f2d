package org.merit.onnx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.SharedData;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.Table;
import org.merit.io.OutputFiles;
import org.merit.trial.Trial;
import org.merit.trial.method.Method;
import org.merit.trial.study.StudyFile;

class OnnxTrialTest {
    private static final Path EXAMPLES = SharedData.checkout().resolve("examples/own-methods");

    @TempDir
    Path folder;

    private Path study;
    private Path model;

    @BeforeEach
    void copyTheExample() throws IOException {
        Files.copy(EXAMPLES.resolve("scanner.yaml"), folder.resolve("scanner.yaml"));
        study = Files.writeString(
                folder.resolve("onnx.yaml"),
                Files.readString(EXAMPLES.resolve("onnx.yaml")).replace("realizations: 2", "realizations: 1"));
        model = Files.copy(EXAMPLES.resolve("smooth.onnx"), folder.resolve("smooth.onnx"));
    }

    @Test
    void theExampleSpreadsAPointBinomially() {
        Volume point = Volume.zeros(Grid.centred(5, 4, 3, new Vec3(1, 1, 1), new Vec3(0, 0, 0)), Unit.SUV);
        point.values()[point.grid().index(2, 1, 1)] = 64;
        Volume spread = ((Method.FromImage)
                        StudyFile.read(study, 1, null).methods().get(1).method())
                .apply(point);
        assertThat(List.of(spread.get(2, 1, 1), spread.get(3, 1, 1), spread.get(3, 2, 1), spread.get(3, 2, 0)))
                .containsExactly(8f, 4f, 2f, 1f);
    }

    @Test
    void editingTheModelOrItsWeightsRunsJustTheModelAgain() throws IOException {
        assertThat(run().work().get(0)).contains("1 image by osem", "1 image by network");
        assertThat(run().work().get(0)).isEqualTo("Computed: none.");
        Proto.graph(1, 1, 16, 16)
                .node("Mul", "x w", "y")
                .weightsIn("gain.data", "w", 1)
                .save(model);
        for (float gain : new float[] {2, 4}) {
            OutputFiles.write(folder.resolve("gain.data"), out -> out.write(Proto.littleEndian(gain)));
            Trial trial = run();
            assertThat(trial.work().get(0)).isEqualTo("Computed: 1 image by network.");
            assertThat(maxima(trial, "network"))
                    .isNotEmpty()
                    .isEqualTo(maxima(trial, "osem").stream()
                            .map(suv -> suv * gain)
                            .toList());
        }
    }

    @Test
    void anUnfitModelIsRefusedBeforeAnyScan() throws IOException {
        Proto.graph(-1, 1, -1, -1, -1).node("Log", "x", "y").save(model);
        assertThatThrownBy(() -> StudyFile.read(study, 1, null))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("methods.network.onnx", "smooth.onnx", "holds -Infinity");
    }

    @Test
    void aFailureNamesThePatientAndKeepsTheRest() throws IOException {
        // The root of 3 - SUV is defined in the test image, but not in a lesion.
        Proto.graph(-1, 1, -1, -1, -1)
                .node("Sub", "w x", "less")
                .node("Sqrt", "less", "y")
                .weights("w", new float[] {3}, 1)
                .save(model);
        assertThatThrownBy(this::run)
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("patient 1", "methods.network", "holds NaN");
        Proto.graph(-1, 1, -1, -1, -1).node("Abs", "x", "y").save(model);
        assertThat(run().work().get(0)).isEqualTo("Computed: 1 image by network.");
    }

    private Trial run() {
        return Trial.run(StudyFile.read(study, 1, null), folder.resolve("cache"), 1, Workers.ONE, Progress.NONE);
    }

    private static List<Double> maxima(Trial trial, String method) {
        Table table = trial.result().table("measurements");
        return IntStream.range(0, table.rows().size())
                .filter(row -> method.equals(table.get(row, "method")))
                .mapToObj(row -> table.number(row, "suv_max"))
                .toList();
    }
}
