package org.merit.io.network;

import java.nio.file.Path;
import java.util.List;

/** A function from one tensor to another. It is safe to call from several threads, and runs on the caller's alone. */
public interface Network {
    /** The declared shape of its input: negative where any size will do, and empty if none is declared. */
    long[] inputShape();

    /** @throws InputException if the network cannot take this input */
    Tensor run(Tensor input);

    /** The files, other than its own, that hold its weights. */
    List<Path> weightFiles();

    /** The name and version of what runs it. */
    String runtime();

    /** The service through which an add-on reads its format. */
    interface Reader {
        /** @throws InputException unless the file holds a network with one float32 input and one such output */
        Network read(Path file);
    }
}
