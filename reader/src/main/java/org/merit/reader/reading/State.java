package org.merit.reader.reading;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.image.Vec3;
import org.merit.reader.design.Block;
import org.merit.reader.design.Design;
import org.merit.reader.design.Display;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Measurement;
import org.merit.reader.design.Scale;
import org.merit.reader.design.Task;

/**
 * All that a reader is told between answers.
 *
 * @param resumeAt when a washout ends, as an ISO instant
 * @param next the case after the current one, to be loaded ahead
 */
public record State(
        Brief study,
        Status status,
        @Nullable String resumeAt,
        Progress progress,
        @Nullable Case current,
        @Nullable Case next) {
    /** Where a reader stands. */
    public enum Status {
        INSTRUCTIONS,
        READING,
        WASHOUT,
        DONE,
        CLOSED
    }

    /** The part of a study's design that readers may know. */
    public record Brief(
            String title, String instructions, Question task, Display display, int breakAfterMin, boolean preview) {
        static Brief of(Design design, boolean preview) {
            return new Brief(
                    design.title(),
                    design.instructions(),
                    Question.of(design.task()),
                    design.display(),
                    design.plan().breakAfterMin(),
                    preview);
        }
    }

    /** A {@link Task} without the way that it is scored. */
    public record Question(
            Kind kind,
            String question,
            Scale scale,
            int alternatives,
            boolean box,
            @Nullable Quantity measurement,
            boolean comments) {
        static Question of(Task task) {
            Measurement measurement = task.measurement();
            return new Question(
                    task.kind(),
                    task.question(),
                    task.scale(),
                    task.alternatives(),
                    task.box(),
                    measurement == null ? null : new Quantity(measurement.name()),
                    task.comments());
        }
    }

    /** What is measured with each mark. */
    public record Quantity(String name) {}

    /**
     * How far a reader has come.
     *
     * @param session 0 in training
     * @param number of the current case within its session, from 1
     * @param of the cases in that session
     */
    public record Progress(Block block, int session, int sessions, int number, int of, int answered, int total) {}

    /** One screen, with its images from the left. The key is random, and differs between readers. */
    public record Case(String key, List<Image> images) {}

    /** Where to fetch an image, and where its view opens. */
    public record Image(String url, @Nullable String ctUrl, Vec3 focusMm) {}
}
