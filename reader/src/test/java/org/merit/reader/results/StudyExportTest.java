package org.merit.reader.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.merit.reader.results.Sittings.byChance;
import static org.merit.reader.results.Sittings.marked;
import static org.merit.reader.results.Sittings.number;
import static org.merit.reader.results.Sittings.read;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.InputException;
import org.merit.core.image.Vec3;
import org.merit.core.result.Result;
import org.merit.io.table.InputTable;
import org.merit.io.table.Tables;
import org.merit.reader.design.Answer;
import org.merit.reader.design.Draft;
import org.merit.reader.design.Item;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Scale;
import org.merit.reader.design.Task;
import org.merit.reader.store.Reader;
import org.merit.report.Report;

class StudyExportTest extends StoreTestBase {
    @Test
    void marksAreInThePatientsFrame(@TempDir Path out) throws IOException {
        String id = create(draft(Kind.FROC, 1, 0, 2));
        read(
                store,
                id,
                "A",
                (item, slot) -> item.diseased() ? marked(new Answer.Mark(new Vec3(1, -2.5, 3), 4, null)) : marked());
        StudyExport.write(store, id, out);
        // The first case's centre is at (11, -23, 305).
        assertThat(out.resolve("marks.csv")).hasContent("""
                reader,method,case,x_mm,y_mm,z_mm,rating
                A,method-a,case-1,12,-25.5,308,4
                A,method-a,case-2,,,,unmarked
                """);
        assertThat(Files.readString(out.resolve("answer-marks.csv"))).contains(",case-1,12,-25.5,308,4,,\n");
        assertThat(Files.readString(out.resolve("truth.csv")))
                .startsWith("case,lesion,weight,x_mm,y_mm,z_mm,readers,methods\ncase-1,1,1,-3,-10.5,296,A,method-a\n");
    }

    @Test
    void boxesAreInThePatientsFrameAndTextStaysText(@TempDir Path out) throws IOException {
        Draft draft = draft(Kind.ROC, 1, 0, 2);
        String id = create(
                Sittings.with(draft, new Task(Kind.ROC, "?", new Scale(0, 100, "", ""), 1, true, 10, null, true)));
        String comment = "=HYPERLINK(\"x\"),\n@SUM(1) <script>alert(1)</script>";
        Answer.Box box = new Answer.Box(new Vec3(4, -1, 6), new Vec3(-2, 5, 0));
        read(
                store,
                id,
                "+1, <b>",
                (item, slot) -> new Answer(null, 10, List.of(), item.diseased() ? box : null, comment, 1500));
        StudyExport.write(store, id, out);
        assertThat(Files.readString(out.resolve("answers.csv")))
                .contains("\"'+1, <b>\",0,test,1,")
                .contains(
                        ",case-1,patient-case-1,1,10,9,15,-24,-18,305,311,2026-03-02T09:00:00Z,1.5,\"'=HYPERLINK(\"\"x\"\"),\n'@SUM(1)");
        Result result = analyze(id);
        assertThat(column(result.table("comments"), "comment")).containsExactly(comment, comment);
        Report.write(result, out.resolve("report"));
        assertThat(Files.readString(out.resolve("report/report.html")))
                .contains("&lt;script&gt;alert")
                .doesNotContain("<script>alert", "+1, <b>");
    }

    @Test
    void theLogTellsPlacesFromImagesAndPatientsAreKept(@TempDir Path out) {
        String id = create(Sittings.each(
                draft(Kind.AFC, 1, 2, 4),
                item -> new Item(
                        item.caseId(),
                        item.method(),
                        item.block() + "-" + (number(item) + 1) / 2,
                        item.block(),
                        item.images(),
                        true,
                        item.lesions())));
        read(store, id, "A", (item, slot) -> Sittings.chose(0, 2));
        StudyExport.write(store, id, out);
        InputTable log = Tables.read(out.resolve("answers.csv"));
        assertThat(log.column("block").texts()).containsExactly("training", "training", "test", "test", "test", "test");
        assertThat(log.column("order").numbers()).containsExactly(1, 2, 3, 4, 5, 6);
        for (int row = 0; row < log.size(); row++) {
            int from = row;
            assertThat(Stream.of("images_from_left", "right_place", "chosen_place", "chosen_image", "correct")
                            .map(name -> log.column(name).filled(from))
                            .collect(Collectors.joining("|")))
                    .isIn("1 2|1|1|1|1", "2 1|2|1|2|0");
        }
        assertThat(Tables.read(out.resolve("choices.csv")).column("patient").texts())
                .containsExactly("TEST-1", "TEST-1", "TEST-2", "TEST-2");
    }

    @Test
    void anEarlierExportIsReplacedButNothingElse(@TempDir Path out) throws IOException {
        String id = create(draft(Kind.AFC, 1, 0, 4));
        Reader reader = read(store, store.readers().invite(id, "A", false).reader(), 3, byChance(Kind.AFC, 1));
        Files.writeString(out.resolve("readers.csv"), "mine");
        assertThatThrownBy(() -> StudyExport.write(store, id, out))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("readers.csv");
        assertThat(out.toFile().list()).containsExactly("readers.csv");

        Path folder = out.resolve("tables");
        assertThat(StudyExport.write(store, id, folder))
                .contains(folder.resolve("interim-choices.csv"))
                .doesNotContain(folder.resolve("choices.csv"));
        read(store, reader, 1, byChance(Kind.AFC, 1));
        StudyExport.write(store, id, folder);
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("README.txt", "choices.csv", "answers.csv", "readers.csv", "design.json");
    }

    @Test
    void theZipHoldsTheSameFiles(@TempDir Path out) throws IOException {
        String id = create(Sittings.measuring(draft(Kind.LROC, 1, 0, 2), "one"));
        read(store, id, "A", byChance(Kind.LROC, 1));
        List<Path> files = StudyExport.write(store, id, out);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        StudyExport.zip(store, id, bytes);
        List<Path> zipped = new ArrayList<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                zipped.add(out.resolve(entry.getName()));
                assertThat(out.resolve(entry.getName())).hasBinaryContent(zip.readAllBytes());
            }
        }
        assertThat(zipped).isEqualTo(files);
    }
}
