package org.merit.workflow.observer;

import org.jspecify.annotations.Nullable;
import org.merit.stats.study.ReaderStudy;
import org.merit.workflow.comparison.Prose;

/** Tells the readings of the sampled readers from those of an algorithm, which is a reader or else a method. */
record Roles(ReaderStudy study, @Nullable String algorithm) {
    /** A reading in words, by its place in the study's list. */
    static String label(ReaderStudy study, int cell) {
        int readers = study.readers().size();
        return Prose.named("reader", study.readers().get(cell % readers)) + " under "
                + Prose.named("method", study.methods().get(cell / readers));
    }

    boolean isReader(int method, int reader) {
        return study.reading(method, reader).readCount() > 0 && !isAlgorithm(method, reader);
    }

    boolean isAlgorithm(int method, int reader) {
        if (algorithm == null || study.reading(method, reader).readCount() == 0) {
            return false;
        }
        return algorithm.equals(
                study.readers().contains(algorithm)
                        ? study.readers().get(reader)
                        : study.methods().get(method));
    }
}
