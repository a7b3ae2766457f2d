package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.io.image.ImageFiles;
import org.merit.reader.design.Draft;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Plan;
import org.merit.reader.results.Sittings;
import org.merit.reader.store.SampleStudies;
import org.merit.reader.store.Store;
import picocli.CommandLine.Command;

class StudyCommandTest {
    @TempDir
    Path folder = Path.of("");

    private Run study(Object... args) {
        return Run.merit(Stream.of(List.of("study"), List.of(args), List.of("--data", folder.resolve("data")))
                .flatMap(List::stream)
                .toArray());
    }

    @ParameterizedTest
    @CsvSource({"AFC, 1, false", "ROC, 2, false", "LROC, 1, false", "FROC, 2, false", "FROC, 1, true"})
    void theReportEqualsTheCommandOfTheReadme(Kind kind, int groups, boolean measured) throws IOException {
        String id;
        try (Store store = Store.open(folder.resolve("data"))) {
            Draft draft = SampleStudies.with(SampleStudies.draft(store, kind, 2, 1, 8), new Plan(5, groups, 0, 40));
            id = store.studies()
                    .create(measured ? Sittings.measuring(draft, "relative-within(0.2)") : draft)
                    .id();
            for (String name : measured
                    ? List.of("NA", "=B1", "007", "Z\u00f6e \"Z\"")
                    : List.of("Lee, A", "1,5", "'@x", "c(1)")) {
                Sittings.read(store, id, name, Sittings.byChance(kind, name.hashCode()));
            }
        }
        Path tables = folder.resolve("tables");
        assertThat(study("export", id, "-o", tables).code()).isZero();
        Run own = study("analyze", id, "--reference", "method-a", "--json");
        assertThat(own.out()).doesNotContain(System.getProperty("java.io.tmpdir"));
        List<String> commands = Files.readAllLines(tables.resolve("README.txt")).stream()
                .filter(line -> line.startsWith("    merit "))
                .toList();
        assertThat(commands).hasSize(measured ? 2 : 1);
        for (String command : commands) {
            Stream<String> words = Stream.of(command.strip()
                            .replaceAll("^merit |'| --out .*", "")
                            .split(" ", -1))
                    .map(word -> word.endsWith(".csv") ? tables.resolve(word).toString() : word);
            JsonNode plain = Run.merit(Stream.concat(words, Stream.of("--reference", "method-a", "--json"))
                            .toArray())
                    .json();
            String prefix = command.equals(commands.get(0)) ? "" : "marks_";
            JsonNode found = own.json();
            assertThat(plain.get("tables").get("differences")).hasSize(1);
            plain.get("tables")
                    .properties()
                    .forEach(table -> assertThat(found.get("tables").get(prefix + table.getKey()))
                            .isEqualTo(table.getValue()));
            assertThat(found.get("inputs").findValues("sha256"))
                    .containsAll(plain.get("inputs").findValues("sha256"));
            assertThat(found.get("warnings").size())
                    .isGreaterThanOrEqualTo(plain.get("warnings").size());
        }
    }

    @Test
    void aStudyGoesFromItsFileToABackup() throws IOException {
        String id = study("create", studyFile("First"), "--json")
                .json()
                .at("/settings/study")
                .asText();
        assertThat(study("update", id, studyFile("Second")).out()).startsWith("Second");
        String link = study("invite", id, "A", "B", "--url", "https://merit.example.org/", "--json")
                .json()
                .at("/tables/links/0/link")
                .asText();
        assertThat(link).startsWith("https://merit.example.org/read#");
        assertThat(study("invite", id, "C", "a").err()).contains("nobody was invited");
        assertThat(study("invite", id, "C", "--url", "http://merit.example.org").code())
                .isEqualTo(2);
        assertThat(study("preview", id).out()).contains("http://127.0.0.1:8080/read#");
        assertThat(study("revoke", id, "B").code()).isZero();
        assertThat(study("close", id).out()).contains("it is closed");
        assertThat(study("relink", id, "A").out())
                .contains("/read#", "The study is closed")
                .doesNotContain(link.substring(link.indexOf('#')));
        assertThat(study("open", id).out()).contains("it is open");
        assertThat(study("show", id, "--json").json().at("/tables/readers").findValuesAsText("status"))
                .containsExactly("not started", "revoked");
        assertThat(study("analyze", id).err()).contains("nothing to analyse yet");

        Path zip = folder.resolve("backup.zip");
        assertThat(study("backup", "-o", zip).code()).isZero();
        assertThat(study("delete", id).code()).isZero();
        assertThat(study("list", "--json").json().at("/tables/studies")).isEmpty();
        assertThat(study("restore", zip).out()).contains("Links work as they did when the backup was written");
        assertThat(study("restore", zip, "--json")
                        .json()
                        .at("/tables/studies/0/readers")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void aMistypedFolderIsNotMade() {
        for (Run run : List.of(
                study("list"),
                study("show", "x"),
                study("invite", "x", "A"),
                study("backup", "-o", folder.resolve("b.zip")))) {
            assertThat(run.code()).isEqualTo(2);
            assertThat(run.err()).contains("not a data folder");
        }
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void thePasswordComesFromStandardInput() {
        assertThat(password("").err()).contains("empty");
        assertThat(password("short\n").err()).contains("12");
        assertThat(password("seven green lamps\r\n").out()).contains("is set").doesNotContain("lamps");
        try (Store store = Store.open(folder.resolve("data"))) {
            assertThat(store.organiser().passwordHash()).isPresent();
        }
    }

    @Test
    void everyActionHasAnExample() {
        for (Class<?> type : new StudyCommand().commands()) {
            String name = type.getAnnotation(Command.class).name();
            assertThat(Run.merit("study", name, "--help").out()).containsSubsequence("Example", "merit study " + name);
        }
    }

    private Run password(String typed) {
        InputStream usual = System.in;
        System.setIn(new ByteArrayInputStream(typed.getBytes(StandardCharsets.UTF_8)));
        try {
            return study("password");
        } finally {
            System.setIn(usual);
        }
    }

    private Path studyFile(String name) throws IOException {
        for (int n = 0; n < 2; n++) {
            Volume image = Volume.zeros(SampleStudies.GRID, Unit.SUV);
            Arrays.fill(image.values(), 1);
            image.values()[n] = 3;
            ImageFiles.write(image, folder.resolve(n + ".nii"));
        }
        Files.writeString(folder.resolve("cases.csv"), "case,image,truth\nc0,0.nii,0\nc1,1.nii,1\n");
        return Files.writeString(folder.resolve("study.yaml"), "name: " + name + "\nparadigm: roc\ncases: cases.csv\n");
    }
}
