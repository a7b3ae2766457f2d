package org.merit.reader.organiser;

import io.javalin.http.NotFoundResponse;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** The uploads under way. Originals may carry patients' names, so none outlives its use, a day's work or the server. */
final class Uploads implements AutoCloseable {
    static final Duration KEPT = Duration.ofHours(8);

    private final Path root;
    private final UploadLimits limits;
    private final Clock clock;
    private final Map<String, Upload> open = new ConcurrentHashMap<>();

    /** Also removes what a server that was killed left behind. */
    Uploads(Path root, UploadLimits limits, Clock clock) {
        this.root = root.toAbsolutePath().normalize();
        this.limits = limits;
        this.clock = clock;
        Folders.remove(this.root);
    }

    UploadLimits limits() {
        return limits;
    }

    static String newId() {
        return UUID.randomUUID().toString();
    }

    /** An id that is not known gets an empty upload, so that a form may outlive its files and lose nothing else. */
    Upload get(String id) {
        if (!id.matches("[0-9a-f-]{36}")) {
            throw new NotFoundResponse();
        }
        Upload upload = open.computeIfAbsent(id, key -> new Upload(key, root.resolve(key), limits, clock.instant()));
        upload.touch(clock.instant());
        return upload;
    }

    List<Upload> withFiles() {
        return open.values().stream()
                .filter(upload -> upload.contents().files() > 0)
                .sorted(Comparator.comparing(Upload::touched))
                .toList();
    }

    void removeStale() {
        Instant oldest = clock.instant().minus(KEPT);
        for (Upload upload : List.copyOf(open.values())) {
            if (upload.touched().isBefore(oldest) && !upload.busy()) {
                upload.clear();
                open.remove(upload.id());
            }
        }
    }

    @Override
    public void close() {
        Folders.remove(root);
    }
}
