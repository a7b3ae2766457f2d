package org.merit.io.study;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.merit.core.ObserverReference;
import org.merit.core.SharedData;
import org.merit.stats.study.ReaderStudy;

class ReferenceStudiesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource("org.merit.core.ObserverReference#all")
    void originalsAndShuffledRowsGiveTheTidyStudy(ObserverReference reference) throws IOException {
        Studies studies = new Studies(folder);
        Path truth = reference.truth();
        ReaderStudy tidy = studies.read(reference.tidy(), truth);
        JsonNode expected = reference.expected().path("study");
        assertEquals(
                expected.path("paradigm").asText().toUpperCase(Locale.ROOT),
                tidy.paradigm().name());
        assertEquals(expected.path("fullyCrossed").asBoolean(), tidy.fullyCrossed());
        assertEquals(expected.path("readers").size(), tidy.readers().size());
        assertEquals(expected.path("modalities").size(), tidy.methods().size());
        Studies.assertSame(tidy, studies.read(shuffled(reference.tidy()), truth == null ? null : shuffled(truth)));
        for (Path original : reference.originals()) {
            ReaderStudy study = studies.read(original, null);
            assertEquals(tidy.paradigm(), study.paradigm());
            assertEquals(Studies.marks(tidy), Studies.marks(study), original.toString());
            for (int lesion = 0; lesion < tidy.cases().lesionCount(); lesion++) {
                // The tidy weights were scaled, and then printed to 15 digits.
                assertEquals(tidy.cases().weight(lesion), study.cases().weight(lesion), 1e-14);
            }
        }
        assertEquals(List.of(), studies.warnings);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', quoteCharacter = '`', textBlock = """
            duplicate-truth-row > sheet 'TRUTH', row 7: duplicate truth: lesion '1' of case '71' is also in row 6
            empty-truth-cell > sheet 'TRUTH', row 5: the column 'Weight' is empty
            mark-on-unknown-lesion > sheet 'TP', row 7: unknown case '0'
            no-truth-sheet > there is no Truth sheet among 'FP', 'TRUTH1', 'TP'
            weights-not-one > row 5: the lesion weights of case '70' sum to 0.5
            """)
    void malformedWorkbooksAreRefusedByCause(String name, String cause) {
        Path file = SharedData.path("reference/observer/malformed/" + name + ".xlsx");
        Studies.assertRefused(cause, () -> new Studies(folder).read(file, null));
    }

    private Path shuffled(Path file) throws IOException {
        List<String> lines = new ArrayList<>(Files.readAllLines(file));
        Collections.shuffle(lines.subList(1, lines.size()), new Random(1));
        return Files.write(folder.resolve(file.getFileName()), lines);
    }
}
