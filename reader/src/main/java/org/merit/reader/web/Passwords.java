package org.merit.reader.web;

import com.password4j.Argon2Function;
import com.password4j.Password;
import com.password4j.types.Argon2;
import java.text.Normalizer;
import org.merit.core.InputException;
import org.merit.reader.store.Store;

/** The organiser's password, of which only an Argon2id hash is kept. */
public final class Passwords {
    public static final int SHORTEST = 12;
    public static final int LONGEST = 1000;

    /** 19 MiB and two passes, as OWASP advises. */
    private static final Argon2Function ARGON2 = Argon2Function.getInstance(19 * 1024, 2, 1, 32, Argon2.ID);

    private Passwords() {}

    /**
     * Sets the password, which ends every session, also in a server that is running in another process.
     *
     * @throws InputException if it is too short or too long
     */
    public static void set(Store store, String password) {
        int length = password.codePointCount(0, password.length());
        if (length < SHORTEST || length > LONGEST) {
            throw new InputException("The password must have from " + SHORTEST + " to " + LONGEST
                    + " characters. A few words make a good one.");
        }
        store.organiser()
                .setPasswordHash(Password.hash(normal(password))
                        .addRandomSalt(16)
                        .with(ARGON2)
                        .getResult());
    }

    /** One at a time, which bounds the memory and the cores that guesses can take from readers. */
    static synchronized boolean matches(String password, String hash) {
        return Password.check(normal(password), hash).with(Argon2Function.getInstanceFromHash(hash));
    }

    /** Keyboards differ in how they compose an accented letter. */
    private static String normal(String password) {
        return Normalizer.normalize(password, Normalizer.Form.NFKC);
    }
}
