package org.merit.io.study;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.merit.io.OutputFiles;
import org.merit.io.table.Digits;
import org.merit.stats.study.Cases;
import org.merit.stats.study.ReaderStudy;

/** Writes OR-DBM's .lrc files. */
final class LrcWriter {
    private LrcWriter() {}

    static void write(ReaderStudy study, Path file, Capacity capacity) {
        capacity.require(study.fullyCrossed(), "a study in which some cases were not read by all");
        capacity.requireIds(
                capacity.readersAndMethods(),
                id -> id.chars().noneMatch(letter -> letter == '"' || letter < ' '),
                "it has a quotation mark or a line break");
        capacity.requireIds(
                study.readers().stream(),
                id -> !LrcReader.isMark(id, '*') && !LrcReader.isMark(id, '#'),
                "* ends a block and # the file");
        Cases cases = study.cases();
        if (IntStream.range(0, cases.size())
                .anyMatch(k -> !cases.all().get(k).id().equals(String.valueOf(k + 1))
                        || cases.diseased(k) != (k >= cases.normalCount()))) {
            capacity.warn("this format has no case ids. The cases will be read as 1, 2 and so on, normal ones first.");
        }
        OutputFiles.write(file, bytes -> {
            try (Writer out = new OutputStreamWriter(bytes, StandardCharsets.UTF_8)) {
                out.write("Reader study written by Merit\n");
                for (int reader = 0; reader < study.readers().size(); reader++) {
                    out.write(study.readers().get(reader) + "\n");
                    if (reader == 0) {
                        out.write("   \"" + String.join("\"   \"", study.methods()) + "\"\n");
                        out.write("   L".repeat(study.methods().size()) + "\n");
                    }
                    block(out, study, reader, false);
                    block(out, study, reader, true);
                }
                out.write("#\n");
            }
        });
    }

    private static void block(Writer out, ReaderStudy study, int reader, boolean diseased) throws IOException {
        int count = 0;
        for (int k = 0; k < study.cases().size(); k++) {
            if (study.cases().diseased(k) == diseased) {
                for (int method = 0; method < study.methods().size(); method++) {
                    out.write("   " + Digits.exact(study.reading(method, reader).rating(k)));
                }
                out.write((diseased ? "   Abnormal Case " : "   Normal Case ") + ++count + "\n");
            }
        }
        out.write("*\n");
    }
}
