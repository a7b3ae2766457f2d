package org.merit.reader.reading;

import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.merit.core.image.Vec3;
import org.merit.reader.design.Answer;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Scale;
import org.merit.reader.design.Task;

/** Whether an answer fits its task. It never sees the truth, so no refusal can tell of it. */
final class AnswerCheck {
    static final int MOST_MARKS = 100;
    static final int LONGEST_COMMENT = 2000;
    static final long LONGEST_READING_MS = Duration.ofDays(7).toMillis();

    /** Wider than any voxel, so that a click on the outermost one is inside. */
    static final double MARGIN_MM = 25;

    private AnswerCheck() {}

    /** @param inside whether a position is on the image */
    static void check(Task task, Answer answer, Predicate<Vec3> inside) {
        Integer choice = answer.choice();
        if (task.kind() == Kind.AFC) {
            require(
                    choice != null && choice >= 0 && choice < task.alternatives(),
                    "Choose one of the " + task.alternatives() + " images.");
        } else {
            require(choice == null, "This study takes no choice.");
        }
        if (task.kind().marked()) {
            require(answer.rating() == null, "Rate each mark, not the case.");
            checkMarks(task, answer.marks(), inside);
        } else {
            checkRating(task.scale(), answer.rating());
            require(answer.marks().isEmpty(), "This study takes no marks.");
        }
        Answer.Box box = answer.box();
        if (box != null) {
            require(task.box(), "This study takes no box.");
            require(
                    inside.test(box.fromMm()) && inside.test(box.toMm()),
                    "The box reaches outside the image. Draw it again.");
        }
        require(task.comments() || answer.comment().isEmpty(), "This study takes no comments.");
        require(
                answer.comment().length() <= LONGEST_COMMENT,
                "Shorten the comment to " + LONGEST_COMMENT + " characters.");
        require(
                answer.comment().codePoints().allMatch(AnswerCheck::isText),
                "The comment holds a character that is not text. Type it again.");
        require(
                answer.readingMs() >= 0 && answer.readingMs() <= LONGEST_READING_MS,
                "The reading time must be from 0 to 7 days. Reload the page.");
    }

    private static void checkMarks(Task task, List<Answer.Mark> marks, Predicate<Vec3> inside) {
        require(task.kind() != Kind.LROC || marks.size() == 1, "Place exactly one mark.");
        require(marks.size() <= MOST_MARKS, "Place at most " + MOST_MARKS + " marks.");
        for (Answer.Mark mark : marks) {
            checkRating(task.scale(), mark.rating());
            require(inside.test(mark.positionMm()), "A mark is outside the image. Move or delete it.");
            Double measurement = mark.measurement();
            if (task.measurement() == null) {
                require(measurement == null, "This study takes no measurements.");
            } else {
                require(measurement != null && Double.isFinite(measurement), "Give a measurement with each mark.");
            }
        }
    }

    private static void checkRating(Scale scale, @Nullable Integer rating) {
        require(
                rating != null && scale.holds(rating),
                "Give a rating from " + scale.lowest() + " to " + scale.highest() + ".");
    }

    /** Half a surrogate pair, or a NUL, would not come back from storage as it was sent. */
    private static boolean isText(int codePoint) {
        return codePoint != 0 && Character.getType(codePoint) != Character.SURROGATE;
    }

    private static void require(boolean holds, String mend) {
        if (!holds) {
            throw new Refusal(Refusal.Reason.INVALID, mend);
        }
    }
}
