package org.merit.reader.store;

/** A reader with their secret, which is not stored and so cannot be shown again. */
public record Invitation(Reader reader, String token) {
    /** The link under an address such as {@code https://example.org}. Browsers do not send what follows the #. */
    public String link(String base) {
        return base.replaceFirst("/+$", "") + "/read#" + token;
    }

    /** Leaves out the token, so that it reaches no log. */
    @Override
    public String toString() {
        return "Invitation[" + reader + "]";
    }
}
