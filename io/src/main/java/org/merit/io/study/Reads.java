package org.merit.io.study;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.merit.stats.study.Case;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.Reading;

/** Walks through a study for writing. */
public final class Reads {
    private Reads() {}

    /** One case, by its number, as one reader read it under one method. */
    interface Visitor {
        void visit(String method, String reader, Reading reading, int k);
    }

    /** Visits all that was read: by reader, then method, then case. */
    static void each(ReaderStudy study, Visitor visitor) {
        for (int reader = 0; reader < study.readers().size(); reader++) {
            for (int method = 0; method < study.methods().size(); method++) {
                Reading reading = study.reading(method, reader);
                for (int k = 0; k < study.cases().size(); k++) {
                    if (reading.read(k)) {
                        visitor.visit(
                                study.methods().get(method), study.readers().get(reader), reading, k);
                    }
                }
            }
        }
    }

    /** Gives the lesion and the rating of each of a case's marks. A false mark's lesion is the empty text. */
    public static void marks(Reading reading, int k, BiConsumer<String, Double> sink) {
        for (int mark = reading.firstMark(k); mark < reading.firstMark(k + 1); mark++) {
            sink.accept("", reading.falseMark(mark));
        }
        int number = reading.cases().firstLesion(k);
        for (Case.Lesion lesion : reading.cases().all().get(k).lesions()) {
            double rating = reading.lesionRating(number++);
            if (rating != Reading.UNMARKED) {
                sink.accept(lesion.id(), rating);
            }
        }
    }

    /** The cases on which a reading has a mark. */
    static BitSet marked(Reading reading) {
        BitSet marked = new BitSet();
        for (int k = 0; k < reading.cases().size(); k++) {
            marked.set(k, reading.rating(k) != Reading.UNMARKED);
        }
        return marked;
    }

    /** Who read a case: each group of readers, with the methods under which just they read it. */
    static Map<List<String>, List<String>> groups(ReaderStudy study, int k) {
        Map<List<String>, List<String>> groups = new LinkedHashMap<>();
        for (int method = 0; method < study.methods().size(); method++) {
            List<String> readers = new ArrayList<>();
            for (int reader = 0; reader < study.readers().size(); reader++) {
                if (study.reading(method, reader).read(k)) {
                    readers.add(study.readers().get(reader));
                }
            }
            if (!readers.isEmpty()) {
                groups.computeIfAbsent(readers, key -> new ArrayList<>())
                        .add(study.methods().get(method));
            }
        }
        return groups;
    }
}
