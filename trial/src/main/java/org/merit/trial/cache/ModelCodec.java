package org.merit.trial.cache;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.merit.io.FileFaults;
import org.merit.io.OutputFiles;
import org.merit.io.ScratchFolder;
import org.merit.io.iqt.IqtFiles;
import org.merit.learn.iqt.IqtModel;

/** A model as the bytes of its own file, which holds every number in full. */
final class ModelCodec {
    private ModelCodec() {}

    static byte[] toBytes(IqtModel model) {
        try (ScratchFolder scratch = new ScratchFolder()) {
            Path file = scratch.file("model.json");
            IqtFiles.write(file, model, null);
            try {
                return Files.readAllBytes(file);
            } catch (IOException e) {
                throw FileFaults.reading(file, e);
            }
        }
    }

    static IqtModel fromBytes(byte[] bytes) {
        try (ScratchFolder scratch = new ScratchFolder()) {
            Path file = scratch.file("model.json");
            OutputFiles.write(file, out -> out.write(bytes));
            return IqtFiles.read(file).at(null).model();
        }
    }
}
