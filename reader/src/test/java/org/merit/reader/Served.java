package org.merit.reader;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.merit.core.image.Vec3;
import org.merit.reader.design.Answer;
import org.merit.reader.design.Kind;
import org.merit.reader.store.Invitation;
import org.merit.reader.store.SampleStudies;
import org.merit.reader.store.Store;
import org.merit.reader.web.ServerOptions;
import org.merit.reader.web.Viewer;

/** A store with the whole app on it, and a clock that only a test moves. */
final class Served implements AutoCloseable {
    static final Viewer PAGE = name ->
            Optional.of("<!doctype html>".getBytes(StandardCharsets.UTF_8)).filter(bytes -> name.equals("read.html"));

    final TestClock clock = new TestClock();
    final Store store;
    final ReaderApp app;
    final Wire wire;

    Served(Path data) {
        store = Store.open(data, clock);
        app = ReaderApp.start(store, ServerOptions.loopback(0), PAGE);
        wire = Wire.to(app.port());
    }

    String study(Kind kind, int methods, int training, int test) {
        return store.studies()
                .create(SampleStudies.draft(store, kind, methods, training, test))
                .id();
    }

    Invitation invite(String study, String name) {
        return store.readers().invite(study, name, true);
    }

    /** An answer that fits a sample study. */
    static Answer answer(Kind kind, int rating) {
        return kind.marked()
                ? new Answer(null, null, List.of(new Answer.Mark(Vec3.ZERO, rating, null)), null, "", 900)
                : new Answer(kind == Kind.AFC ? 0 : null, rating, List.of(), null, "", 900);
    }

    @Override
    public void close() {
        app.close();
        store.close();
    }
}
