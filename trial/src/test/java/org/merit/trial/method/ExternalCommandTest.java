package org.merit.trial.method;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.InputException;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.InputFiles;
import org.merit.io.OutputFiles;
import org.merit.io.image.ImageFiles;

class ExternalCommandTest {
    private static final Grid GRID = Grid.centred(3, 2, 2, new Vec3(4, 3, 2), new Vec3(5, -60, 700));
    private static final Volume IMAGE = new Volume(GRID, Unit.SUV, new float[] {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12});

    @TempDir
    Path folder;

    @Test
    void aCopyGivesTheImageBack() throws IOException {
        Volume copy = script("cp \"$1\" \"$2\"", 60).apply(IMAGE);
        assertThat(copy.grid()).isEqualTo(GRID);
        assertThat(copy.values()).isEqualTo(IMAGE.values());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            echo no module named torch >&2; exit 3 | no module named torch
            echo the cause >&2; seq 9999; exit 1   | the cause
            echo skipped for want of a GPU >&2     | for want of a GPU
            true                                   | wrote nothing
            head -c 360 "$1" > "$2"                | output.nii
            cp small.nii "$2"                      | Save the output with the input's size
            cp nan.nii "$2"                        | holds NaN
            cp "$1" "$2"; echo >> method.sh        | changed during the trial
            """)
    void aFailureIsExplained(String line, String message) throws IOException {
        ImageFiles.write(Volume.zeros(GRID.block(0, 0, 0, 2, 2, 2), Unit.SUV), folder.resolve("small.nii"));
        Volume undefined = Volume.zeros(GRID, Unit.SUV);
        undefined.values()[3] = Float.NaN;
        ImageFiles.write(undefined, folder.resolve("nan.nii"));
        ExternalCommand command = script(line, 60);
        assertThatThrownBy(() -> command.apply(IMAGE))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("method.sh")
                .hasMessageContaining(message);
    }

    @Test
    void aCommandThatHangsIsStopped() throws IOException {
        ExternalCommand command = script("sleep 600", 0.1);
        assertThatThrownBy(() -> command.apply(IMAGE)).hasMessageContaining("Raise timeout_s");
    }

    @Test
    void whatAScriptImportsAndLoadsIsFound() throws IOException {
        Map<String, String> files = Map.of(
                "code/run.py", "import helper\nfrom nets.unet import Net\nlog = open('calls.txt', 'a')",
                "code/helper.py", "weights = load('models/best.pt')",
                "code/nets/__init__.py", "",
                "code/nets/layers.py", "",
                "code/unused.py", "",
                "models/best.pt", "",
                "sigma.txt", "",
                "calls.txt", "",
                "run.log", "");
        files.forEach((name, text) -> OutputFiles.writeText(folder.resolve(name), text));
        List<Path> found = CommandFiles.of(
                List.of("sh", "code/run.py", "--sigma=sigma.txt", "run.log", "{input}", "{output}"), folder);
        assertThat(found.get(0)).hasFileName("sh");
        assertThat(found.subList(1, found.size()))
                .map(file -> folder.relativize(file).toString())
                .containsExactlyInAnyOrder(
                        "code/run.py",
                        "code/helper.py",
                        "code/nets/__init__.py",
                        "code/nets/layers.py",
                        "models/best.pt",
                        "sigma.txt");
        assertThat(CommandFiles.of(List.of("sh", "-m", "code.unused", "{input}", "{output}"), folder))
                .contains(folder.resolve("code/unused.py"));
    }

    private ExternalCommand script(String line, double timeoutS) throws IOException {
        Path script = Files.writeString(folder.resolve("method.sh"), line + "\n");
        return new ExternalCommand(
                List.of("sh", "method.sh", "{input}", "{output}"),
                folder,
                timeoutS,
                List.of(InputFiles.describe(script)));
    }
}
