package org.merit.trial.cache;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.merit.core.image.Volume;

/** The SHA-256 of everything that decides a result, bar Merit's own code: each {@link Build} has a cache to itself. */
public record Key(String hex) {
    /** What every other key is derived from. */
    public static final Key ROOT = new Key("");

    /** The key of something that also depends on {@code settings}: text, numbers, records, lists and maps. */
    public Key with(String name, @Nullable Object settings) {
        return of(digest -> digest.update(Codec.toJson(Arrays.asList(hex, name, settings))));
    }

    /** The key of something that also depends on an image's grid and values. */
    public Key withImage(String name, Volume image) {
        float[] values = image.values();
        int row = image.grid().nx();
        ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * row);
        Key content = of(digest -> {
            for (int start = 0; start < values.length; start += row) {
                bytes.asFloatBuffer().put(values, start, row);
                digest.update(bytes.array());
            }
        });
        return with(name, List.of(image.grid(), image.unit(), content));
    }

    /** The key of one part of this result. */
    public Key part(String name) {
        return with("part", name);
    }

    private static Key of(Consumer<MessageDigest> content) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            content.accept(digest);
            return new Key(HexFormat.of().formatHex(digest.digest()));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}
