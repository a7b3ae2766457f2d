package org.merit.reader.store;

import java.io.File;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Arrays;
import java.util.Objects;

/** A store whose disk has room for only so many bytes of images. */
public final class SmallDisk {
    private SmallDisk() {}

    public static Store open(Path data, long bytes) {
        return Store.open(data, Clock.systemUTC(), () -> Room.RESERVE_BYTES + bytes - stored(data));
    }

    /** The bytes of a data folder's images. */
    public static long stored(Path data) {
        return Arrays.stream(
                        Objects.requireNonNull(data.resolve("images").toFile().listFiles()))
                .mapToLong(File::length)
                .sum();
    }
}
