package org.merit.io.listmode;

import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.merit.core.Progress;
import org.merit.pet.events.Addresses;
import org.merit.pet.events.Census;
import org.merit.pet.events.Events;

/** A file of events. Reading it refuses, with the file's name, one that is cut within a word or has a bad address. */
public sealed interface ListFile extends Events permits EventFile, PetlinkFile {
    /** Takes a list's words, and is then told what they added up to. */
    interface Writer extends Events.Sink {
        void finish(Census written);
    }

    /** Its name for people, such as "32-bit PETLINK". */
    String format();

    /** The files on disk, with the one that holds the words last. */
    List<Path> files();

    Addresses addresses();

    /** The time from one mark to the next. */
    long intervalMs();

    int wordBytes();

    /** How many words it should have. */
    long expectedWords();

    /** The activity at injection, if it is recorded. */
    OptionalDouble activityMBq();

    /** Counts its words, and warns of what they and its header disagree on. */
    Census census(Progress progress, Consumer<String> warnings);

    /**
     * Starts a file of the same kind, for a fraction of these events.
     *
     * @param file where {@code out} leads; a header goes beside it
     */
    Writer thinned(double fraction, OutputStream out, Path file);

    /** The same words, telling how far they have come. */
    default Events watched(String stage, Progress progress) {
        return sink -> {
            double all = (double) Math.max(1, expectedWords());
            long[] done = {0};
            read((words, length) -> {
                sink.accept(words, length);
                done[0] += length;
                progress.update(stage, Math.min(1, done[0] / all));
            });
        };
    }
}
