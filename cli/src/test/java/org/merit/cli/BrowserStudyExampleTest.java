package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.merit.cli.Run.merit;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.Seed;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.InputFiles;
import org.merit.io.OutputFiles;
import org.merit.io.image.ImageFiles;
import org.merit.reader.ReaderApp;
import org.merit.reader.demo.HttpSeat;
import org.merit.reader.demo.ScriptedReader;
import org.merit.reader.demo.Seat;
import org.merit.reader.demo.Skill;
import org.merit.reader.design.Item;
import org.merit.reader.design.Shown;
import org.merit.reader.store.Invitation;
import org.merit.reader.store.Store;
import org.merit.reader.web.ServerOptions;
import org.merit.trial.study.StudyFile;

/** The example's study files, on a quicker trial with the same methods and brighter lesions. */
class BrowserStudyExampleTest {
    private static final Path EXAMPLE = Path.of("../examples/browser-study");

    @TempDir
    static Path folder;

    @BeforeAll
    static void runTheTrial() throws IOException {
        try (Stream<Path> files = Files.list(EXAMPLE)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.copy(file, folder.resolve(file.getFileName().toString()));
            }
        }
        Path trial = SmallStudy.write(folder, """
                population:
                  phantom: cylinder
                  patients: 4
                  training: 4
                  voxel_mm: 6
                  lesions: {per_patient: 1, diameter_mm: [14, 18], suv: 40, axial_reach_mm: 35}
                scan: {scanner: scanner.yaml, true_counts: 100k, realizations: 1}
                methods:
                  osem: {reconstruct: {iterations: 2, subsets: 4}}
                  smoothed: {from: osem, gaussian: {fwhm_mm: 8}}
                tasks: {detect: {}}
                """);
        merit("trial", trial, "--out", folder.resolve("out"), "--save-images", "--json")
                .json();
    }

    @Test
    void theWholeTrialIsValid() {
        assertThat(StudyFile.read(EXAMPLE.resolve("trial.yaml"), null, null).warnings())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"afc, proportion_correct", "roc, auc", "lroc, alroc", "froc, wafroc", "eroc, eroc_area"})
    void eachStudyGoesFromItsFileToADryRunsReport(String paradigm, String figure) throws IOException {
        Path data = folder.resolve("data");
        merit("study", "create", folder.resolve(paradigm + ".yaml"), "--data", data, "--json")
                .json();
        JsonNode report = merit(
                        "study",
                        "simulate",
                        "example-" + paradigm,
                        "--readers",
                        2,
                        "--method-auc",
                        "smoothed=0.9",
                        "--data",
                        data,
                        "--json")
                .json();
        assertThat(report.at("/tables/figures").findValuesAsText("method")).containsOnly("osem", "smoothed");
        assertThat(report.at("/tables/figures/0/figure").asText()).isEqualTo(figure);
        assertThat(report.at("/settings/scripted").asBoolean()).isTrue();
    }

    @Test
    void theTrialsLesionsLieOnTheHottestVoxelsOfTheServedImages() throws IOException {
        Path data = folder.resolve("served");
        merit("study", "create", folder.resolve("lroc.yaml"), "--data", data, "--json")
                .json();
        Map<String, Volume> served = new HashMap<>();
        try (Store store = Store.open(data);
                ReaderApp app = ReaderApp.start(store, ServerOptions.loopback(0), name -> Optional.empty())) {
            Invitation invited = store.readers().invite("example-lroc", ScriptedReader.name(1), true);
            Path file = folder.resolve("served.nii");
            Seat seat = new HttpSeat(invited.link(app.address()), (address, bytes) -> {
                OutputFiles.write(file, out -> out.write(bytes));
                served.put(InputFiles.sha256(file), ImageFiles.read(file));
            });
            new ScriptedReader(store, new Skill(0.8), new Seed(1)).read(invited.reader(), seat);
            List<Item> diseased = store.studies().items("example-lroc").stream()
                    .filter(item -> item.diseased()
                            && served.containsKey(item.images().get(0).image()))
                    .toList();
            // Two test patients under both methods, and two training patients under one.
            assertThat(diseased).hasSize(6);
            for (Item item : diseased) {
                Shown shown = item.images().get(0);
                Volume image = Objects.requireNonNull(served.get(shown.image()));
                Vec3 off = image.grid()
                        .indexOf(shown.toDisplay(item.lesions().get(0).centreMm()))
                        .minus(hottest(image));
                assertThat(List.of(off.x(), off.y(), off.z()))
                        .as(item.caseId())
                        .allMatch(voxels -> Math.abs(voxels) <= 1);
            }
        }
    }

    private static Vec3 hottest(Volume image) {
        int at = IntStream.range(0, image.values().length)
                .boxed()
                .max(Comparator.comparing(n -> image.values()[n]))
                .orElseThrow();
        int row = at / image.grid().nx();
        int slice = row / image.grid().ny();
        return new Vec3(at % image.grid().nx(), row % image.grid().ny(), slice);
    }
}
