package org.merit.io.study;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.io.OutputFiles;
import org.merit.io.table.Digits;
import org.merit.stats.study.ReaderStudy;

/** Reads studies from text, and spells them out so that two can be compared to the bit. */
final class Studies {
    final List<String> warnings = new ArrayList<>();
    private final Path folder;

    Studies(Path folder) {
        this.folder = folder;
    }

    /** A file whose lines have / between them. */
    Path file(String name, String lines) {
        Path file = folder.resolve(name);
        OutputFiles.writeText(file, lines.replace('/', '\n') + "\n");
        return file;
    }

    ReaderStudy read(Path file, @Nullable Path truth) {
        return StudyFiles.read(file, truth, StudyOptions.ANY, warnings::add);
    }

    ReaderStudy tidy(String ratings, @Nullable String truth) {
        return read(file("ratings.csv", ratings), truth == null ? null : file("truth.csv", truth));
    }

    ReaderStudy throughFile(ReaderStudy study, String name, StudyFormat format) {
        List<Path> files = StudyFiles.write(study, folder.resolve(name), format, List.of(), warnings::add);
        return read(files.get(0), files.size() > 1 ? files.get(1) : null);
    }

    /** Each read case as method:reader:case, with false marks as =rating and lesions as id=rating. */
    static String marks(ReaderStudy study) {
        StringBuilder text = new StringBuilder();
        Reads.each(study, (method, reader, reading, k) -> {
            text.append(' ')
                    .append(String.join(
                            ":", method, reader, study.cases().all().get(k).id()));
            Reads.marks(
                    reading,
                    k,
                    (lesion, rating) ->
                            text.append(',').append(lesion).append('=').append(Digits.exact(rating)));
        });
        return text.toString().strip();
    }

    static void assertSame(ReaderStudy expected, ReaderStudy actual) {
        assertEquals(expected.paradigm(), actual.paradigm());
        assertEquals(expected.methods(), actual.methods());
        assertEquals(expected.readers(), actual.readers());
        assertEquals(expected.cases().all(), actual.cases().all());
        assertEquals(marks(expected), marks(actual));
    }

    static void assertRefused(String cause, org.junit.jupiter.api.function.Executable reading) {
        String message =
                String.valueOf(assertThrows(InputException.class, reading).getMessage());
        assertTrue(message.contains(cause), message);
    }
}
