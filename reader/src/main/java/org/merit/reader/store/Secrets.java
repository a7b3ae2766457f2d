package org.merit.reader.store;

import java.security.SecureRandom;
import java.util.Base64;
import java.util.HexFormat;

/** Random names that cannot be guessed, in letters that are safe in an address. */
public final class Secrets {
    private static final SecureRandom RANDOM = new SecureRandom();

    private Secrets() {}

    /** 256 bits, for a link or a session. */
    public static String token() {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes(32));
    }

    /** 96 bits, for a turn or a scratch file. */
    static String key() {
        return HexFormat.of().formatHex(bytes(12));
    }

    private static byte[] bytes(int count) {
        byte[] bytes = new byte[count];
        RANDOM.nextBytes(bytes);
        return bytes;
    }
}
