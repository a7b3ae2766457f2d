package org.merit.trial.method;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.merit.core.InputException;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;

/** The files that decide what a method does. An edit during the run would mix two methods under the first one's key. */
final class WatchedFiles {
    private final List<Result.Input> files;

    /** The size and time at which each file last had its first content, which spares reading large weights again. */
    private final Map<Path, List<Long>> stamps = new ConcurrentHashMap<>();

    WatchedFiles(List<Result.Input> files) {
        this.files = List.copyOf(files);
    }

    List<String> sha256() {
        return files.stream().map(Result.Input::sha256).toList();
    }

    void requireUnchanged() {
        for (Result.Input file : files) {
            Path path = Path.of(file.path());
            List<Long> stamp = List.of(path.toFile().length(), path.toFile().lastModified());
            if (!stamp.equals(stamps.get(path)) && !InputFiles.sha256(path).equals(file.sha256())) {
                throw new InputException(
                        path + " changed during the trial. Run it again: the other methods' work is kept.");
            }
            stamps.put(path, stamp);
        }
    }
}
