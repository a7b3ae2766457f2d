package org.merit.stats.choice;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.merit.core.InputException;
import org.merit.stats.agreement.Categories;
import org.merit.stats.study.Case;
import org.merit.stats.study.Ids;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.Reading;
import org.merit.stats.study.StudyBuilder;

/**
 * The outcomes of forced choices, in any design.
 *
 * @param reads in which every case is diseased. A rating is positive for a correct choice and negative for a wrong one,
 *     and its size is the index of its confidence plus two, or one if it has none
 * @param levels of confidence; there may be none
 * @param banded whether the levels are bands of a finer scale
 */
public record ChoiceStudy(ReaderStudy reads, Categories levels, boolean banded) {
    /** More levels than this are too thinly filled to compare, so numbers are then grouped into {@value #BANDS} bands. */
    public static final int MOST_LEVELS = 21;

    public static final int BANDS = 10;

    /**
     * One trial.
     *
     * @param patient the case's own id, unless several trials show one patient
     * @param confidence a number or a word, or empty
     */
    public record Choice(
            String method, String reader, String caseId, String patient, boolean correct, String confidence) {}

    /** @param scale the levels of confidence from lowest to highest, or empty for those that were used */
    public static ChoiceStudy of(List<Choice> choices, List<String> scale) {
        Builder builder = new Builder(Categories.of(
                scale,
                choices.stream()
                        .map(Choice::confidence)
                        .filter(text -> !text.isEmpty())
                        .toList()));
        choices.forEach(builder::add);
        return builder.build();
    }

    /** A reader's score at each level of confidence. */
    public List<Score> byConfidence(int method, int reader) {
        Reading reading = reads.reading(method, reader);
        return scores(reading, levels.size(), k -> (int) Math.abs(reading.rating(k)) - 2);
    }

    /** A reader's score on each patient. */
    public List<Score> byPatient(int method, int reader) {
        return scores(reads.reading(method, reader), reads.cases().patientCount(), reads.cases()::patient);
    }

    private List<Score> scores(Reading reading, int groups, IntUnaryOperator groupOf) {
        Score[] scores = new Score[groups];
        Arrays.fill(scores, Score.NONE);
        for (int k = 0; k < reads.cases().size(); k++) {
            int group = reading.read(k) ? groupOf.applyAsInt(k) : -1;
            if (group >= 0) {
                scores[group] = scores[group].plus(new Score(reading.rating(k) > 0 ? 1 : 0, 1));
            }
        }
        return List.of(scores);
    }

    /** Gathers choices in any order. A fault comes from the call that caused it, so that a caller can add the row. */
    public static final class Builder {
        private final StudyBuilder reads = new StudyBuilder(Paradigm.ROC);
        private final Categories levels;
        private final boolean banded;

        public Builder(Categories given) {
            banded = given.size() > MOST_LEVELS;
            levels = banded ? given.inBands(BANDS) : given;
            if (levels.size() > MOST_LEVELS) {
                throw new InputException("there are " + levels.size() + " levels of confidence, and at most "
                        + MOST_LEVELS + " can be named. Use fewer, or give only numbers and no --scale.");
            }
        }

        public void add(Choice choice) {
            int size = choice.confidence().isEmpty() ? 1 : levels.indexOf(choice.confidence()) + 2;
            reads.add(Case.of(choice.caseId(), choice.patient(), true));
            if (reads.wasRead(choice.method(), choice.reader(), choice.caseId())) {
                throw new InputException(
                        "duplicate choice: reader " + Ids.quote(choice.reader()) + " has case "
                                + Ids.quote(choice.caseId())
                                + " twice. Remove one row, or if the case was shown again, give each showing its own case and both the same patient.");
            }
            reads.rate(choice.method(), choice.reader(), choice.caseId(), choice.correct() ? size : -size);
        }

        public ChoiceStudy build() {
            return new ChoiceStudy(reads.build(), levels, banded);
        }
    }
}
