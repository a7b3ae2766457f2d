package org.merit.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Facts about this build of Merit. */
public final class Product {
    /** Such as "0.1.0". */
    public static final String VERSION = readVersion();

    private Product() {}

    private static String readVersion() {
        try (InputStream in = Product.class.getResourceAsStream("version.txt")) {
            return new String(Objects.requireNonNull(in).readAllBytes(), StandardCharsets.UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
