package org.merit.core;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/** The start of a random stream. Streams are derived by name, so none depends on the order of work. */
public record Seed(long value) {
    /** An independent seed for the named purpose: the first 64 bits of SHA-256 of this seed and the name. */
    public Seed derive(String name) {
        try {
            byte[] text = (value + "/" + name).getBytes(StandardCharsets.UTF_8);
            return new Seed(ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(text))
                    .getLong());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }

    public Seed derive(String name, long number) {
        return derive(name + "/" + number);
    }

    /** A fresh generator, which gives the same numbers on every JDK. */
    public UniformRandomProvider random() {
        return RandomSource.L64_X128_MIX.create(value);
    }
}
