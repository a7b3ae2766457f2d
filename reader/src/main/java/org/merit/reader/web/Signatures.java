package org.merit.reader.web;

import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Base64;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** Signs words to fit in a cookie, and compares secrets. */
final class Signatures {
    private static final String MAC = "HmacSHA256";

    private Signatures() {}

    static String signature(String key, String message) {
        try {
            Mac mac = Mac.getInstance(MAC);
            mac.init(new SecretKeySpec(bytes(key), MAC));
            return Base64.getUrlEncoder().withoutPadding().encodeToString(mac.doFinal(bytes(message)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every JDK has " + MAC, e);
        }
    }

    /** In a time that does not tell where they differ. */
    static boolean same(String secret, @Nullable String given) {
        return given != null && MessageDigest.isEqual(bytes(secret), bytes(given));
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
